import { expect } from '@playwright/test';
import { test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

test('the open definition stays in view when a game opens beside it', async ({ page, editor }) => {
  await editor.openDeepDelve();
  await editor.create('monster', 'mold');
  const line = page.locator('.cm-line', { hasText: 'mold:' });
  await expect(line).toBeInViewport();
  await page.keyboard.press('F2');
  await expect(editor.game.getByRole('log')).toBeVisible();
  await expect(line).toBeInViewport();
});
