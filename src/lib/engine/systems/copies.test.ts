import { describe, expect, test } from 'vitest';
import { decodeState, encodeState, fitState, Game, legalActions, step, viewOf } from '..';
import { drawnProject, playingDrawn } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { textFile } from '../../content/encoding';
import { planRename } from '../../project/rename/rename';
import { parseAction, printAction } from '../../play/actions';
import { hudOf } from '../../player/view';

const ITEMS = `
sword:
  slot: weapon
  description: It has slain {item.kills}.
  stats: { plus: 1d99, cursed: 0, kills: 0 }
  bonus: { damage: item.plus, armor: 1 + item.plus, stats: { gold: item.kills } }
  price: 2 * item.plus
  sticks: [{ test: item.cursed > 0 }]
  rules:
    - { on: kill, do: [{ change: { stat: kills, slot: weapon } }, { say: 'Kill {item.kills}' }] }
club: { slot: weapon }
hex: { rules: [{ on: use, do: [{ set: { stat: cursed, slot: weapon, value: 1 } }] }] }
lore: { rules: [{ on: use, do: [identify] }] }
wand:
  stats: { zaps: 2, power: 3 }
  charges: item.zaps
  rules: [{ on: use, do: [{ damage: { amount: item.power, to: foes } }] }]
hoard: { stats: { size: 7 }, worth: { gold: 2 * item.size } }`;

const item = (ref, count = 1) => ({ class: 'item', ref, count });

const project = (items = [], more = {}) => ({
  legend: {
    s: item('sword', 2),
    w: item('wand', 2),
    h: item('hoard'),
    d: { class: 'monster', ref: 'dummy' },
    t: { class: 'monster', ref: 'thief' },
    n: { class: 'npc', ref: 'smith' },
  },
  files: {
    'items/a.yaml': ITEMS,
    'monsters/a.yaml': `dummy: { hp: 500, behavior: [] }
thief: { behavior: [{ act: { if: [{ carries: sword }, once], do: [{ steal: { item: sword, to: hero } }] } }] }`,
    'npcs/a.yaml':
      'smith: { trades: [{ buys: [club, sword], costs: { gold: -item.price }, repeat: true }] }',
    ...more,
  },
  game: { stats: { gold: {} }, hero: { items } },
  mayWarn: true,
});

/** The hero stands on the second cell, and has picked up what lay there. */
function holding(picture, items) {
  const playing = playingDrawn(picture, project(items));
  const pluses = playing.state.floor.items.map(({ stats }) => stats?.plus);
  playing.play('e pickup');
  const rows = () => hudOf(viewOf(playing.game, playing.state), []).carried;
  return { ...playing, pluses, rows };
}

const plusesOf = ({ hero }) => hero.inventory.map(({ stats }) => stats.plus);

test('each copy is rolled by itself, and the one that is picked gives the bonus', () => {
  const { play, pluses, world, state } = holding('@sd');
  const [first, second] = pluses;
  expect(first).not.toBe(second);
  expect(play('use:sword.1 e').monsters[0].hp).toBe(499 - first);
  const { hero, monsters } = play('use:sword.2 e');
  expect(monsters[0].hp).toBe(498 - first - second);
  expect(world().statsOf(state.hero).armor).toBe(1 + second);
  expect(hero.inventory).toEqual([
    { ref: 'sword', stats: { plus: second, cursed: 0, kills: 0 }, worn: true },
    { ref: 'sword', stats: { plus: first, cursed: 0, kills: 0 }, worn: false },
  ]);
  expect(play('use:sword.3').log).toEqual(['You do not have that.']);
  expect(play('drop:sword.1').hero.equipped).toEqual([]);
});

test('nothing tells copies apart until they are identified', () => {
  const { play, rows, pluses } = holding('@s', ['lore']);
  expect(rows()[1]).toMatchObject({
    count: 2,
    card: { title: 'Sword', tag: 'Unidentified', description: 'It has slain ?.' },
  });
  expect(rows()[1].card.facts).toContainEqual(['Damage', '+50']);
  play('use:lore');
  const titles = Object.fromEntries(rows().map(({ copy, card }) => [copy, card.title]));
  expect(titles).toEqual({ 1: `+${pluses[0]} sword`, 2: `+${pluses[1]} sword` });
  expect(rows()[0].card.description).toBe('It has slain 0.');
});

test('charges and worth go by the copy, and a used wand leaves its stack', () => {
  const { play, rows } = holding('@whd');
  expect(play('use:wand').monsters[0].hp).toBe(497);
  expect(rows().map(({ card }) => card.title)).toEqual(['Wand', 'Wand (1)']);
  expect(play('use:wand e pickup').hero).toMatchObject({ items: ['wand'], stats: { gold: 14 } });
});

test('a stuck item cannot be let go of in any way, and trying takes no turn', () => {
  const { play, game, state } = holding('@sn', ['club', 'hex']);
  const { turn } = play('use:sword use:hex');
  const tries = 'use:sword use:club use:sword.2 drop:sword.1 throw:sword.1:0:0 sell:sword.1:1';
  expect(play(tries)).toMatchObject({ turn, log: Array(6).fill(game.say('stuck')) });
  const listed = legalActions(game, state).map(printAction);
  expect(listed.filter((word) => /^(use|drop|sell)/.test(word))).toEqual([
    'drop:club',
    'drop:sword',
    'sell:club:1:1',
    'sell:sword:1:1',
  ]);
});

test('a rule of a worn copy reads its stats as they now are', () => {
  const { play } = holding('@st', ['sword']);
  const { log, hero } = play('use:sword.1 e');
  expect([log.at(-1), hero.stats.gold]).toEqual(['Kill 1', 1]);
});

test('a shop pays the usual price for what is not identified', () => {
  const { play, pluses } = holding('@sn');
  expect(play('sell:sword.2:1').hero.stats.gold).toBe(100);
  expect(play('use:sword trade:1').hero).toMatchObject({
    equipped: [],
    stats: { gold: 100 + 2 * pluses[0] },
  });
});

test('a copy keeps its stats when it is dropped, thrown, stolen and saved', () => {
  const { play, pluses, state } = holding('@s.t');
  expect(play().hero.items).toHaveLength(1);
  expect(decodeState(encodeState(state))).toEqual(state);
  play('e e e pickup throw:sword:2:0 drop:sword pickup w pickup');
  expect(plusesOf(play()).sort()).toEqual(pluses.sort());
});

test('copies follow a renamed stat, roll a new one and lose one that is gone', () => {
  const { state, pluses } = holding('@s');
  const edited = ITEMS.replaceAll('plus', 'edge').replace('cursed: 0,', 'cursed: 0, age: 4,');
  const gameWith = (text) =>
    new Game(checked(drawnProject('@s', project([], { 'items/a.yaml': text }))).bundle);
  const rename = (to, id) => (to === 'itemStats' && id === 'plus' ? 'edge' : id);
  fitState(gameWith(edited), state, { rename, outlines: {} });
  expect(state.hero.inventory[0].stats).toEqual({ edge: pluses[0], cursed: 0, age: 4, kills: 0 });
  const plain = gameWith('sword: { slot: weapon }\nclub: {}');
  fitState(plain, state);
  expect(step(plain, state, parseAction('use:sword'))[0].item.name).toBe('sword');
});

test.each(['use:sword.2', 'throw:sword.2:3:4', 'drop:a#b.10', 'sell:sword:1', 'sell:sword.2:1:7'])(
  'the action %s is read and printed',
  (word) => expect(printAction(parseAction(word))).toBe(word),
);

describe('check explains', () => {
  const errorsOf = (files) =>
    checked(drawnProject('@>', project([], files)))
      .problems.filter(({ severity }) => severity === 'error')
      .map(({ message }) => message);

  test.each([
    ['axe: { bonus: { damage: item.puls } }', 'No item has a stat "puls". Did you mean "plus"?'],
    ['axe: { bonus: { armor: 1d4 } }', 'has dice, which are not rolled here'],
    ['axe: { bonus: { armor: hero.gold } }', 'It cannot read "hero.gold"'],
    ['axe: { stats: { a: item.b, b: 1 } }', '"b" has not been rolled yet'],
    ['axe: { stats: { two words: 1 } }', 'A stat is one word'],
    ['axe: { rules: [{ on: use, do: [{ change: { stat: plus, slot: wepon } }] }] }', '"weapon"?'],
    [
      'axe: { rules: [{ on: use, do: [{ change: { stat: gold, slot: weapon } }] }] }',
      'No item has',
    ],
  ])('%s', (text, message) => {
    expect(errorsOf({ 'items/b.yaml': text })).toEqual([expect.stringContaining(message)]);
  });

  test('an item that is read where there is none', () => {
    expect(errorsOf({ 'monsters/b.yaml': 'orc: { damage: item.plus }' })).toEqual([
      expect.stringContaining("only in an item's own fields"),
    ]);
  });
});

test("an item's stat is renamed apart from the game's stat of that name", () => {
  const rules = '[{ on: use, do: [{ change: plus }, { change: { stat: plus, slot: hand } }] }]';
  const text = `axe: { slot: hand, stats: { plus: 1 }, bonus: { damage: plus + item.plus } }\noil: { rules: ${rules} }`;
  const written = drawnProject('@>', {
    files: { 'items/a.yaml': text },
    game: { stats: { plus: {} } },
  });
  const files = new Map(Object.entries(written).map(([path, one]) => [path, textFile(one)]));
  const { edits } = planRename(
    { files, ...checked(written) },
    { to: 'itemStats', id: 'plus' },
    'edge',
  );
  expect(edits.get('items/a.yaml').text).toBe(text.replace(/(?<=\{ |item\.|stat: )plus/g, 'edge'));
});
