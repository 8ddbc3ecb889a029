import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { grownSheet } from '../support/sheets';
import { test } from './folder';

const MONSTERS = 'monsters/monsters.yaml';
const MAP = 'maps/entrance.tmx';
const TEXT = 'rat:\n  hp: 10\nogre:\n  hp: 30\nskeleton:\n  hp: 16\npup:\n  extends: rat\n';

/** A key as a Russian layout sends it. */
const pressInRussian = (page, key, code, ctrlKey = false) =>
  page.locator(':focus').dispatchEvent('keydown', { key, code, ctrlKey });

test('what is typed reaches the thing that it was typed for', async ({ page, editor, folder }) => {
  const map = new MapDriver(page);
  const hp = editor.field('Hit points');
  const inspector = page.getByRole('region', { name: 'Selected objects' });
  const expectSaved = async (text) => {
    await editor.saved();
    expect(folder.read(MONSTERS)).toBe(text);
  };
  folder.write(MONSTERS, TEXT);

  await test.step('undo brings the text of an emptied box back, and Back empties its own monster', async () => {
    await editor.open('ogre');
    await hp.fill('31');
    await editor.open('skeleton');
    for (const keys of ['Control+a Delete', 'End Backspace Backspace']) {
      for (const key of keys.split(' ')) await hp.press(key);
      await page.keyboard.press('Control+z');
      await expect(hp).toHaveValue('16');
      await expectSaved(TEXT.replace('30', '31'));
    }
    for (const key of ['End', 'Backspace', 'Backspace', 'Tab']) await hp.press(key);
    await expectSaved(TEXT.replace('30', '31').replace('  hp: 16\n', ''));
    await page.keyboard.press('Control+z');
    await expect(hp).toHaveValue('16');
    await hp.clear();
    await page.goBack();
    await expect(hp).toHaveValue('31');
    await expectSaved(TEXT.replace('30', '31').replace('  hp: 16\n', ''));
    await editor.undoAll();
  });

  await test.step('a click selects an inherited value, and undo works on a Russian layout', async () => {
    await editor.open('pup');
    await hp.click();
    await page.keyboard.type('12');
    await expectSaved(`${TEXT}  hp: 12\n`);
    await pressInRussian(page, 'я', 'KeyZ', true);
    await expect(hp).toHaveValue('10');
  });

  await test.step('the cursor stays in the text between two outside changes', async () => {
    await editor.goToLine('hp: 30');
    await editor.saved();
    folder.write(MONSTERS, `# Above\n${TEXT}# Below\n`);
    await expect(editor.yaml).toContainText('# Below');
    await page.keyboard.type('0');
    await expectSaved(`# Above\n${TEXT.replace('30', '300')}# Below\n`);
  });

  await test.step("a tool's key leaves a drop-down alone", async () => {
    await editor.saved();
    folder.change('game.yaml', 'id: depths', 'id: basement');
    await expect(page.getByText('game.yaml changed')).toBeVisible();
    await map.open('entrance.tmx');
    await map.pick('Objects', 'exit');
    await map.drag([[4, 4]]);
    const destination = inspector.getByLabel('to', { exact: true });
    await destination.selectOption('entrance');
    await destination.press('b');
    await expect(map.button('Stamp')).toHaveAttribute('aria-pressed', 'true');
    await editor.saved();
    expect(folder.read(MAP)).toContain('name="to" value="entrance"');
  });

  await test.step('text in the inspector is saved while the cursor is still in it', async () => {
    await map.canvas.focus();
    await pressInRussian(page, 'ы', 'KeyS');
    await map.drag([[4, 4]]);
    for (const [label, typed, written] of [
      ['Arrive at column', '12', 'name="toX" value="12"'],
      ['Name', 'back door', 'name="back door"'],
    ]) {
      await inspector.getByLabel(label, { exact: true }).pressSequentially(typed);
      await editor.saved();
      expect(folder.read(MAP)).toContain(written);
    }
  });

  await test.step('no key is dropped from the text of a map that was just drawn on', async () => {
    await map.menu('Edit as text');
    await editor.goToLine('<?xml');
    await editor.yaml.evaluate(async () => {
      // Faster than any timer, as on a busy machine.
      for (const key of '<!--fast-->') {
        document.execCommand('insertText', false, key);
        for (let turn = 0; turn < 20; turn++) await undefined;
      }
    });
    await editor.saved();
    expect(folder.read(MAP)).toContain('?><!--fast-->\n');
  });

  await test.step("a tileset's picture is widened outside, and its tiles follow as one step", async () => {
    await editor.saved();
    folder.git('commit', '-qam', 'Before the picture');
    writeFileSync(join(folder.root, 'tilesets/dungeon.png'), grownSheet(2, 0));
    await expect(page.getByRole('button', { name: /^Undo: Renumber the tiles/ })).toBeVisible();
    await editor.saved();
    const changed = () => folder.git('diff', '--name-only').trim().split('\n');
    expect(changed()).toEqual([MAP, 'tilesets/dungeon.png', 'tilesets/dungeon.tsx']);
    await page.keyboard.press('Control+z');
    await expect(editor.problems).toContainText('is 18 tiles wide');
    await editor.saved();
    expect(changed()).toEqual(['tilesets/dungeon.png']);
  });
});
