import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { delvewright } from '../support/cli';
import { test } from './folder';
import { expectAccessible } from './workspace';

const MONSTERS = 'monsters/monsters.yaml';
const MAP = 'maps/entrance.tmx';

// Wide enough for the game to list who is in sight.
test.beforeEach(({ page }) =>
  page.addInitScript(() => (localStorage['delvewright:game-width'] = 760)),
);

const button = (within, name) => within.getByRole('button', { name, exact: true });
const inSight = (editor) => editor.game.getByRole('list', { name: 'In sight' });
const atTurn = (page, text) =>
  expect(page.getByRole('slider', { name: 'Rewind' })).toHaveAttribute(
    'aria-valuetext',
    `Turn ${text}`,
  );

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function quickPlay(page, editor) {
  await page.keyboard.press('F2');
  await expect(editor.game.getByRole('application')).toBeFocused();
}

/** Puts the rat, tame, in the hero's room. */
async function bringRatNear(editor, folder) {
  folder.change(MAP, 'type="monster" x="240"', 'type="monster" x="112"');
  folder.change(MONSTERS, 'hp: 4', 'hp: 4\n  behavior: []');
  await expect(inSight(editor)).toContainText('Rat');
}

/** Puts the folder back as it first was, and opens it afresh. */
async function startOver(page, editor, folder, change) {
  await editor.saved();
  folder.git('reset', '-q', '--hard', folder.git('rev-list', '--max-parents=0', 'HEAD').trim());
  folder.git('clean', '-qfd');
  change();
  await page.reload();
  await expect(editor.tree).toBeVisible();
}

// Room for the game to list what is in sight.
test.use({ viewport: { width: 1700, height: 900 } });

test('a running game follows edits, from the editor and from outside', async ({
  page,
  editor,
  folder,
}) => {
  await test.step('a change from outside reaches the game, and outlasts a rename that is undone', async () => {
    await quickPlay(page, editor);
    await bringRatNear(editor, folder);
    folder.git('commit', '-qam', 'Bring the rat near');
    await press(page, 'ArrowRight ArrowRight');

    folder.change(MONSTERS, 'hp: 4', 'hp: 47');
    const outside = folder.git('diff');
    await expect(inSight(editor)).toContainText('47');

    await editor.open('rat');
    await button(page, 'Rename rat').click();
    await page.getByLabel('New id').fill('mole');
    await page.keyboard.press('Enter');
    await expect(inSight(editor)).toContainText('Mole');
    await expect.poll(() => folder.read(MAP)).toContain('value="mole"');

    await page.keyboard.press('Control+z');
    await expect(inSight(editor)).toContainText(/Rat.*47/s);
    await editor.saved();
    expect(folder.git('status', '--porcelain', '--ignored')).toBe(
      ` M ${MONSTERS}\n!! .delvewright/\n`,
    );
    expect(folder.git('diff')).toBe(outside);
    await atTurn(page, '2 of 2');
  });

  await test.step('while the text is invalid the game keeps its content, and the keys stay in the text', async () => {
    await editor.goToLine('hp: 47');
    await press(page, 'Backspace 2');
    await expect(inSight(editor)).toContainText('42');
    await page.keyboard.type(': [');
    await expect(editor.game).toContainText('keeps the last valid content');
    await expect(inSight(editor)).toContainText('42');
    await press(page, 'Backspace Backspace Backspace 5');
    await expect(inSight(editor)).toContainText('425');
    await press(page, 'Backspace Backspace');
    await editor.saved();
  });

  await test.step('a save says what has changed since, when it is loaded', async () => {
    await quickPlay(page, editor);
    await press(page, '. q');
    await expect(button(editor.game, 'Download the last replay')).toBeVisible();
    folder.change(MONSTERS, 'hp: 4', 'hp: 5');
    await expect(page.getByRole('status').filter({ hasText: MONSTERS })).toBeVisible();
    await button(editor.game, 'Saved games').click();
    await editor.game.getByRole('button', { name: /turn 1/ }).click();
    await expect(editor.game.getByRole('note')).toHaveText('Changed since this save: rat.');
  });

  await test.step('a side view takes in edits during a battle, and is rewound out of it', async () => {
    await startOver(page, editor, folder, () => {
      folder.change(
        'game.yaml',
        /levels:[^]*?\n\n/,
        'movement: side\ncombat: battle\nlevels: [{ id: a, map: maps/entrance.tmx }]\n',
      );
    });
    await quickPlay(page, editor);
    await button(page, 'Test panel').click();
    await editor.pick(button(page, 'Spawn…'), 'rat');
    const battle = page.getByRole('dialog', { name: 'Battle' });
    await expect(battle).toContainText('/ 20');
    folder.change('game.yaml', 'hp: 20', 'hp: 55');
    await expect(battle).toContainText('/ 55');

    await page.getByRole('slider', { name: 'Rewind' }).fill('0');
    await expect(battle).toBeHidden();
    await button(page, 'Watch from here').click();
    await expect(battle).toContainText('/ 55');
  });
});

test('a test run is set up, rewound and kept', async ({ page, editor, folder }, info) => {
  await test.step('a loadout and the test panel set a run up, and it is never scored', async () => {
    folder.write('items/sword.yaml', 'sword: { slot: weapon }\n');
    await quickPlay(page, editor);
    await button(page, 'Loadout').click();
    await page.getByRole('combobox', { name: 'Items' }).fill('sword');
    await button(page, 'Add to the items').click();
    await expectAccessible(page);
    await button(page, 'Start a test run').click();
    await expect(editor.game.getByRole('application')).toBeFocused();
    await page.keyboard.press('i');
    await expect(editor.game.getByRole('dialog')).toContainText('Sword');
    await page.keyboard.press('Escape');

    await button(page, 'Test panel').click();
    await editor.pick(button(page, 'Give…'), 'healing-potion');
    await editor.pick(button(page, 'Go to…'), 'depths 2');
    await expect(editor.game.getByRole('log')).toContainText(/healing potion.*level 2/is);
    await editor.pick(button(page, 'Go to…'), 'entrance');
    await editor.pick(button(page, 'Spawn…'), 'rat');
    await expect(inSight(editor)).toContainText('Rat');
    await expectAccessible(page);
    folder.change(MONSTERS, /damage:[^]*/, 'damage: 999\n');
    await expect(page.getByRole('status').filter({ hasText: MONSTERS })).toBeVisible();
    await button(page, 'Invulnerable').click();
    await press(page, '. .');
    await atTurn(page, '2 of 2');
    await button(page, 'Invulnerable').click();
    await page.keyboard.press('.');
    await button(editor.game, 'High scores').click();
    await expect(editor.game.getByRole('row')).toHaveCount(0);

    folder.change('items/sword.yaml', 'sword', 'blade');
    await expect(editor.tree.getByRole('link', { name: 'blade' })).toBeVisible();
    await page.keyboard.press('F2');
    await expect(page.getByRole('status').filter({ hasText: 'loadout' })).toContainText('sword');
  });

  await test.step('a run is rewound, sent as a replay, and kept as a test', async () => {
    await startOver(page, editor, folder, () => {
      folder.change(MAP, 'type="monster" x="240"', 'type="monster" x="112"');
      folder.change(MONSTERS, /damage:[^]*/, 'damage: 1\n');
    });
    await quickPlay(page, editor);
    await press(page, 'ArrowUp . . . . . . .');
    await page.getByRole('slider', { name: 'Rewind' }).fill('0');
    await atTurn(page, '0 of 8');
    await press(page, 'ArrowRight');
    await atTurn(page, '1 of 8');
    await button(page, 'Go on from here').click();
    await expect(editor.game.getByRole('application')).toBeFocused();
    await press(page, '. . . . .');
    await atTurn(page, '6 of 6');
    await expect(editor.game.getByRole('heading', { name: 'Test run' })).toBeVisible();

    const downloading = page.waitForEvent('download');
    await button(page, 'Download the replay').click();
    await (await downloading).saveAs(info.outputPath('sent.replay.json'));
    expect(JSON.parse(readFileSync(info.outputPath('sent.replay.json'), 'utf8'))).toMatchObject({
      format: 1,
      actions: 'n wait wait wait wait wait',
    });

    await button(page, 'Keep as test').click();
    await page.keyboard.type('Rat bites\n');
    await button(page, 'Show the tests').click();
    const row = page.getByRole('listitem', { name: 'rat-bites' });
    await expect(row).toContainText('Passes');
    await editor.saved();
    expect(delvewright('test', folder.root).status).toBe(0);

    folder.change(MONSTERS, 'damage: 1', 'damage: 2');
    await expect(row).toContainText("Goes differently at turn 5, in the hero's health");
    await expectAccessible(page);
    await button(row, 'Go to turn 5').click();
    await atTurn(page, '5 of 6');
    await button(row, 'Accept').click();
    await expect(row).toContainText('Passes');

    await page.locator('main input[type=file]').setInputFiles(info.outputPath('sent.replay.json'));
    await expect(editor.game).toContainText('made on other content');
    await button(page, 'Watch from here').click();
    await atTurn(page, '6 of 6');
  });
});
