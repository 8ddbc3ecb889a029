import { expect } from '@playwright/test';
import { expectAccessible, PLANTED_CRASH, test } from './workspace';

test('a crash is told, and loses nothing', async ({ page, editor }) => {
  await editor.newProject();

  await test.step('a panel that crashes says so, loses no edit, and opens again', async () => {
    await editor.field('Title').fill('Kept');
    await page.evaluate(() => {
      const { prototype } = HTMLCanvasElement;
      const { getContext } = prototype;
      prototype.getContext = function (...words) {
        if (window.isMended || !this.closest('main')) return getContext.apply(this, words);
        throw new Error('No canvas today');
      };
    });
    await editor.goTo('file/maps/entrance.tmx');
    const alert = page.getByRole('main').getByRole('alert');
    await expect(alert).toContainText(/This panel stopped working.*No canvas today/);
    await expect(editor.tree).toBeVisible();
    await expectAccessible(page);

    await page.evaluate(() => (window.isMended = true));
    await alert.getByRole('button', { name: 'Open it again' }).click();
    await expect(page.getByRole('main').locator('canvas').first()).toBeVisible();
    await editor.saved();
    await page.reload();
    await expect(page).toHaveTitle(/^Kept/);
  });

  await test.step('a worker that dies is told, and the next task gets another', async () => {
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...words) {
        if (window.isMended) postMessage.apply(this, words);
        else this.dispatchEvent(new ErrorEvent('error', { message: 'The worker fell over' }));
      };
    });
    await editor.goTo('lab/cellars');
    const alert = page.getByRole('alert').filter({ hasText: 'The worker fell over' });
    await expect(alert.first()).toBeVisible();

    await page.evaluate(() => (window.isMended = true));
    await page.getByRole('main').getByRole('slider').first().press('ArrowRight');
    await expect(page.getByRole('main').locator('canvas').first()).toBeVisible();
    await expect(alert).toHaveCount(0);
  });

  await test.step('a crash outside any panel is told', async () => {
    await page.getByRole('link', { name: 'All projects' }).click();
    await expect(page.getByRole('region', { name: 'Samples' })).toBeVisible();
    await page.evaluate((message) => reportError(new Error(message)), PLANTED_CRASH);
    await expect(page.getByText(/your edits are safe.*Out of nowhere/)).toBeVisible();
  });
});
