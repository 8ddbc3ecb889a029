import { expect, test } from '@playwright/test';

test('the command line serves the built editor', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Delvewright' })).toBeVisible();
});
