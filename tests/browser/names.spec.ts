import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('names are renamed, found, followed and mended', async ({ page, editor }) => {
  await editor.openDeepDelve();

  await test.step('a rename reaches every use as one step, and undo takes it back', async () => {
    await editor.open('healing-potion');
    await page.getByRole('button', { name: 'Rename healing-potion' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('list', { name: 'Uses' })).toContainText(
      'items: [healing-potion]',
    );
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

  await test.step('a level is renamed from its card', async () => {
    await editor.open('World');
    await page.getByRole('button', { name: 'Rename the level depths' }).click();
    await page.keyboard.type('pits\n');
    await expect(page.getByRole('button', { name: 'Rename the level pits' })).toBeVisible();
    await editor.open('Game');
    await expect(editor.problems).toContainText('No problems');
    await expect(editor.yaml).toContainText('id: pits');
  });

  await editor.undoAll();

  await test.step('the palette goes to things and runs commands, on the name under the cursor too', async () => {
    await editor.open('Game');
    const ask = async (words) => {
      await page.keyboard.press('Control+k');
      await page.keyboard.type(words);
      await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
        new RegExp(words, 'i'),
      );
      await page.keyboard.press('Enter');
    };
    await editor.goToLine('  hard:');
    await page.keyboard.press('ArrowLeft');
    await ask('rename');
    await expect(page.getByRole('dialog')).toContainText('Rename the difficulty hard');
    await page.keyboard.press('Escape');
    await ask('zombie');
    await expect(page).toHaveURL(/monsters\/zombie$/);

    await page.keyboard.press('Control+Shift+f');
    await page.keyboard.type('between its RIBS');
    await expect(page.getByRole('main')).toContainText('1 result in 1 file');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/monsters\/skeleton$/);

    await page.keyboard.press('F1');
    await expect(page.getByRole('dialog')).toContainText(/Find usages\s*Shift\+F12/);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+k');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await test.step('Ctrl-click follows a reference, and a problem is mended by its quick fix', async () => {
    await editor.open('Game');
    await editor.goToLine('items: [healing-potion]');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('x');
    await editor.problems.getByRole('button', { name: 'Change to healing-potion' }).click();
    await expect(editor.problems).toContainText('No problems');

    await editor.goToLine('items: [healing-potion]');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(', lute');
    await page.keyboard.press('Control+.');
    await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
      'Create the item lute',
    );
    await page.keyboard.press('Enter');
    await expect(editor.problems).toContainText('No problems');

    const spot = await page.evaluate(() =>
      getSelection().getRangeAt(0).getBoundingClientRect().toJSON(),
    );
    await page.keyboard.down('Control');
    await page.mouse.click(spot.x - 10, spot.y + spot.height / 2);
    await expect(page).toHaveURL(/items\/lute$/);
    await page.keyboard.up('Control');
    await editor.open('goblin-archer');
    await editor.form
      .getByRole('button', { name: 'Extends: goblin' })
      .click({ modifiers: ['Control'] });
    await expect(page).toHaveURL(/monsters\/goblin$/);
  });

  await editor.undoAll();

  await test.step('usages have a URL, and deleting something in use lists them first', async () => {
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
});
