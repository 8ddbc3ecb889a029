import { expect, test } from 'vitest';
import { decodeState, encodeState, footprintOf, outcomesOf, searchKey, step } from '..';
import { drawnProject, playingDrawn } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { sentenceOf } from '../../play/sentence';

const projectOf = (monsters, { items = {}, ...game } = {}) => ({
  legend: Object.fromEntries(Object.keys(monsters).map((ref) => [ref, { class: 'monster', ref }])),
  files: { 'monsters/all.yaml': JSON.stringify(monsters), 'items/all.yaml': JSON.stringify(items) },
  game: { ...game, hero: { hp: 100, damage: 1, ...game.hero } },
  mayWarn: true,
});

const begin = (picture, monsters, game) => playingDrawn(picture, projectOf(monsters, game));
const lostIn = ({ play }, actions) => 100 - play(actions).hero.hp;
const hpOf = ({ monsters }) => monsters.map(({ hp }) => hp);
const BITER = { hp: 50, damage: 1, behavior: ['attack'] };

test.each([
  [2, 100, 4],
  [0.5, 100, 15],
  [2, 200, 8],
])('a blow with a time of %d at speed %d lands %d times in 8 turns', (time, speed, blows) => {
  const playing = begin('@o', { o: { ...BITER, speed, behavior: [{ attack: { time } }] } });
  expect(lostIn(playing, 'wait '.repeat(8))).toBe(blows);
});

test('a slow weapon slows only blows, and haste makes up for it', () => {
  const items = { maul: { slot: 'hand', time: 2 }, boots: { slot: 'feet', bonus: { speed: 100 } } };
  const wearing = (...wears) => begin('.@o', { o: BITER }, { items, hero: { wears } });
  expect(lostIn(wearing('maul'), 'e e')).toBe(4);
  expect(lostIn(wearing('maul'), 'wait wait')).toBe(2);
  expect(lostIn(wearing('maul', 'boots'), 'e e')).toBe(2);
});

test('an ability takes its own time', () => {
  const abilities = [{ id: 'jab', time: 0.5, do: [{ flag: 'f' }] }];
  const playing = begin('@o', { o: BITER }, { hero: { abilities } });
  expect(lostIn(playing, 'ability:jab '.repeat(4))).toBe(2);
});

const HEAL = { amount: 4, to: 'friends', where: [{ hp: { below: 0.5 } }], pick: 1 };

test('`where` asks about each target, and a search lists whom `pick` can take', () => {
  const { game, state } = begin('@#maaa', {
    m: { rules: [{ on: 'turn', do: [{ heal: HEAL }] }], behavior: [] },
    a: { hp: 10, behavior: [] },
  });
  [0, 8, 2, 7].forEach((wounds, index) =>
    Object.assign(state.floor.creatures[index], { wounds, awake: true }),
  );
  const outcomes = [...outcomesOf(game, state, { type: 'wait' })];
  expect(
    outcomes.map((one) => [one.chance, ...one.state.floor.creatures.map(({ wounds }) => wounds)]),
  ).toEqual([
    [0.5, 0, 4, 2, 7],
    [0.5, 0, 8, 2, 3],
  ]);
  expect(footprintOf(game.content.monsters.m).needs).toEqual(
    expect.arrayContaining([
      { what: 'luck' },
      expect.objectContaining({ what: 'hp', of: 'friends', isTested: true }),
    ]),
  );
});

test('`once` in a `where` is spent only on whoever is picked', () => {
  const damage = { to: 'foes', where: ['once'], pick: 1 };
  const { play } = begin(
    '@aaa',
    { a: { hp: 5, behavior: [] } },
    { hero: { abilities: [{ id: 'zap', do: [{ damage }] }] } },
  );
  expect(hpOf(play('ability:zap')).sort()).toEqual([4, 5, 5]);
  expect(hpOf(play('ability:zap '.repeat(4)))).toEqual([4, 4, 4]);
});

const CONJURER = {
  hp: 1,
  behavior: [],
  rules: [
    { on: 'start', do: [{ summon: 'i' }] },
    { on: 'death', do: [{ damage: { amount: 99, to: 'followers' } }] },
  ],
};

test('followers fall with their own leader, also after a save', () => {
  const { game, state } = begin('@c.....c.', { c: CONJURER, i: { behavior: [] } });
  const loaded = decodeState(encodeState(state));
  const swapped = decodeState(encodeState(state));
  const [, , first, second] = swapped.floor.creatures;
  [first.leader, second.leader] = [second.leader, first.leader];
  expect(searchKey(game, swapped)).not.toBe(searchKey(game, loaded));
  step(game, loaded, { type: 'step', direction: 'e' });
  expect(loaded.floor.creatures.map(({ ref, x }) => [ref, x > 4])).toEqual([
    ['c', true],
    ['i', true],
  ]);
});

test('a follower can reach its leader, and so can one that it splits off', () => {
  const { play } = begin('.c... ..@..', {
    c: { hp: 9, behavior: [], rules: [CONJURER.rules[0]] },
    i: {
      hp: 4,
      behavior: [],
      rules: [{ on: 'start', do: [{ damage: { to: 'leader' } }, 'split'] }],
    },
  });
  const [leader, ...followers] = hpOf(play());
  expect(followers.length).toBeGreaterThan(1);
  expect(leader).toBe(9 - followers.length);
});

test('a party follows the monster that it came with', () => {
  const c = { hp: 1, party: ['i', 'i'], rules: [CONJURER.rules[1]] };
  const { play, world } = begin('@c', { c, i: { hp: 50 } }, { combat: 'battle' });
  play('e');
  expect(world().floor.creatures).toHaveLength(3);
  play('attack:1');
  expect(world().floor.creatures).toEqual([]);
});

test('each reads as a sentence', () => {
  expect(sentenceOf('effect', { heal: HEAL })).toBe(
    'heal all friends within 8 (each as self: if the hit points of self are below 50%; 1 at random) by 4',
  );
  expect(sentenceOf('behavior', { chase: { time: 2 } })).toMatch(/, taking 200% of a turn$/);
});

test('check lets a `where` ask about the other, and places a time that does nothing', () => {
  const where = [{ hp: { who: 'other' } }];
  const monsters = { m: { rules: [{ on: 'turn', do: [{ heal: { to: 'friends', where } }] }] } };
  const project = projectOf(monsters, { items: { gem: { time: 2 } }, hero: { items: ['gem'] } });
  expect(checked(drawnProject('@m>', project)).problems).toMatchObject([
    { file: 'items/all.yaml', message: expect.stringContaining('"slot"') },
  ]);
});
