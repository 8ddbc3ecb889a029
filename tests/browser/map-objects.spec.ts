import { expect } from '@playwright/test';
import { solidCells } from '../../src/lib/content/maps/solid';
import { resolveIn } from '../../src/lib/editor/map/map-file';
import { newMap } from '../../src/lib/editor/map/new-map';
import { effectiveObjects, writeMap } from '../../src/lib/tiled';
import { cellsOf, MapDriver, objectsOf } from '../support/map-editor';
import { stoneTileset } from '../support/sheets';
import { expectAccessible, test } from './workspace';

const ROOM = writeMap(newMap(16, 10, '../tilesets/dungeon.tsx'), 'xml');
const GAME = `format: 1
title: Two rooms
levels: [{ id: hall, map: maps/entrance.tmx }, { id: yard, map: maps/yard.tmx }]`;

test('objects are shaped and linked, and tilesets are changed', async ({ page }) => {
  const map = new MapDriver(page);
  const field = (name: string) => map.editor.getByLabel(name, { exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const choose = (name: string) => page.getByRole('menuitem', { name }).click();
  const resolved = async () => resolveIn(new Map(), 'maps/a.tmx', await map.download());
  await map.start({
    'game.yaml': GAME,
    'maps/entrance.tmx': ROOM,
    'maps/yard.tmx': ROOM,
    'maps/50%.tmx': ROOM,
    ...stoneTileset(),
  });

  await test.step('a shape is drawn, resized and deleted, and undo selects it again', async () => {
    await map.canvas.press('c');
    await map.button('Draw polygons').click();
    for (const corner of [
      [9.4, 1.4],
      [12.4, 1.4],
      [9.4, 4.4],
      [9.4, 4.4],
    ])
      await map.drag([corner]);
    await map.button('Draw rectangles').click();
    await map.drag([
      [5, 1],
      [5, 3],
    ]);
    await page.keyboard.press('s');
    await map.drag([
      [5, 3.5],
      [5, 8.5],
    ]);
    await expect(field('Height')).toHaveValue('128');
    await field('X').fill('96');
    await map.drag([[6, 4]], 'right');
    await expectAccessible(page, { within: '[role=menu]' });
    await choose('Delete');
    await expect(field('X')).toBeHidden();
    await page.keyboard.press('Control+z');
    await expect(field('X')).toHaveValue('96');
  });

  await test.step('a door is dragged along it, and a lever is linked by a click', async () => {
    await map.pick('Objects', 'door');
    await map.drag([[6, 2]]);
    await page.keyboard.press('s');
    await map.drag([
      [6, 2],
      [6, 5],
    ]);
    await map.pick('Objects', 'lever');
    await map.drag([[3, 3]]);
    await field('New property').fill('opens');
    await expect(map.button('Add the property')).toBeDisabled();
    await field('New property').fill('target');
    await field('Its type').selectOption('object');
    await map.button('Add the property').click();
    await map.button('Pick target on the map').click();
    await map.drag([[6, 5]]);
    await expect(field('target').locator(':checked')).toHaveText('door at 6, 5');
    const { grid } = solidCells(await resolved());
    expect([grid.isBlocked(6, 2), grid.isBlocked(6, 5), grid.isBlocked(10, 2)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  await test.step('a hidden layer says so, and stays in the game until it is hidden there', async () => {
    await map.pick('Autotiles', 'Walls');
    await map.button('Hide Walls in the editor').click();
    await map.drag([[2, 2]]);
    await expect(button('Show it')).toBeVisible();
    await map.button('Hide Props in the game').click();
    const { layers } = await map.download();
    expect(layers.filter(({ visible }) => !visible).map(({ name }) => name)).toEqual(['Props']);
    await map.button('Show Walls in the editor').click();
  });

  await test.step('levels are linked by a drag, and an arrival is clicked', async () => {
    await map.open('World');
    await button('Link hall to another level').dragTo(page.getByRole('link', { name: '2. yard' }));
    await expectAccessible(page, { within: 'dialog' });
    await page.getByRole('dialog').getByRole('button', { name: 'Link' }).click();
    await expect(page.getByText('Exits to hall')).toBeVisible();
    await button('Remove a link of yard').click();
    await choose('hall');
    await expect(page.getByText('Exits to hall')).toBeHidden();
    await map.open('entrance.tmx');
    const exit = effectiveObjects(await resolved()).find((one) => one.class === 'exit')!;
    await map.canvas.press('s');
    await map.drag([[exit.x / 16, exit.y / 16]]);
    await map.button('Pick where it arrives on the map').click();
    const picture = page.getByRole('application', { name: /^Arrival/ });
    const { width, height } = (await picture.boundingBox())!;
    await picture.click({ position: { x: width / 2 + 5, y: height / 2 + 5 } });
    await button('Arrive here').click();
    await expect(field('at').locator(':checked')).toHaveText('from-hall: object at 8, 5');
  });

  await test.step('an added tileset is shown, and a tile is replaced in all maps as one step', async () => {
    await map.editor.getByRole('tab', { name: 'Tiles', exact: true }).click();
    await map.button('Add a tileset to this map').click();
    await choose('stone.tsx');
    await expect(field('Tileset').locator(':checked')).toHaveText('stone');
    await map.drag([[2, 7]], 'right');
    await map.button('More for this tileset').click();
    await choose('Replace the tile in hand');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Tileset').selectOption('stone');
    await dialog.getByRole('application').click({ position: { x: 5, y: 5 } });
    await button('Replace').click();
    await map.open('yard.tmx');
    const yard = await map.download();
    expect(cellsOf(yard, 'Floor').get(2, 7)).toBe(yard.tilesets[1]!.firstGid);
    await page.keyboard.press('Control+z');
    await map.open('yard.tmx');
    expect((await map.download()).tilesets).toHaveLength(1);
  });

  await test.step('the palette has the map’s commands', async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('tile size');
    await page.keyboard.press('Enter');
    await page.getByLabel('Tile width').fill('32');
    await button('Apply').click();
    const wide = await map.download();
    expect([wide.tileWidth, objectsOf(wide)[0]]).toEqual([32, 'start 2,5']);
  });

  await test.step('a tile gets a collision shape', async () => {
    await map.open('stone.tsx');
    await button('Collision shapes').click();
    const tile = page.getByRole('application', { name: /^The tile's shapes/ });
    await tile.dragTo(tile, {
      sourcePosition: { x: 5, y: 135 },
      targetPosition: { x: 250, y: 250 },
    });
    await button('Show the text').click();
    await expect(page.getByText('x="0" y="8" width="16" height="8"')).toBeVisible();
  });

  await test.step('an address opens whatever its escapes', async () => {
    await page.goto(page.url().replace('stone.tsx', '%E0'));
    await expect(page.getByRole('heading', { name: 'Two rooms', level: 1 })).toBeVisible();
    expect(page.url()).not.toContain('%E0');
    await map.open('50%.tmx');
    await page.reload();
    await expect(map.editor.getByText('maps/50%.tmx')).toBeVisible();
  });
});
