import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { cli } from '../support/player';
import { test } from './folder';

test.use({ sample: 'quest' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const savesOn = (page) => page.getByRole('dialog', { name: 'Saved games' }).getByRole('listitem');

async function begin(page) {
  await button(page, 'New game').click();
  await button(page, 'Begin').click();
  await expect(page.getByRole('application')).toBeFocused();
}

async function loadAt(page, turn) {
  await button(page, 'Saved games').click();
  await savesOn(page)
    .getByRole('button', { name: `turn ${turn} ` })
    .click();
  await expect(page.getByRole('application')).toBeFocused();
}

test("a folder's save outlives a reload, a second tab and a rename in a form", async ({
  page,
  context,
  editor,
  folder,
}) => {
  const editing = page.url();
  const playing = editing.replace(/#.*/, `#/play/${folder.server.id}`);

  await test.step('a reload straight after an action keeps it', async () => {
    await page.goto(playing);
    await begin(page);
    // The save's timer then never fires, and its request never arrives.
    await page.evaluate(() => (window.setTimeout = window.fetch = () => new Promise(() => {})));
    await page.keyboard.press('ArrowRight');
    await page.reload();
    await loadAt(page, 1);
    expect(readdirSync(`${folder.root}/.delvewright/saves`)).toHaveLength(1);
    expect(folder.git('status', '--short')).toBe('');
  });

  await test.step('a tab that is behind says so', async () => {
    const other = await context.newPage();
    await other.goto(playing);
    await loadAt(other, 1);
    for (const key of ['ArrowRight', 'ArrowLeft', 'q']) await other.keyboard.press(key);
    await expect(button(other, 'Saved games')).toBeVisible();
    await other.close();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('alert')).toContainText('another tab');
  });

  await test.step("a level's id takes its uses with it, as one step", async () => {
    folder.change('game.yaml', 'normal: {}', 'normal: { levels.keep.fog: false }');
    await page.goto(editing);
    await expect(editor.yaml).toContainText('levels.keep.fog');
    await button(page, 'Details of level 1').click();
    const id = editor.form
      .locator('[data-path=\'["levels",0]\']')
      .getByLabel('Id', { exact: true });
    await id.fill('castle');
    await id.press('Enter');
    await expect(editor.yaml).toContainText('levels.castle.fog');
    await page.keyboard.press('Control+z');
    await expect(id).toHaveValue('keep');
    await expect.poll(() => folder.git('status', '--short')).toBe(' M game.yaml\n');
    await page.keyboard.press('Control+Shift+z');
    await expect(id).toHaveValue('castle');
    await editor.saved();
    expect(folder.read('renames.yaml')).toContain('from: keep, to: castle');
    await page.goto(playing);
    await loadAt(page, 3);
  });

  await test.step("so do a line's id and a disguise set's name", async () => {
    folder.write(
      'npcs/more.yaml',
      'sage:\n  dialogue:\n    - { say: Hm., choices: [{ text: Bye., goto: end }] }\n    - { id: end, say: Go. }\n',
    );
    folder.write('items/more.yaml', 'tonic: { disguise: drinks }\n');
    folder.change('game.yaml', 'hero:', 'disguises: { drinks: [red] }\nhero:');
    await page.goto(editing);
    await editor.field('Name of set 1').fill('brews');
    await editor.open('sage');
    await button(page, 'Details of line 2').click();
    await editor.field('Id').fill('parting');
    await editor.field('Id').press('Tab');
    await expect(editor.yaml).toContainText('goto: parting');
    await editor.saved();
    expect(folder.read('items/more.yaml')).toContain('brews');
  });

  await test.step("so does an object's name in the map inspector", async () => {
    const lever =
      '<object id="90" type="lever" x="48" y="32" width="16" height="16"><properties><property name="opens" value="gate"/></properties></object>';
    folder.change('maps/keep.tmx', '<object id="4" ', `${lever}<object id="4" name="gate" `);
    const map = new MapDriver(page);
    await map.open('keep.tmx');
    await map.button('Select objects').click();
    await map.drag([[4, 8]]);
    const name = page.getByRole('region', { name: 'Selected objects' }).getByLabel('Name');
    await expect(name).toHaveValue('gate');
    await name.fill('portcullis');
    await name.press('Enter');
    await expect.poll(() => folder.read('maps/keep.tmx').match(/"portcullis"/g)).toHaveLength(2);
    await expect(name).toHaveValue('portcullis');
  });
});

test("players' saves are found by a game's next version, and can be carried to another browser", async ({
  page,
  browser,
  editor,
  folder,
}, info) => {
  const file = info.outputPath('game.html');
  const url = pathToFileURL(file).href;
  cli('export', folder.root, '--out', file);
  const first = readFileSync(file);

  await page.getByRole('button', { name: 'Export the game' }).click();
  await button(page, 'Give it an id').click();
  await page.keyboard.press('Escape');
  await editor.field('Title').fill('The lost crown');
  await editor.saved();
  cli('rename', folder.root, 'levels.keep', 'castle');
  cli('export', folder.root, '--out', file);
  const second = readFileSync(file);

  writeFileSync(file, first);
  await page.goto(url);
  await begin(page);
  await page.keyboard.press('ArrowRight');
  writeFileSync(file, second);
  await page.reload();
  await expect(page).toHaveTitle('The lost crown');
  await loadAt(page, 1);
  for (const key of ['ArrowRight', 'q']) await page.keyboard.press(key);

  await button(page, 'Saved games').click();
  await expect(savesOn(page)).toHaveCount(1);
  const downloading = page.waitForEvent('download');
  await button(page, 'Download saves and scores').click();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(url);
  await button(elsewhere, 'Saved games').click();
  const choosing = elsewhere.waitForEvent('filechooser');
  await button(elsewhere, 'Add from a file').click();
  await (await choosing).setFiles(await (await downloading).path());
  await expect(savesOn(elsewhere)).toContainText('Turn 2');
  await elsewhere.close();
});
