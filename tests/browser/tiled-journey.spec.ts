// Leaves its download for scripts/open-in-tiled.ts, which has the real Tiled look for the edits.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { newMap } from '../../src/lib/editor/map/new-map';
import { TILES } from '../../src/lib/render/dungeon-tiles';
import { readMap, writeMap } from '../../src/lib/tiled';
import { JOURNEY } from '../support/for-tiled';
import { cellsOf, MapDriver, objectsOf } from '../support/map-editor';
import { dropFiles, test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

const BARREL = TILES.barrel + 1;
const ORIGINAL = writeMap(newMap(16, 10, 'art/crypt.tsx'), 'xml');
const ART = {
  'crypt.tsx': readFileSync('content/blank/tilesets/dungeon.tsx', 'utf8').replace(
    'dungeon.png',
    'crypt.png',
  ),
  'crypt.png': readFileSync('content/blank/tilesets/dungeon.png'),
};

function leaveForTiled(text, expected) {
  mkdirSync(`${JOURNEY}/art`, { recursive: true });
  for (const [name, content] of Object.entries(ART))
    writeFileSync(`${JOURNEY}/art/${name}`, content);
  writeFileSync(`${JOURNEY}/crypt.tmx`, text);
  writeFileSync(`${JOURNEY}/expected.json`, JSON.stringify({ map: 'crypt.tmx', ...expected }));
}

test('a Tiled map is imported, edited, played and downloaded', async ({ page, editor }) => {
  rmSync(JOURNEY, { recursive: true, force: true });
  const map = new MapDriver(page);
  await map.start();

  await test.step('import it with its external tileset', async () => {
    await dropFiles(page, { 'crypt.tmx': ORIGINAL, ...ART });
    await page.getByRole('button', { name: 'Import 3 files' }).click();
    await expect(map.editor.getByText('maps/crypt.tmx')).toBeVisible();
  });

  await test.step('paint with the autotile brush and the stamp', async () => {
    await map.drag([
      [5, 2],
      [7, 2],
    ]);
    await map.pickTiles([3, 9]);
    await map.drag([
      [4, 7],
      [5, 7],
    ]);
  });

  await test.step('move a selection', async () => {
    await page.keyboard.press('r');
    await map.drag([
      [4, 7],
      [5, 7],
    ]);
    await map.drag([
      [4, 7],
      [9, 8],
    ]);
  });

  await test.step('place a monster', async () => {
    await map.pick('Objects', 'rat');
    await map.drag([[3, 5]]);
  });

  await test.step('undo it all, and redo it', async () => {
    const edited = await map.downloadText();
    for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
    expect(await map.downloadText()).toBe(ORIGINAL);
    for (let step = 0; step < 4; step++) await page.keyboard.press('Control+y');
    expect(await map.downloadText()).toBe(edited);
  });

  await test.step('play it, from beside the monster', async () => {
    await map.button('Add to the levels').click();
    await map.hover([4, 5]);
    await page.keyboard.press('g');
    await expect(editor.game.locator('canvas').first()).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    await expect(editor.game.getByRole('log')).toContainText(/you (hit|miss|kill).* rat/i);
    await page.keyboard.press('F4');
    await expect(editor.game).toBeHidden();
  });

  await test.step('download it', async () => {
    const text = await map.downloadText();
    const edited = readMap(text);
    const at = (layer, x, y) => ({ layer, x, y, gid: cellsOf(edited, layer).get(x, y) });
    const wall = [5, 6, 7].map((x) => at('Walls', x, 2));
    const props = [at('Props', 4, 7), at('Props', 5, 7), at('Props', 9, 8), at('Props', 10, 8)];
    // Two ends and a middle.
    expect(new Set(wall.map(({ gid }) => gid).filter(Boolean)).size).toBe(3);
    expect(props.map(({ gid }) => gid)).toEqual([0, 0, BARREL, BARREL]);
    expect(objectsOf(edited)).toContain('monster rat 3,5');
    expect(edited.tilesets).toMatchObject([{ source: 'art/crypt.tsx' }]);
    const [x, y] = [3 * edited.tileWidth, 5 * edited.tileHeight];
    leaveForTiled(text, {
      cells: [...wall, ...props],
      objects: [{ type: 'monster', x, y, properties: { ref: 'rat' } }],
    });
  });
});
