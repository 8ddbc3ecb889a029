import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { makeFirstGame } from '../support/first-game';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

test('the first game is made as the manual says, and its export plays', async ({
  page,
  editor,
}, info) => {
  test.slow();
  const file = info.outputPath('game.html');
  await (await makeFirstGame(page, editor, () => {})).saveAs(file);
  await editor.saved();
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('heading', { name: 'Rat Cellar' })).toBeVisible();
  for (const name of ['New game', 'Begin']) await page.getByRole('button', { name }).click();
  await page.getByRole('application').press('.');
  await expect(page.getByText('Turn 1')).toBeVisible();
});

async function start(page, starter) {
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByRole('radio', { name: starter }).check();
  await page.getByRole('button', { name: 'Create' }).click();
  return page.getByRole('region', { name: 'First steps' });
}

test('the checklist leads each starter to a play-test', async ({ page, editor }) => {
  await page.goto('/');
  for (const starter of ['Dungeon', 'Quest', 'Side view']) {
    await test.step(starter, async () => {
      const steps = await start(page, starter);
      const go = (name) => steps.getByRole('button', { name }).click();
      await expect(page.getByTestId('verdict')).toHaveText('Winnable');
      for (const [index, step] of ['Change the hero', 'Change a monster'].entries()) {
        await go(step);
        await expect(editor.field('Hit points').first()).toBeFocused();
        await expect(steps).toContainText(`${index} of 4`);
        await editor.field('Hit points').first().fill('15');
      }
      await go('Shape a level');
      await expect(steps).toContainText('2 of 4');
      await new MapDriver(page).drag([[7, 5]]);
      await expect(steps).toContainText('3 of 4');
      await go('Play-test it');
      await expect(editor.game.getByRole('application')).toBeVisible();
      await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(4);
      await expect(editor.problems).toContainText('No problems');
      await editor.saved();
      await page.getByRole('link', { name: 'All projects' }).click();
    });
  }

  await test.step('the checklist is remembered, dismissed and found again, and help fits what is open', async () => {
    const steps = await start(page, 'Quest');
    await editor.field('Hit points').first().fill('15');
    await editor.saved();
    await page.reload();
    await expect(steps).toContainText('1 of 4');
    await expectAccessible(page, { withTree: true });
    await steps.getByRole('button', { name: 'Dismiss' }).click();
    await page.reload();
    await editor.open('keep.tmx');
    await expect(steps).toBeHidden();
    await page.keyboard.press('Control+k');
    await page.keyboard.type('first steps');
    await page.getByRole('option', { name: 'show the first steps' }).click();
    await expect(steps).toBeVisible();

    const opening = page.context().waitForEvent('page');
    await editor.menu('Help', 'Open the manual');
    await expect((await opening).getByRole('heading', { level: 1 })).toHaveText('The map editor');
    await (await opening).close();
  });

  await test.step('the YAML is put away until it is needed, and the icon list fits the window', async () => {
    await editor.create('item', 'magic axe');
    await editor.form.getByRole('button', { name: 'Icon' }).click();
    const list = page.locator('[aria-label="Pick from icons"]');
    await expect(list.getByRole('option').first()).toHaveAccessibleName(/magic|axe/);
    await expect(list).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');

    await editor.goToLine('magic-axe:');
    await page.keyboard.insertText(' [');
    await page.keyboard.press('Control+z');
    await page.getByRole('button', { name: 'Show the YAML' }).click();
    await editor.open('bread');
    await expect(editor.yaml).toBeHidden();
    await page.keyboard.press('Control+Shift+z');
    await expect(editor.yaml).toContainText('magic-axe: [');
  });
});
