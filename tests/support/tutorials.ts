// The steps of the shorter tutorials in docs/, for their tests and for their pictures.
import { expect } from '@playwright/test';
import { PLAYED } from './first-game';
import { MapDriver } from './map-editor';

const button = (within, name) => within.getByRole('button', { name, exact: true });

const expectVerdict = (page, words) => expect(page.getByTestId('verdict')).toHaveText(words);

/** By starter. Each calls `shown` with the name of its picture as the moment comes. */
export const TUTORIALS = {
  async Roguelike(page, editor, shown) {
    await editor.open('goblin');
    await editor.field('Damage').fill('1d8');
    await editor.open('Balance');
    await button(page, 'Measure every monster and item').click(PLAYED);
    const worth = page.getByRole('region', { name: 'What things are worth' });
    await expect(worth.getByRole('listitem').first()).toContainText(/goblin.*Costs/s, PLAYED);
    await worth.evaluate((card) => card.scrollIntoView());
    await shown('first-roguelike', worth);
    await editor.open('goblin');
    await editor.field('Damage').fill('1d3');
  },

  async Quest(page, editor, shown) {
    await editor.open('hermit');
    await button(page, 'Open its dialogue').click();
    const card = page.getByRole('group', { name: 'line 2' });
    await button(card, 'Add a choice').click();
    await page.locator('input:focus').pressSequentially('What book?');
    await card.getByLabel('Where choice 1 leads').selectOption('To a new line');
    await page.locator('textarea:focus').pressSequentially('The blue one.');
    await button(page, 'Play from line 2').click();
    await button(page, '1. What book?').click();
    await expect(page.getByRole('complementary', { name: 'Talk' })).toContainText('The blue one.');
    await shown('dialogue');
    await editor.open('Proof');
    await expect(page.locator('main')).toContainText(/lost book/);
  },

  async 'Side view'(page, editor, shown) {
    await editor.field('Jump height').fill('1');
    await expectVerdict(page, /Not winnable/);
    await editor.open('Proof');
    const repair = page.getByRole('button', { name: /^Apply: Raise the hero's jump/ });
    await expect(repair).toBeEnabled();
    await shown('repair');
    await repair.click();
  },

  async Puzzle(page, editor, shown) {
    await editor.open('crate.tmx');
    const map = new MapDriver(page);
    await expect(map.canvas).toBeVisible();
    await page.keyboard.press('s');
    await map.drag([
      [2, 2],
      [2, 3],
    ]);
    await map.drag([
      [2, 3],
      [1, 4],
    ]);
    await expectVerdict(page, /Not winnable/);
    await page.keyboard.press('Control+z');

    await button(page, 'New map').click();
    const dialog = page.getByRole('dialog');
    for (const [label, value] of Object.entries({ Name: 'pier', Width: '9', Height: '5' }))
      await dialog.getByLabel(label).fill(value);
    await button(page, 'Create').click();
    await expect(map.editor).toContainText('maps/pier.tmx');
    const sheet = page.getByRole('application', { name: /^Tiles\./ });
    async function put(column, row, ...cells) {
      await page.getByRole('tab', { name: 'Tiles', exact: true }).click();
      const size = (await sheet.boundingBox()).width / 6;
      await sheet.click({ position: { x: (column + 0.5) * size, y: (row + 0.5) * size } });
      for (const cell of cells) await map.drag([cell]);
    }
    await put(0, 2, [5, 2]);
    await map.editor.getByLabel('Name', { exact: true }).fill('gate');
    await put(4, 1, [2, 1]);
    await map.editor.getByLabel('opens').fill('gate');
    await put(4, 0, [5, 1], [5, 3]);
    await expectVerdict(page, /Not winnable/);
    await put(2, 1, [3, 1]);
    await expectVerdict(page, /^\s*Winnable/);

    await editor.open('Proof');
    await button(page, 'Set every par').click();
    await expect(page.getByRole('button', { name: /^Undo: Set the par/ })).toBeVisible();
    await shown('first-puzzle');
    await editor.open('Game');
    await expect(editor.yaml).toContainText(/pier.tmx, restart: true, fog: false, par: \d+/);
  },
};

/** Returns the download of the finished game. */
export async function followTutorial(starter, page, editor, shown) {
  await page.goto('/');
  await button(page, 'New project').click();
  await page.getByRole('radio', { name: starter }).check();
  await button(page, 'Create').click();
  await expect(editor.form).toBeVisible();
  await TUTORIALS[starter](page, editor, shown);
  await expectVerdict(page, /^\s*Winnable/);
  await button(page, 'Export the game').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  return downloading;
}
