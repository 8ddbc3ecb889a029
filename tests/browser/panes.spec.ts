// A day's workspace: a map, a monster on it and the running game, side by side on a small screen.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { test } from './folder';
import { expectAccessible } from './workspace';

const MAP = 'maps/entrance.tmx';

test.use({ viewport: { width: 1366, height: 768 } });

test('a map, a monster and the game side by side', async ({ page, editor, folder }) => {
  const map = new MapDriver(page);
  const tabs = page.locator('.dv-tab');
  const tab = (name) => tabs.and(page.getByRole('tab', { name, exact: true }));
  const link = (name) => editor.tree.getByRole('link', { name, exact: true });
  const edges = () =>
    page
      .locator('.dv-groupview')
      .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().left / 4)));
  const widthOf = async (name) =>
    (await page.locator('.dv-groupview', { has: tab(name) }).boundingBox()).width;
  const changed = () => folder.git('status', '--porcelain', '--', 'maps', 'monsters');

  await test.step('they open side by side, and Problems is one line', async () => {
    await editor.open('entrance.tmx');
    await link('rat').click({ modifiers: ['Shift'] });
    await page.keyboard.press('F2');
    await expect(tabs).toHaveText(['entrance.tmx', 'rat', 'Play']);
    for (const part of [map.canvas, editor.field('Hit points'), editor.game.getByRole('log')])
      await expect(part).toBeVisible();
    await expect(page).toHaveURL(/monsters\/rat$/);
    expect((await editor.problems.boundingBox()).height).toBeLessThan(32);
    await expectAccessible(page, { withTree: true });
  });

  await test.step('undo shows each change in the pane that has it', async () => {
    await editor.field('Hit points').fill('77');
    await map.drag([
      [4, 3],
      [4, 4],
    ]);
    await expect.poll(changed).toMatch(new RegExp(`${MAP}\\s+M monsters`));
    await page.keyboard.press('Control+z');
    await expect(page).toHaveURL(/entrance.tmx$/);
    await page.keyboard.press('Control+z');
    await expect(page).toHaveURL(/monsters\/rat$/);
    await expect(editor.field('Hit points')).not.toHaveValue('77');
    await expect(tabs).toHaveText(['entrance.tmx', 'rat', 'Play']);
    await expect.poll(changed).toBe('');
  });

  await test.step('the keyboard goes round the panes and resizes them', async () => {
    await page.keyboard.press('Shift+F6');
    await expect(tab('entrance.tmx')).toBeFocused();
    const before = await widthOf('entrance.tmx');
    await page.keyboard.press('F7');
    await expect.poll(() => widthOf('entrance.tmx')).toBeGreaterThan(before + 50);
    await page.keyboard.press('F6');
    await expect(tab('rat')).toBeFocused();
  });

  await test.step('a reload finds them as they were', async () => {
    await editor.saved();
    await expect(page).toHaveURL(/monsters\/rat$/);
    const before = await edges();
    await page.reload();
    await expect(tabs).toHaveText(['entrance.tmx', 'rat', 'Play']);
    await expect(editor.game.getByRole('button', { name: 'New game' })).toBeVisible();
    await expect.poll(edges).toEqual(before);
  });

  await test.step('a pane folds to its tab, stays so, and comes back as wide', async () => {
    const before = await widthOf('entrance.tmx');
    await page.getByRole('button', { name: 'Fold the pane' }).first().click();
    await expect(map.canvas).toHaveCount(0);
    await page.reload();
    await expect.poll(() => widthOf('entrance.tmx')).toBeLessThan(40);
    await tab('entrance.tmx').click({ position: { x: 12, y: 12 } });
    await expect(map.canvas).toBeVisible();
    expect(await widthOf('entrance.tmx')).toBeCloseTo(before, -1);
    await page.getByRole('button', { name: 'Maximize the pane' }).last().click();
    await expect(editor.form).toHaveCount(0);
    await editor.open('rat');
    await expect(editor.form).toBeVisible();
    await page.keyboard.press('F4');
    await expect(tabs).toHaveText(['entrance.tmx', 'rat']);
  });

  await test.step('a hidden tab is taken down, and keeps its tool and its scroll', async () => {
    await map.button('Eraser').click();
    await link('World').click({ modifiers: ['Control'] });
    await expect(map.editor).toHaveCount(0);
    await page.keyboard.press('F8');
    await expect(map.button('Eraser')).toHaveAttribute('aria-pressed', 'true');

    const last = editor.form.getByRole('heading').last();
    await tab('rat').click({ position: { x: 12, y: 12 } });
    await last.scrollIntoViewIfNeeded();
    await link('Game').click({ modifiers: ['Control'] });
    await expect(page).toHaveURL(/game$/);
    await page.keyboard.press('Shift+F4');
    await expect(page).toHaveURL(/monsters\/rat$/);
    await expect(last).toBeInViewport();
  });

  await test.step('a row of the tree is dropped beside a pane, and a rename reaches every tab', async () => {
    const { width, height } = await editor.form.boundingBox();
    await link('rat').dragTo(editor.form, { targetPosition: { x: width - 10, y: height / 2 } });
    await expect(editor.form).toHaveCount(2);
    await editor.menu('Edit', 'Rename');
    await page.getByRole('dialog').getByRole('textbox').fill('mouse');
    await page.keyboard.press('Enter');
    await expect(tab('mouse')).toHaveCount(2);
    await page.keyboard.press('Control+z');
    await expect(tab('rat')).toHaveCount(2);
    await editor.menu('View', 'Close the other tabs');
    await expect(tabs).toHaveText(['rat']);
  });

  await test.step('a form folds what is seldom needed, and what is unfolded stays', async () => {
    await expect(editor.form.getByRole('heading').last()).toHaveText('For other types of game');
    await expect(editor.field('Flies')).toHaveCount(0);
    await editor.form.getByRole('button', { name: 'More traits fields' }).click();
    await expect(editor.field('Lurks')).toBeFocused();
    await editor.field('Flies').check();
    await page.reload();
    await expect(editor.field('Lurks')).toHaveCount(0);
    await editor.form.getByRole('button', { name: 'Reset Flies' }).click();
    await expect(editor.field('Flies')).not.toBeChecked();
  });

  await test.step('the tree groups maps by folder, and a group is folded or filtered', async () => {
    await editor.saved();
    mkdirSync(join(folder.root, 'maps/caves'));
    for (const number of '12345678')
      folder.write(`maps/caves/cave-${number}.tmx`, folder.read(MAP));
    const caves = editor.tree.getByRole('list', { name: 'Maps in caves' }).getByRole('link');
    await expect(caves).toHaveCount(8);
    await editor.tree.getByRole('button', { name: /^caves/ }).click();
    await expect(caves).toHaveCount(0);
    await editor.tree.getByRole('button', { name: 'Filter the maps' }).click();
    await page.keyboard.type('e-3');
    await expect(caves).toHaveText(['cave-3.tmx']);
    await expect(link('entrance.tmx')).toHaveCount(0);
    await expect(link('rat')).toBeVisible();
    await expectAccessible(page, { withTree: true });
  });

  await test.step('the palette knows the words that people try', async () => {
    await editor.command('new file');
    await expect(page.getByRole('dialog', { name: 'New file' })).toBeVisible();
    await page.keyboard.press('Escape');
    await editor.command('csv export monsters');
    await expect(page.getByRole('dialog', { name: 'Export monsters as CSV' })).toBeVisible();
    await page.keyboard.press('Escape');
    await editor.command('import');
    await expect(page.getByRole('dialog', { name: /^Import/ })).toBeVisible();
  });
});
