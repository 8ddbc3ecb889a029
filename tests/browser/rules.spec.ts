import { expect } from '@playwright/test';
import { MapDriver } from '../support/map-editor';
import { expectAccessible, test } from './workspace';

const entry = (within, name) => within.getByRole('listitem', { name, exact: true });
const adder = (within, noun) => within.getByRole('button', { name: `Add ${noun}`, exact: true });

test('rules are built from menus, and tried in the arena and in play', async ({ page, editor }) => {
  await editor.newProject();

  await test.step('behaviors are reordered by dragging and by keys, in step with the YAML', async () => {
    await editor.create('monster', 'mole');
    await editor.pick(adder(editor.form, 'behavior'), 'wander');
    const grip = (number) =>
      editor.form.getByRole('button', { name: `Move behavior ${number}`, exact: true });
    await grip(3).dragTo(entry(editor.form, 'behavior 1'), { targetPosition: { x: 100, y: 2 } });
    await expect(editor.yaml).toContainText('behavior: [wander, attack, chase]');
    await grip(1).focus();
    await page.keyboard.press('ArrowDown');
    await expect(grip(2)).toBeFocused();
    await expect(editor.yaml).toContainText('behavior: [attack, wander, chase]');
  });

  await test.step('a dialogue is written in its graph, and played from any line', async () => {
    await editor.create('character', 'sexton');
    const button = (name, within = page) => within.getByRole('button', { name });
    await button('Open its dialogue').click();
    const line = (number) => page.getByRole('group', { name: `line ${number}` });
    const write = async (act, words) => {
      await act;
      await expect(page.locator(':focus')).toHaveValue('…');
      await page.keyboard.type(words);
    };
    await write(button('Add an opening line').click(), 'Who goes there?');
    await write(button('Add a choice', line(1)).click(), 'A friend.');
    await write(button('Add a choice', line(1)).click(), 'Nobody.');
    await write(
      line(1).getByLabel('Where choice 1 leads').selectOption('To a new line'),
      'Come in.',
    );
    await line(1).getByLabel('Where choice 2 leads').selectOption('To 1: Who goes there?');
    await write(button('Add an opening line').click(), 'You again.');
    await expect(page.getByText('Opens the talk')).toHaveCount(2);

    const talk = page.getByRole('complementary', { name: 'Talk' });
    await button('Play from line 2').click();
    for (const choice of ['2. Nobody.', '1. A friend.']) await button(choice, talk).click();
    await expect(talk.getByRole('log')).toHaveText(
      /Who goes there\?\s*Nobody.\s*Who goes there\?\s*A friend.\s*Come in./,
    );
    await button('Remove line 3').click();
    await button('Conditions and effects of line 1').click();
    await expect(editor.yaml).toContainText('say: Who goes there?');
    await expect(editor.yaml).not.toContainText('Come in');
    await expect(editor.problems).not.toContainText('error');
  });

  await test.step('a new line that is given a condition moves to where it can open the talk', async () => {
    const line = (number) => editor.form.getByRole('listitem', { name: `line ${number}` });
    await editor.form.getByRole('button', { name: 'Add line' }).click();
    await line(3).getByLabel('Say').fill('Lucky you.');
    await line(3).getByRole('button', { name: 'Add condition' }).click();
    await page.getByRole('option', { name: /^chance/ }).click();
    await expect(line(1).getByLabel('Say')).toHaveValue('Lucky you.');
    await expect(line(3).getByLabel('Details of line 3')).toHaveAttribute('aria-expanded', 'false');
    await expect(editor.problems).not.toContainText('never said');
  });

  await test.step('a trap, a path and an override are made in the map editor, and work in play', async () => {
    await editor.create('monster', 'sentry');
    await editor.create('map', 'cellar', (dialog) =>
      dialog.getByLabel('In the game').selectOption('The first level'),
    );
    const map = new MapDriver(page);
    const inspector = page.getByRole('region', { name: 'Selected objects' });

    await map.pick('Objects', 'path');
    await map.drag([
      [8, 3],
      [12, 3],
      [12, 6],
    ]);
    await map.pick('Objects', 'sentry');
    await map.drag([[8, 3]]);
    await page.keyboard.press('s');
    await map.drag([[8, 3]]);
    await inspector.getByLabel('override').click();
    await page.getByRole('searchbox', { name: 'Search monster', exact: true }).fill('hit points');
    await page.getByLabel('Hit points').fill('×4');
    await page.keyboard.press('Escape');

    await map.pick('Objects', 'start');
    await map.drag([[2, 2]]);
    await map.pick('Objects', 'trap');
    await map.drag([[3, 2]]);
    await inspector.getByLabel('do', { exact: true }).click();
    await editor.pick(adder(page, 'effect'), 'damage');
    await page.getByLabel('Amount').fill('3');

    await page.keyboard.press('Escape');

    const text = await map.downloadText();
    expect(text).toContain('<polyline points="0,0 64,0 64,48"/>');
    expect(text).toContain('value="{ hp: { times: 4 } }"');
    await page.keyboard.press('F2');
    await expect(editor.game.getByRole('log')).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expect(editor.game.getByRole('log')).toContainText('You take 3 damage.');
    await page.keyboard.press('F4');
  });

  await editor.undoAll();

  await test.step('a cursed sword and the scroll that frees it are made in forms, and played', async () => {
    const { form, game } = editor;
    await editor.create('item', 'sword');
    await editor.field('Slot').fill('weapon');
    await form.getByRole('button', { name: 'More each copy fields' }).click();
    const stats = form.getByRole('region', { name: 'Each copy' });
    await adder(stats, 'stat').click();
    await adder(stats, 'stat').click();
    await form.getByRole('button', { name: 'More equipment fields' }).click();
    await editor.field('Damage').fill('2 + item.plus');
    await expect(form).toContainText('3 for a new copy');
    await editor.pick(adder(form, 'condition'), 'test');
    await editor.field('Formula').fill('item.cursed > 0');

    await editor.create('item', 'scroll');
    await adder(form, 'rule').click();
    await editor.pick(adder(form, 'effect'), 'set');
    await editor.pick(form.getByRole('button', { name: /^Slot: / }), 'weapon');
    await form.getByRole('button', { name: /^Stat: / }).click();
    await page.getByRole('option', { name: 'cursed' }).click();
    await editor.field('Value').fill('0');

    await editor.goTo('game');
    await form.getByRole('searchbox', { name: 'Search hero' }).fill('carried from');
    await editor.pick(adder(form, 'item').first(), 'scroll');
    await editor.pick(adder(form, 'item').first(), 'sword');
    await editor.pick(adder(form, 'item').first(), 'sword');
    await page.keyboard.press('F2');
    await expect(game.getByRole('log')).toBeVisible();
    await page.keyboard.press('i');
    const row = (name) => game.getByRole('button', { name });
    await row(/^Cursed \+1 sword.*×2/).click();
    await row(/^Cursed \+1 sword.*Stuck/).click();
    await expect(game.getByRole('alert')).toHaveText('It is stuck to you, and will not come off.');
    await row(/^Scroll/).click();
    await expect(game.getByRole('log')).toContainText('The cursed +1 sword is now the +1 sword.');
    await page.keyboard.press('F4');
  });

  await editor.undoAll();

  await test.step('a ninja is built from menus alone, and stuns the hero in the arena', async () => {
    const { form } = editor;
    await editor.create('status', 'stunned');
    await form.getByRole('textbox', { name: 'Duration' }).fill('2');
    await editor.field('Stacking').selectOption('ignore');
    await editor.field('Immunity').fill('3');
    await editor.pick(adder(form, 'behavior'), 'wait');

    await editor.create('item', 'stun powder');
    await adder(form, 'rule').click();
    await editor.field('When').selectOption('land');
    await editor.pick(adder(form, 'condition'), 'chance');
    await editor.field('Chance').fill('60%');
    await editor.pick(adder(form, 'effect'), 'status');
    await expect(form).toContainText('When thrown, 60% of the time: make the target stunned');

    await editor.create('monster', 'ninja');
    await editor.field('Damage').fill('0');
    await form.getByRole('button', { name: 'Remove behavior 2' }).click();
    await form.getByRole('button', { name: 'Remove behavior 1' }).click();
    for (const [index, name] of ['flee', 'throw'].entries()) {
      await editor.pick(adder(form, 'behavior'), name);
      const behavior = entry(form, `behavior ${index + 1}`);
      await behavior.getByLabel('Weight').fill('1');
      await editor.pick(adder(behavior, 'condition'), 'distance');
      await behavior.getByLabel('At most', { exact: true }).fill('5');
    }
    await editor.pick(form.getByRole('button', { name: /^Item: / }), 'stun-powder');
    await expect(form).toContainText(
      'throw stun-powder up to 6 cells, if the distance is at most 5, weight 1',
    );

    await page.getByRole('button', { name: 'Fight it in the arena' }).click();
    const arena = page.getByRole('complementary', { name: 'Arena' });
    await expect(arena.getByRole('log')).toBeVisible();
    await expect(arena.locator(':focus')).toBeVisible();
    await page.keyboard.type('lllll......');
    await expect(arena.getByRole('log')).toContainText('You are stunned.');

    await editor.field('Hit points').fill('7');
    await expect(arena.getByRole('log')).not.toContainText('stunned');
    await expect(editor.field('Hit points')).toBeFocused();
    await expectAccessible(page);
  });

  await test.step('a status, a terrain and a hero are each tried in the arena', async () => {
    await page.getByRole('button', { name: 'Close the arena' }).click();
    const arena = page.getByRole('complementary', { name: 'Arena' });
    await editor.create('status', 'dizzy');
    await page.getByRole('button', { name: 'Try it in the arena' }).click();

    await expect(arena.getByRole('log')).toContainText('You are dizzy.');

    await editor.create('terrain', 'embers');
    await adder(editor.form, 'rule').click();
    await editor.pick(adder(editor.form, 'effect'), 'damage');
    await editor.field('Amount').fill('3');
    await arena.getByLabel('Opponent').selectOption('Nobody else');
    await arena.getByRole('application').focus();
    await page.keyboard.type('ll');
    await expect(arena.getByRole('log')).toContainText('You take 3 damage.');

    await editor.create('hero', 'giant');
    await editor.field('Hit points').fill('77');
    await expect(arena).toContainText('77 / 77');
  });
});
