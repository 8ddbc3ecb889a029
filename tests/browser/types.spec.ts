import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('a project of data alone gets fields and a kind of its own', async ({ page, editor }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByRole('radio', { name: /^Data alone/ }).check();
  await page.getByRole('button', { name: 'Create' }).click();
  await expect(editor.form).toBeVisible();
  await expect(page.getByRole('banner')).not.toContainText(/play|winnable/i);
  await expect(editor.tree).not.toContainText(/Proof|Balance|First steps/);
  const card = (name) => page.getByRole('region', { name, exact: true });
  const enter = async (box, text) => (await box.fill(text), box.press('Enter'));

  await test.step('a value and a field are renamed with their uses', async () => {
    await editor.open('Types');
    await enter(page.getByLabel('Value 3 of habitat'), 'marsh');
    await enter(page.getByLabel('Name of tier'), 'rank');
    await expect(page.getByLabel('Check 1', { exact: true })).toHaveValue('hp <= 20 * rank');
    await editor.open('toad');
    await expect(editor.field('Habitat')).toHaveValue('marsh');
    await editor.field('Hit points').fill('61');
    await expect(editor.problems).toContainText('too many hit points for its tier');
    await editor.field('Rank').fill('4');
    await expect(editor.problems).toContainText('No problems');
  });

  await test.step('a change that loses values asks first, and is one undo step', async () => {
    await editor.open('Types');
    await page.getByLabel('Type of habitat').selectOption('whole number');
    await expect(page.getByRole('dialog')).toContainText('monsters.toad, habitat: marsh');
    await page.getByRole('button', { name: 'Go ahead' }).click();
    await expect(page.getByLabel('Type of habitat')).toHaveValue('int');
    await page.getByRole('button', { name: /^Undo: Change monsters.habitat/ }).click();
    await expect(page.getByLabel('Value 3 of habitat')).toHaveValue('marsh');
  });

  await test.step('a new kind refers to monsters, and has its form at once', async () => {
    await enter(page.getByRole('textbox', { name: 'Add a kind' }), 'bounties');
    await enter(card('Bounties').getByRole('textbox', { name: 'Add a field' }), 'quarry');
    await page.getByLabel('Type of quarry').selectOption('refers to');
    await expect(page.getByLabel('What quarry refers to')).toHaveValue('monsters');
    await expectAccessible(page);
    await editor.create('bounty', 'Big game');
    await editor.pick(editor.field('Quarry: none'), 'toad');
    await editor.saved();
    await page.reload();
    await expect(editor.field('Quarry: toad')).toBeVisible();
    await editor.goTo('table/monsters');
    await expect(page.getByRole('columnheader', { name: 'Threat' })).toBeVisible();
    await expect(page.getByRole('row', { name: /^toad/ })).toContainText('305');
  });

  await test.step("someone's sheet comes in as one undo step, and goes out with its types", async () => {
    await page.locator('input[accept^=".csv"]').setInputFiles({
      name: 'fen.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('Bestiary\nName,Life,Speed\nMire Hag,135 (18d10+36),30 ft.\n'),
    });
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Field of Life', { exact: true }).selectOption('hp');
    await expect(dialog).toContainText('There will be 1 new row and 2 new fields.');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Import' }).click();
    await expect(page.getByRole('row', { name: /^mire-hag/ })).toContainText(/135.*18d10\+36\s*30/);

    await page.getByRole('button', { name: 'Export the data' }).click();
    const download = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'content.d.ts' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
      /"mire-hag"[^]*speedFt\?: number/,
    );
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Undo: Import fen.csv' }).click();
    await expect(page.getByRole('grid')).not.toContainText(/mire-hag|Speed \(ft\)/);
  });

  await test.step('a new map leaves it data alone', async () => {
    await editor.create('map', 'fen');
    await expect(page.getByRole('button', { name: 'Add to the levels' })).toBeVisible();
    await expect(page.getByRole('banner')).not.toContainText(/play|winnable/i);
  });
});
