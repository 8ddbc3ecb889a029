import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

const CELL = 32;

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.keyboard.press('Enter');
});

test('the inspector follows a monster that is clicked or looked at', async ({ page, editor }) => {
  await editor.create('monster', 'mole');
  await page.getByRole('button', { name: 'Fight it in the arena' }).click();
  const arena = page.getByRole('complementary', { name: 'Arena' });
  const map = arena.getByRole('application');
  const inspector = arena.getByRole('complementary', { name: 'Inspector' });
  await expect(map).toBeFocused();
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width / 2 + 2 * CELL, y: height / 2 } });
  await expect(inspector).toContainText(/Mole.*It has not acted yet/s);
  await page.keyboard.press('.');
  await expect(inspector.getByRole('listitem')).toHaveText([
    /Attack.*out of reach/s,
    /Chase.*Chosen/s,
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(inspector).toBeHidden();
  await page.keyboard.press('x');
  await expect(inspector).toContainText('Its last turn');
});
