import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { newMap } from '../../src/lib/editor/map/new-map';
import { TILES } from '../../src/lib/render/dungeon-tiles';
import { FLIP_HORIZONTAL, withFlags, writeMap, type TiledMap } from '../../src/lib/tiled';
import { blankPicture, stoneTileset } from '../support/sheets';
import { cellsOf, MapDriver, objectsOf, type Cell } from '../support/map-editor';
import { dropFiles, expectAccessible, test as base } from './workspace';

const test = base.extend<{ map: MapDriver }>({ map: ({ page }, use) => use(new MapDriver(page)) });
test.use({ viewport: { width: 1280, height: 720 } });

const PATH = 'maps/entrance.tmx';
const room = (changes: Partial<TiledMap> = {}) =>
  writeMap({ ...newMap(16, 10, '../tilesets/dungeon.tsx'), ...changes }, 'xml');
const [BARREL, CRATE] = [TILES.barrel + 1, TILES.crate + 1];
const row = (map: TiledMap, layer: string, x: number, y: number, width: number) => [
  ...cellsOf(map, layer).copy({ x, y, width, height: 1 }),
];

const rooms = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`maps/${name}.tmx`, room()]));

test('maps are painted', async ({ map, page }) => {
  const original = room().replace('<tileset', '<!-- mine -->\n   <tileset');
  await map.start({
    [PATH]: original,
    ...rooms('stamps', 'keys', 'lines'),
    'maps/bare.tmx': room({ tilesets: [], layers: [] }),
    'maps/stone.tmx': room().replace('name="Walls"', 'name="Stone"'),
    'maps/infinite.tmx': room({ infinite: true }),
    'maps/large.tmx': writeMap(newMap(100, 70, '../tilesets/dungeon.tsx'), 'xml'),
  });

  await test.step('a fast stroke has no gaps and is one undo step, and Escape cancels one', async () => {
    await map.pickTiles([3, 9]);
    await map.hover([2, 2]);
    await page.mouse.down();
    await map.hover([9, 2]);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect(await map.downloadText()).toBe(original);

    await map.drag([
      [2, 3],
      [9, 3],
    ]);
    expect(row(await map.download(), 'Props', 1, 3, 10)).toEqual([0, ...Array(8).fill(BARREL), 0]);
    await page.keyboard.press('Control+z');
    await expect(page.getByText('Undid: Paint tiles')).toBeVisible();
    expect(await map.downloadText()).toBe(original);
    await page.keyboard.press('Control+y');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await page.reload();
    expect(row(await map.download(), 'Props', 2, 3, 1)).toEqual([BARREL]);
  });

  await test.step('stamps are flipped, picked up, moved and pasted into another map', async () => {
    await map.open('stamps.tmx');
    await map.pickTiles([3, 9], [4, 9]);
    await page.keyboard.press('x');
    await map.drag([[5, 2]]);
    const pair = [CRATE, BARREL].map((gid) => withFlags(gid, FLIP_HORIZONTAL));
    await map.pickTiles([0, 0]);
    await map.button('Props').click();
    await map.drag(
      [
        [4, 2],
        [5, 2],
      ],
      'right',
    );
    await map.drag([[5, 3]]);
    await page.keyboard.press('r');
    await map.drag([
      [4, 2],
      [5, 2],
    ]);
    await map.drag([
      [4, 2],
      [8, 7],
    ]);
    const moved = await map.download();
    expect([
      row(moved, 'Props', 4, 2, 2),
      row(moved, 'Props', 4, 3, 2),
      row(moved, 'Props', 8, 7, 2),
    ]).toEqual([[0, 0], pair, pair]);

    await page.keyboard.press('Control+c');
    await map.open('bare.tmx');
    await expect(map.editor.getByText('maps/bare.tmx')).toBeVisible();
    await map.button('Add a layer').click();
    await page.getByRole('menuitem', { name: 'Tile layer' }).click();
    await expect(map.button('Tiles')).toBeVisible();
    await page.keyboard.press('Control+v');
    await map.drag([[3, 3]]);
    const pasted = await map.download();
    expect(pasted.tilesets).toMatchObject([{ source: '../tilesets/dungeon.tsx' }]);
    expect(row(pasted, 'Tiles', 2, 3, 2)).toEqual(pair);
  });

  await test.step('a map is painted with the keyboard alone', async () => {
    await map.open('keys.tmx');
    await map.canvas.focus();
    for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    await expect(map.status).toHaveText('8, 4 · open');
    await page.keyboard.down('Enter');
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await page.keyboard.up('Enter');
    await expect(map.status).toHaveText('10, 4 · solid');
    expect(row(await map.download(), 'Walls', 7, 4, 5).map(Boolean)).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  await test.step('Shift-click paints a line from the last stroke, as one undo step', async () => {
    await map.open('lines.tmx');
    const shiftClick = async (from: Cell, to: Cell) => {
      await map.drag([from]);
      await page.keyboard.down('Shift');
      await map.drag([to]);
      await page.keyboard.up('Shift');
    };
    await map.pick('Autotiles', 'Walls');
    await shiftClick([3, 6], [7, 6]);
    expect(row(await map.download(), 'Walls', 2, 6, 7).map(Math.sign)).toEqual([
      0, 1, 1, 1, 1, 1, 0,
    ]);
    await map.pickTiles([3, 9]);
    await shiftClick([2, 3], [5, 3]);
    expect(row(await map.download(), 'Props', 2, 3, 5)).toEqual([...Array(4).fill(BARREL), 0]);
    await page.keyboard.press('Control+z');
    expect(row(await map.download(), 'Props', 2, 3, 4)).toEqual([BARREL, 0, 0, 0]);
  });

  await test.step('a terrain is painted on the layer that has it already', async () => {
    await map.open('stone.tmx');
    await map.pick('Autotiles', 'Walls');
    await map.drag([[5, 3]]);
    expect(cellsOf(await map.download(), 'Stone').get(5, 3)).not.toBe(0);
  });

  await test.step('an infinite map grows where it is painted, and zooms about the pointer', async () => {
    await map.open('infinite.tmx');
    await map.pickTiles([3, 9]);
    await map.hover([2, 2]);
    const before = await map.pixelOf([2, 2]);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, 120);
    await page.keyboard.up('Control');
    await expect(map.button('200%')).toBeVisible();
    expect((await map.pixelOf([2, 2])).map(Math.round)).toEqual(before.map(Math.round));
    await map.drag([[-1, 4]]);
    expect(cellsOf(await map.download(), 'Props').get(-1, 4)).toBe(BARREL);
  });

  await test.step('the canvas shows a stroke and its undo, close up and far out', async () => {
    await map.open('large.tmx');
    await map.pickTiles([8, 9]);
    const isWooden = async () => {
      const [[x, y], box] = [await map.pixelOf([50, 35]), (await map.canvas.boundingBox())!];
      const [red, , blue] = await map.canvas.evaluate(
        (canvas: HTMLCanvasElement, at) => [
          ...canvas.getContext('2d')!.getImageData(at.x, at.y, 1, 1).data,
        ],
        { x: x - box.x, y: y - box.y },
      );
      return red! > blue!;
    };
    for (const steps of [0, 8]) {
      for (let step = 0; step < steps; step++) await page.keyboard.press('+');
      await map.drag([
        [48, 35],
        [52, 35],
      ]);
      await expect.poll(isWooden).toBe(true);
      await page.keyboard.press('Control+z');
      await expect.poll(isWooden).toBe(false);
    }
  });
});

test('maps get objects and layers, and are played', async ({ map, page }) => {
  const key = '<properties><property name="key" value="key-1-of-depths-1"/></properties>';
  const startless = room().replace('type="start"', 'type="note"');
  await map.start({
    [PATH]: room(),
    ...rooms('objects', 'layers'),
    'maps/baked.tmx': room().replace(/type="stairs"(.*?)\/>/, `type="door"$1>${key}</object>`),
    'maps/yard.tmx': startless,
  });

  await test.step('a problem leads to its cell, and one key plays from the pointer', async () => {
    await map.pick('Objects', 'rat');
    const box = await map.canvas.boundingBox();
    await map.drag([[15, 3]]);
    await map.open('Game');
    await page.getByText('is inside a wall').click();
    await expect(map.status).toHaveText('15, 3 · solid · rat');
    await page.keyboard.press('Control+z');
    // Problems folds again.
    await expect.poll(() => map.canvas.boundingBox()).toEqual(box);
    await map.hover([12, 5]);
    await page.keyboard.press('g');
    const game = page.getByRole('complementary', { name: 'Game' });
    await expect(game.locator('canvas').first()).toBeVisible();
    // The stairs are one step east of that cell, and ten from the start.
    await page.keyboard.press('ArrowRight');
    await expect(game.getByRole('log')).toContainText(/floor 2|level 2/i);
    await page.keyboard.press('F4');
    await expect(game).toBeHidden();
  });

  await test.step('walls join up, a door cuts its own doorway, and fill stays inside', async () => {
    await map.pick('Autotiles', 'Walls');
    await map.button('Rectangle').click();
    await map.editor.getByLabel('Outline').check();
    await map.drag([
      [5, 2],
      [9, 6],
    ]);
    await map.pickTiles([3, 9]);
    await map.button('Walls').click();
    await page.keyboard.press('f');
    await map.drag([[7, 4]]);
    await map.pick('Objects', 'door');
    await map.drag([[7, 2]]);
    await map.drag([[7, 2]]);
    const drawn = await map.download();
    expect(objectsOf(drawn).slice(2)).toEqual(['door 7,2']);
    expect(new Set(row(drawn, 'Walls', 5, 6, 5)).size).toBe(3);
    expect(row(drawn, 'Walls', 6, 4, 3)).toEqual([BARREL, BARREL, BARREL]);
    expect([row(drawn, 'Walls', 7, 2, 1), row(drawn, 'Walls', 3, 4, 1)]).toEqual([[0], [0]]);
    await expect(page.getByText('No problems')).toBeVisible();
  });

  await test.step('objects are dragged in, edited, selected together, moved, duplicated and deleted', async () => {
    await map.open('objects.tmx');
    const [x, y] = await map.pixelOf([6, 2]);
    const box = (await map.canvas.boundingBox())!;
    const rat = page.getByRole('navigation', { name: 'Project' }).getByText('rat', { exact: true });
    await rat.dragTo(map.canvas, { targetPosition: { x: x - box.x, y: y - box.y } });
    await map.pick('Objects', 'door');
    await map.drag([[8, 2]]);
    await map.editor.getByLabel('key', { exact: true }).selectOption('healing-potion');
    await map.editor.getByLabel('New property').fill('weight');
    await map.editor.getByLabel('Its type').selectOption('int');
    await map.button('Add the property').click();
    await map.editor.getByRole('spinbutton', { name: 'weight' }).fill('7');
    await map.pick('Objects', 'start');
    await map.drag([[1, 1]]);
    await page.keyboard.press('s');
    await map.drag([
      [5, 1],
      [9, 3],
    ]);
    await map.drag([
      [6, 2],
      [6, 7],
    ]);
    const [before, { height }] = [await map.pixelOf([8, 7]), box];
    await page.keyboard.press('Control+d');
    // The problem that this makes takes room from the map, which stays where it is.
    await expect.poll(async () => (await map.canvas.boundingBox())!.height).toBeLessThan(height);
    expect(await map.pixelOf([8, 7])).toEqual(before);
    await map.drag([[8, 7]]);
    await page.keyboard.press('Delete');
    const text = await map.downloadText();
    expect(objectsOf(await map.download())).toEqual([
      'start 1,1',
      'stairs 13,5',
      'monster rat 6,7',
      'monster rat 7,7',
      'door 9,7',
    ]);
    expect(text).toContain('<property name="key" value="healing-potion"/>');
    expect(text).toContain('<property name="weight" type="int" value="7"/>');
  });

  await test.step('the key of a baked floor is known to its door', async () => {
    await map.open('baked.tmx');
    await map.canvas.press('s');
    await map.drag([[13, 5]]);
    await expect(map.editor.getByLabel('key', { exact: true }).locator(':checked')).toHaveText(
      'key-1-of-depths-1',
    );
    await map.open('objects.tmx');
    await map.canvas.press('s');
  });

  await test.step('each palette is accessible', async () => {
    await map.drag([[9, 7]]);
    for (const name of ['Objects', 'Tiles', 'Autotiles']) {
      await map.editor.getByRole('tab', { name, exact: true }).click();
      await expectAccessible(page, { within: '.palettes' });
    }
  });

  await test.step('layers are renamed, grouped, reordered and locked, and the map is resized', async () => {
    await map.open('layers.tmx');
    await map.button('Cover').dblclick();
    await map.editor.getByLabel('Layer name').fill('Rugs & <mats>');
    await page.keyboard.press('Enter');
    await map.button('Lower the layer').click();
    await map.editor.getByLabel('Layer opacity').fill('40');
    await map.button('Add a layer').click();
    await page.getByRole('menuitem', { name: 'Group' }).click();
    await map.button('Lock Group').click();
    await map.drag([[4, 4]]);
    await expect(map.editor.getByText('The layer "Rugs & <mats>" is locked.')).toBeVisible();
    await map.menu('Resize');
    await page.getByLabel('Width').fill('20');
    await page.getByLabel('top right').check();
    await page.getByRole('button', { name: 'Resize', exact: true }).click();
    const edited = await map.download();
    expect(edited.layers[0]).toMatchObject({
      name: 'Group',
      locked: true,
      layers: [{ name: 'Rugs & <mats>', opacity: 0.4, width: 20 }],
    });
    expect(cellsOf(edited, 'Rugs & <mats>').bounds()).toBeUndefined();
    expect(objectsOf(edited)[0]).toBe('start 6,5');
  });

  await test.step('a map with no start asks for one as it becomes a level, and then plays', async () => {
    await map.open('yard.tmx');
    await map.button('Add to the levels').click();
    await expect(page.getByText('Click the cell where the hero arrives.')).toBeVisible();
    await map.drag([[6, 3]]);
    await page.keyboard.press('g');
    const game = page.getByRole('complementary', { name: 'Game' });
    await expect(game.locator('canvas').first()).toBeVisible();
    expect(objectsOf(await map.download())).toContain('start 6,3');
  });
});

test('maps with something wrong say so, and are mended or played as they are', async ({
  map,
  page,
}) => {
  await test.step('a missing tileset and its picture are located, even from outside the project', async () => {
    await map.start({
      [PATH]: room().replace('../tilesets/dungeon.tsx', '../../art/old.tsx'),
      'tilesets/dungeon.tsx': null,
      'tilesets/dungeon.png': null,
    });
    for (const [missing, file] of [
      ['../art/old.tsx', 'dungeon.tsx'],
      ['tilesets/dungeon.png', 'dungeon.png'],
    ]) {
      const choosing = page.waitForEvent('filechooser');
      await map.button(`Locate ${missing}`).click();
      await (
        await choosing
      ).setFiles({
        name: file!,
        mimeType: 'text/plain',
        buffer: readFileSync(`content/blank/tilesets/${file}`),
      });
      await page.getByRole('button', { name: /^Import \d/ }).click();
    }
    await expect(page.getByText('No problems')).toBeVisible();
    expect(await map.downloadText()).toBe(room().replace('dungeon.tsx', 'old.tsx'));
  });

  await test.step('a broken map says where, and one that is not orthogonal says so', async () => {
    await map.start({
      'maps/yard.tmx': room().replace('type="start"', 'type="note"'),
      [PATH]: room().slice(0, 400),
      'maps/iso.tmx': room({ orientation: 'isometric' }),
    });
    await expect(
      page.getByRole('alert').filter({ hasText: /cannot be opened\. Line \d+, column \d+/ }),
    ).toBeVisible();
    await map.open('iso.tmx');
    await expect(page.getByText('This map is isometric. A level must be orthogonal')).toBeVisible();
  });

  await test.step('a map that is in no level and has no start plays from the pointer', async () => {
    await map.open('yard.tmx');
    await expect(map.button('Add to the levels')).toBeVisible();
    await map.hover([12, 5]);
    await page.keyboard.press('g');
    const game = page.getByRole('complementary', { name: 'Game' });
    await expect(game.locator('canvas').first()).toBeVisible();
    // The stairs are one step east of that cell.
    await page.keyboard.press('ArrowRight');
    await expect(game).toContainText(/you (win|won)|victory/i);
  });
});

test("a project's own tileset makes its maps, grows, and travels with its tiles", async ({
  map,
  page,
  editor,
}) => {
  const stone = page.getByRole('application', { name: /^Tiles\./ });
  const pickStone = async (...keys: string[]) => {
    await map.editor.getByRole('tab', { name: 'Tiles', exact: true }).click();
    await map.editor.getByLabel('Tileset', { exact: true }).selectOption('stone');
    await stone.click({ position: { x: 4, y: 4 } });
    for (const key of keys) await page.keyboard.press(key);
  };
  // Its picture has gained a row since the map was saved, which runs into the next tileset's gids.
  const tilesets = [
    { firstGid: 1, source: '../tilesets/stone.tsx' },
    { firstGid: 5, source: '../tilesets/dungeon.tsx' },
  ];
  await map.start({
    ...stoneTileset(32),
    'tilesets/stone.png': blankPicture(64, 96),
    'maps/both.tmx': room({ tilesets }),
  });

  await test.step('a new row paints as itself, and a floor tile stays off the walls', async () => {
    await map.open('both.tmx');
    await pickStone('ArrowDown', 'ArrowDown');
    await map.drag([[4, 4]]);
    const painted = await map.download();
    expect(painted.tilesets.map(({ firstGid }) => firstGid)).toEqual([1, 7]);
    expect([row(painted, 'Walls', 4, 4, 1), row(painted, 'Floor', 4, 4, 1)]).toEqual([[0], [5]]);
    await map.button('Walls').click();
    await expect(map.editor).toContainText('painted on the layer "Walls" blocks the way');
  });

  await test.step('a new map has its cells, and follows a wider picture in the same step', async () => {
    await editor.create('map', 'vault');
    await expect(map.editor.getByText('maps/vault.tmx')).toBeVisible();
    const made = await map.download();
    expect([made.tileWidth, ...row(made, 'Walls', 0, 0, 1)]).toEqual([32, 4]);
    await dropFiles(page, { 'stone.png': blankPicture(96, 96) });
    await page.getByLabel('What to do about tilesets/stone.png').selectOption('Replace');
    await page.getByRole('button', { name: 'Import 1 file' }).click();
    expect(row(await map.download(), 'Walls', 0, 0, 1)).toEqual([5]);
    await page.keyboard.press('Control+z');
    await expect(page.getByText('Undid: Import stone.png')).toBeVisible();
    expect(row(await map.download(), 'Walls', 0, 0, 1)).toEqual([4]);
  });

  await test.step('tiles are pasted into another project', async () => {
    await map.button('Walls').click();
    await map.canvas.press('r');
    await map.drag([[0, 0]]);
    await page.keyboard.press('Control+c');
    await editor.saved();
    await page.getByRole('link', { name: 'All projects' }).click();
    await page.getByRole('button', { name: 'New project' }).click();
    await page.keyboard.press('Enter');
    await map.open('entrance.tmx');
    await map.canvas.press('Control+v');
    await map.drag([[4, 4]]);
    expect((await map.download()).tilesets.at(-1)).toMatchObject({
      source: '../tilesets/stone.tsx',
    });
    await expect(editor.tree).toContainText('stone.tsx');
    await expect(editor.problems).toContainText('No problems');
  });
});
