import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { OTHERS_MAPS } from '../support/others-maps';
import { blankPicture } from '../support/sheets';
import { tinyMap, tinyTileset } from '../support/tiny-tiled';
import { dropFiles, expectAccessible, test } from './workspace';

const PICTURE = readFileSync('content/blank/tilesets/dungeon.png');
const button = (within, name) => within.getByRole('button', { name, exact: true });
const undo = (page) => page.getByRole('button', { name: /^Undo/ }).click();

async function importFiles(page, files) {
  await dropFiles(page, files);
  await page.getByRole('button', { name: /^Import \d/ }).click();
}

async function choose(page, trigger, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function download(page, name) {
  await button(page, 'Project').click();
  const item = page.getByRole('menuitem', { name });
  const [file] = await Promise.all([page.waitForEvent('download'), item.click()]);
  return readFileSync(await file.path());
}

const saved = async (page, path) =>
  strFromU8(unzipSync(await download(page, 'Download as a zip'))[path]);

test('maps, tilesets and pictures are imported, and become levels', async ({ page, editor }) => {
  await editor.newProject();

  await expect(editor.problems).toContainText('No problems');

  await test.step('a dropped map asks for what it lacks, keeps its bytes, and is one step', async () => {
    const map = tinyMap('../art/stone.tsx');
    await dropFiles(page, {
      'cave.tmx': map,
      'stone.tsx': tinyTileset('C:/s.png'),
      'bad.tmx': '<map>\n<',
    });
    await expect(page.getByRole('list', { name: 'Still missing' })).toContainText('C:/s.png');
    await expect(page.getByRole('list', { name: 'Cannot be read' })).toContainText('bad.tmx:2:');
    await expectAccessible(page);
    await dropFiles(page, { 's.png': blankPicture(64, 32) });
    await button(page, 'Import 3 files').click();
    await expect(page).toHaveURL(/maps\/cave.tmx$/);
    await expect(editor.problems).not.toContainText('s.png');
    expect(await saved(page, 'maps/cave.tmx')).toBe(map);
    await undo(page);
    await expect(editor.tree).not.toContainText(/cave|stone/);
  });

  await test.step('a zip is chosen by the button, and replaces a file only when told to', async () => {
    const map = tinyMap('../tilesets/dungeon.tsx');
    await button(page, 'Import').click();
    await choose(page, button(page, 'Choose files…'), 'a.zip', Buffer.from('no zip'));
    await expect(page.getByRole('dialog')).toContainText('a.zip: This is not a zip');
    const zip = Buffer.from(zipSync({ 'entrance.tmx': strToU8(map) }));
    await choose(page, button(page, 'Choose files…'), 'a.zip', zip);
    await expect(page.getByRole('dialog')).toContainText('maps/entrance-2.tmx');
    await page.getByLabel('What to do about maps/entrance.tmx').selectOption('Replace');
    await button(page, 'Import 1 file').click();
    expect(await saved(page, 'maps/entrance.tmx')).toBe(map);
  });

  await editor.undoAll();

  await test.step('a tileset is cut from a picture, and painted solid by mouse and by keys', async () => {
    await button(page, 'New tileset').click();
    await choose(page, button(page, 'Choose a picture…'), 'Big Rocks.png', PICTURE);
    await page.getByLabel('Tile width').fill('9999');
    await expect(page.getByRole('dialog')).toContainText('No tile of that size fits');
    await page.getByLabel('Tile width').fill(String(PICTURE.readUInt32BE(16) / 4));
    await expect(page.getByRole('dialog')).toContainText('4 across');
    await button(page, 'Create').click();

    const view = page.getByRole('region', { name: 'Tileset' });
    const { x, y, width } = await view.getByRole('application').boundingBox();
    await page.mouse.move(x + 4, y + 4);
    await page.mouse.down();
    await page.mouse.move(x + width - 4, y + 4);
    await page.mouse.up();
    await expect(view).toContainText('· 4 of');
    for (const key of ['ArrowDown', 'Shift+ArrowLeft']) await page.keyboard.press(key);
    await expect(view).toContainText('· 6 of');
    await page.keyboard.press('Space');
    await expect(view).toContainText('Tile 6 is open');
    await expectAccessible(page);
    expect((await saved(page, 'tilesets/big-rocks.tsx')).match(/"solid"/g)).toHaveLength(5);
    for (const count of [6, 4, 0]) {
      await undo(page);
      await expect(view).toContainText(`· ${count} of`);
    }
  });

  await editor.undoAll();

  await test.step('a tileset within a map is marked, and its missing picture located', async () => {
    const embedded = tinyTileset('lost.png').replace(/^.*\n<tileset/, '<tileset firstgid="1"');
    await importFiles(page, { 'cave.tmx': tinyMap('').replace(/<tileset.*/, embedded) });
    await editor.open('stone in cave.tmx');
    const view = page.getByRole('region', { name: 'Tileset' });
    await view.getByRole('application').press('Space');
    await choose(page, button(view, 'Locate…'), 'found.png', PICTURE);
    await button(page, 'Import 1 file').click();
    await expect(view.locator('image')).toBeVisible();
    expect(await saved(page, 'maps/cave.tmx')).toContain('name="solid"');
  });

  await editor.undoAll();

  await test.step('a new first level is one step, and is listed in the Tiled project', async () => {
    await editor.create('map', 'porch', (dialog) =>
      dialog.getByLabel('In the game').selectOption('The first level'),
    );
    expect(await saved(page, 'game.yaml')).toMatch(/id: porch[^]*id: entrance/);
    const { propertyTypes } = JSON.parse(await download(page, 'Export a project file for Tiled'));
    expect(propertyTypes.find(({ name }) => name === 'levels').values).toContain('porch');
    await undo(page);
    await expect(editor.tree).not.toContainText('porch');
    expect(await saved(page, 'game.yaml')).not.toContain('porch');
  });

  await test.step('the world view adds, reorders and opens levels', async () => {
    const exit = `<object id="2" type="exit" x="56" y="8"><properties><property name="to" value="entrance"/></properties></object>`;
    await importFiles(page, { 'cave.tmx': tinyMap('../tilesets/dungeon.tsx', exit) });
    await editor.open('World');
    await button(page, 'Add maps/cave.tmx as a level').click();
    const levels = page.getByRole('list', { name: 'Levels' }).getByRole('listitem');
    const names = levels.getByRole('link');
    await expect(levels.last()).toContainText(/Exits to entrance/i);
    await expectAccessible(page);
    await names.last().press('Alt+ArrowUp');
    await expect(names).toHaveText([/entrance/i, /cave/i, /depths/i]);
    await expect(names.nth(1)).toBeFocused();
    await levels.first().dragTo(levels.last());
    await expect(names).toHaveText([/cave/i, /depths/i, /entrance/i]);
    await editor.saved();
    await page.reload();
    await levels.first().dblclick();
    await expect(page).toHaveURL(/maps\/cave.tmx$/);
  });
});

test("another game's maps are dropped on the home page and walked through", async ({
  page,
  editor,
}) => {
  const named = (pattern) =>
    Object.fromEntries(
      Object.entries(OTHERS_MAPS).flatMap(([path, content]) =>
        pattern.test(path) ? [[path.split('/').at(-1), content]] : [],
      ),
    );
  await page.goto('/');
  await dropFiles(page, named(/tmx$/));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Missing: stone.tsx');
  await dropFiles(page, named(/stone/));
  await expect(dialog).toContainText('6 solid cells');
  await expect(dialog).not.toContainText('Missing');
  await expect(dialog.getByLabel('What warp is')).toHaveValue('exit');
  await dialog.getByLabel('What mob is').selectOption('none');
  await dialog.getByLabel('The layer "Obstacles"').uncheck();
  await expect(dialog).toContainText('5 solid cells');
  await expectAccessible(page);
  await button(dialog, 'Import and play').click();

  await expect(editor.game).toContainText('Turn 0');
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(editor.game).toContainText(/cave/i);
  expect(await saved(page, 'game.yaml')).not.toMatch(/walls|mob/);

  await test.step('a level with no walls offers the same choice', async () => {
    const bare = OTHERS_MAPS['world/maps/cave.tmx'].replaceAll('2,', '3,');
    await dropFiles(page, {
      'bare.tmx': bare,
      'w.world': JSON.stringify({ maps: [{ fileName: 'bare.tmx' }] }),
    });
    await button(dialog, 'Import').click();
    await button(editor.problems, 'Choose the walls…').first().click();
    await dialog.getByLabel('The layer "Ground"').check();
    await button(dialog, 'Use these').click();
    await expect(editor.problems).not.toContainText('no solid cell');
  });
});
