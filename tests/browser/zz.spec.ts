import { expect } from '@playwright/test';
import { newMap } from '../../src/lib/editor/map/new-map';
import { writeMap } from '../../src/lib/tiled';
import { readFolder } from '../../src/node/folder';
import { bytesOf } from '../../src/lib/content/files';
import { MapDriver } from '../support/map-editor';
import { stoneTileset } from '../support/sheets';
import { test, expectAccessible } from './workspace';
const shot = (page, n, clip?) => page.screenshot({ path: `/tmp/wt/b-tmp/${n}.png`, clip });
test.use({ viewport: { width: 1280, height: 760 }, actionTimeout: 8000, colorScheme: 'dark' });
test('look', async ({ page }) => {
  const map = new MapDriver(page);
  const field = (name) => map.editor.getByLabel(name, { exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const choose = (name) => page.getByRole('menuitem', { name }).click();
  const tux = Object.fromEntries(
    [...readFolder('/tmp/wt/b-tmp/tux')].map(([p, f]) => [p, bytesOf(f)]),
  );
  await map.start({
    ...tux,
    ...stoneTileset(),
    'generators/cellars.yaml': null,
    'maps/big.tmx': writeMap(newMap(512, 512, '../tilesets/dungeon.tsx'), 'xml'),
  });
  // painting outside the selection
  await map.canvas.press('r');
  await map.drag([
    [3, 3],
    [5, 5],
  ]);
  await page.keyboard.press('t');
  await map.drag([[13, 5]]);
  await expect(button('Select nothing')).toBeVisible();
  await shot(page, 'a');
  await button('Select nothing').click();
  // undo restores a moved cell selection
  await map.canvas.press('r');
  await map.drag([
    [0, 0],
    [5, 5],
  ]);
  await map.drag([
    [4, 4],
    [7, 4],
  ]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('t');
  await map.hover([7, 4]);
  await expect(map.editor.getByText('Painting keeps inside')).toBeVisible();
  await map.hover([1, 3]);
  await expect(map.editor.getByText('Painting keeps inside')).toBeHidden();
  await page.keyboard.press('Escape');
  // keyboard menu and focus
  await page.keyboard.press('s');
  await map.drag([[10, 4]]);
  await page.keyboard.press('ContextMenu');
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(map.canvas).toBeFocused();
  await expect(field('X')).toBeVisible();
  await map.drag([[10, 4]], 'right');
  await page.waitForTimeout(300);
  await map.drag([[2, 4]], 'right');
  await page.waitForTimeout(400);
  console.log('menus after second right click', await page.getByRole('menu').count());
  await page.keyboard.press('Escape');
  await map.menu('Tile size');
  await page.getByLabel('Background color').fill('#336699');
  await page.getByLabel('Tile width').fill('24');
  await shot(page, 'b');
  await expectAccessible(page, { within: 'dialog' });
  await page.getByLabel('Tile width').fill('16');
  await button('Apply').click();
  expect((await map.download()).backgroundColor).toBe('#336699');
  await map.editor.getByRole('tab', { name: 'Tiles' }).click();
  await map.button('More for this tileset').click();
  await choose('Replace the tileset');
  await page.getByRole('dialog').getByRole('combobox').selectOption('tilesets/stone.tsx');
  await shot(page, 'c');
  await expectAccessible(page, { within: 'dialog' });
  await button('Replace').click();
  expect((await map.download()).tilesets.map((t) => t.source)).toEqual(['../tilesets/stone.tsx']);
  await map.button('More for this tileset').click();
  await choose('Remove the tileset');
  await button('Remove').click();
  expect((await map.download()).tilesets).toEqual([]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await map.menu('Resize');
  await expectAccessible(page, { within: 'dialog' });
  await button('Cancel').click();
  await map.open('dragonscave.tmx');
  await map.canvas.press('c');
  await map.editor.getByRole('tab', { name: 'Tiles' }).click();
  await shot(page, 'g');
  await map.drag([
    [6, 6],
    [8, 7],
  ]);
  await page.keyboard.press('s');
  await shot(page, 'd');
  const t = await map.download();
  const warp = t.layers
    .flatMap((l) => l.objects ?? [])
    .find((o) => [...o.properties.values()].some((p) => /transition_teleport/.test(p.value)));
  await map.drag([[Math.floor(warp.x / 16), Math.floor(warp.y / 16)]]);
  await shot(page, 'e');
  await map.open('World');
  await page.waitForTimeout(500);
  await shot(page, 'f');
  await map.open('stone.tsx');
  await button('Collision shapes').click();
  await button('Whole tile').click();
  await expectAccessible(page, { within: '[aria-label=Tileset]' });
  if (await button('Make them solid').count()) await button('Make them solid').click();
  await expect(page.getByText('A cell is solid where')).toBeVisible();
  await map.open('big.tmx');
  await map.pick('Objects', 'door');
  await map.hover([5, 0]);
  let t0 = Date.now();
  for (let x = 10; x < 50; x++) await map.hover([x * 4, 0]);
  console.log('door hover ms', (Date.now() - t0) / 40);
  await map.pick('Objects', 'chest');
  t0 = Date.now();
  for (let x = 10; x < 50; x++) await map.hover([x * 4, 0]);
  console.log('chest hover ms', (Date.now() - t0) / 40);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('home');
  await page.keyboard.press('Enter');
  await expect(button('New project')).toBeVisible();
});
