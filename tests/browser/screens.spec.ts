import { expect } from '@playwright/test';
import { SCREENS, show } from '../support/screens';
import { expectAccessible, test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

async function expectSoundInBothThemes(page) {
  for (const theme of ['dark', 'light']) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1280);
}

for (const [sample, screens] of Object.entries(SCREENS)) {
  test(`axe finds nothing serious on the screens of ${sample}`, async ({ page, editor }) => {
    test.setTimeout(60_000 + screens.length * 30_000);
    await editor.openSample(sample);
    for (const screen of screens) {
      await test.step(Object.values(screen).join(), async () => {
        await show(page, editor.goTo, screen);
        await expectSoundInBothThemes(page);
      });
    }
  });
}

test('axe finds nothing serious outside the workspace', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('canvas')).toHaveCount(3);
  await expectSoundInBothThemes(page);
  await page.getByRole('button', { name: 'New project' }).click();
  await expectSoundInBothThemes(page);
  for (const [address, text] of [
    ['manual/playing', 'Exploring and travel'],
    ['edit/gone/game', 'Go to your projects'],
    ['play/sample-paper-trail', 'New game'],
  ]) {
    await page.goto(`/#/${address}`);
    await expect(page.getByText(text).first()).toBeVisible();
    await expectSoundInBothThemes(page);
  }
});
