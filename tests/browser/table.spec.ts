import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { dropFiles, expectAccessible, test } from './workspace';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function openTable(page, editor) {
  await editor.openDeepDelve();
  await editor.tree.getByRole('button', { name: 'Table of monsters' }).click();
  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('button', { name: 'None' }).click();
  for (const name of ['Extends', 'Hit points', 'Armor'])
    await page.getByLabel(name, { exact: true }).check();
  await page.keyboard.press('Escape');
  const row = (id) =>
    page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: id, exact: true }) });
  const cell = (id, at) => row(id).getByRole('gridcell').nth(at);
  return { row, hp: (id) => cell(id, 1).locator('.clip'), armor: (id) => cell(id, 2) };
}

const importCsv = (page, text, encoding = 'utf8') =>
  page.locator('input[accept^=".csv"]').setInputFiles({
    name: 'sheet.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(text, encoding),
  });

test('monsters are edited in a table, and in a spreadsheet', async ({ page, editor }) => {
  const { hp, armor } = await openTable(page, editor);

  await test.step('cells go to a spreadsheet and back, by the clipboard and as CSV', async () => {
    await hp('skeleton').click();
    await armor('zombie').click({ modifiers: ['Shift'] });
    await page.keyboard.press('Control+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^8\t2\r?\n16\t0$/);
    await page.evaluate(() => navigator.clipboard.writeText('9\t2\r\n17,0\t1\r\n'));
    await page.keyboard.press('Control+v');
    await expect(hp('zombie')).toHaveText('17');
    await expect(armor('zombie')).toHaveText('1');

    await page.getByRole('button', { name: 'Export CSV' }).click();
    const download = page.waitForEvent('download');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: 'Export' }).click();
    await importCsv(page, readFileSync(await (await download).path(), 'utf8'));
    await expect(dialog).toContainText('Nothing would change.');
    await page.keyboard.press('Escape');

    await importCsv(page, '\uFEFFMonsters\r\n\r\nID;HP\r\nzombie;1.200\r\nghoul;7\r\n', 'utf16le');
    await expect(dialog).toContainText('Line 4: zombie, hp: "1.200" could be 1.2 or 1200');
    await dialog.getByLabel('Decimal mark').selectOption(',');
    await expect(
      dialog.getByRole('table', { name: 'Changes' }).getByRole('row').nth(1),
    ).toContainText(/zombie\s*hp\s*17\s*1200/);
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(hp('zombie')).toHaveText('1200');
    await expect(hp('ghoul')).toHaveText('7');
  });

  await test.step('a CSV file that is dropped on the table is previewed', async () => {
    await dropFiles(page, { 'sheet.csv': 'id;hp\nzombie;21\n' }, page.getByRole('grid'));
    await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
    await expect(hp('zombie')).toHaveText('21');
  });

  await editor.undoAll();

  await test.step('cells are sorted, filtered and edited, one at a time and many at once', async () => {
    await expect(armor('zombie')).toHaveCSS('font-style', 'italic');
    await armor('zombie').click();
    await page.keyboard.type('many\n');
    await expect(page.getByRole('alert')).toContainText('must be a whole number');
    await page.getByLabel('Armor of zombie').fill('3');
    await page.keyboard.press('Enter');
    await expect(armor('zombie')).toHaveText('3');
    await expect(armor('zombie')).toHaveCSS('font-style', 'normal');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Delete');
    await expect(armor('zombie')).toHaveText('0');
    await page.keyboard.type('4');
    await page.keyboard.press('Control+s');
    await expect(armor('zombie')).toHaveText('4');
    await page.keyboard.press('Control+z');
    await expect(armor('zombie')).toHaveText('0');

    await page.getByLabel('Filter', { exact: true }).fill('tags:undead hp<=16');
    await page.getByRole('button', { name: 'Hit points' }).click();
    await expect(page.getByRole('rowheader').first()).toHaveText('skeleton');
    await expect(hp('hound')).toHaveCount(0);
    await page.getByLabel('Change many rows').fill('hp × 1.2');
    await page.keyboard.press('Enter');
    await expect(hp('zombie')).toHaveText('19');
    await page.getByLabel('Difficulty').selectOption('hard');
    await expect(hp('zombie')).toHaveText('27');
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Undo: hp × 1.2/ }).click();
    await expect(hp('zombie')).toHaveText('23');
    await expect(hp('skeleton')).toHaveText('11');
    await page.getByLabel('Filter', { exact: true }).fill('');
    await page.getByLabel('Difficulty').selectOption({ index: 0 });
  });

  await test.step('the tree folds, and a dot of the plot opens its monster', async () => {
    await page.getByRole('button', { name: 'Inheritance' }).click();
    const grid = page.getByRole('grid');
    const before = await grid.getAttribute('aria-rowcount');
    await page
      .getByRole('button', { name: /^Heirs of/ })
      .first()
      .click();
    await expect(grid).not.toHaveAttribute('aria-rowcount', before);

    await page.getByRole('button', { name: 'Plot' }).click();
    await page.getByLabel('Filter', { exact: true }).fill('zombie');
    await page.getByRole('combobox', { name: 'Up' }).selectOption('Damage');
    await page.reload();
    const plot = page.getByRole('img', { name: /^Damage against Hit points, 1 dot/ });
    await plot.locator('circle').hover();
    await expect(plot).toContainText('Damage: 2d4+4');
    await expectAccessible(page);
    await page.mouse.down();
    await expect(page).toHaveURL(/monsters\/zombie$/);
  });
});
