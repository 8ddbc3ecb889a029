import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('a rename reaches every use as one step, and undo takes it back', async ({ page, editor }) => {
  await editor.openDeepDelve();
  await editor.open('healing-potion');
  await page.getByRole('button', { name: 'Rename healing-potion' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('list', { name: 'Uses' })).toContainText('items: [healing-potion]');
  await page.keyboard.type('red potion');
  await expect(dialog).toContainText('cannot be an id');
  await expect(dialog.getByRole('button', { name: 'Rename' })).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByLabel('New id').fill('red-potion');
  await page.keyboard.press('Enter');

  await expect(page).toHaveURL(/items\/red-potion$/);
  await expect(editor.problems).toContainText('No problems');
  await editor.open('Game');
  await expect(editor.yaml).toContainText('items: [red-potion]');
  await page.keyboard.press('Control+z');
  await expect(page).toHaveURL(/items\/healing-potion$/);
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
  await expect(editor.problems).toContainText('No problems');
});

test('usages have a URL, and deleting something in use lists them first', async ({
  page,
  editor,
}) => {
  await editor.openDeepDelve();
  await editor.open('crypt');
  await page.getByRole('button', { name: 'Find usages of crypt' }).click();
  await editor.saved();
  await page.reload();
  await expectAccessible(page);
  await page.getByRole('button', { name: /generators\.crypt\.width/ }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('Floor width');

  await editor.open('crypt');
  await page.getByRole('button', { name: 'Delete crypt' }).click();
  await expect(page.getByRole('dialog')).toContainText('generator: crypt');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(editor.problems).toContainText('There is no generator "crypt"');
});
