import { expect, test } from 'vitest';
import { bundleOf } from '../../../tests/support/boards';
import { deepDelve } from '../../../tests/support/deep-delve';
import { PlayableGame } from './playable-game';

const playable = new PlayableGame(deepDelve.bundle);
const width = (value) => ({ path: 'generators.crypt.width', value });

test('choices that fit are kept', () => {
  const overrides = [width(60), { path: 'levels.depths.floors', value: 'endless' }];
  const choices = {
    name: 'Ada',
    seed: 7,
    difficulty: 'hard',
    overrides,
    from: { level: 'depths' },
  };
  expect(playable.fit(choices)).toEqual(choices);
});

test('choices that no longer fit fall back to defaults', () => {
  const overrides = [
    width(500),
    width(40.5),
    width('wide'),
    { path: 'monsters.gone.hp', value: 1 },
  ];
  const from = { level: 'gone', floor: 4 };
  expect(playable.fit({ name: ' ', seed: 7, difficulty: 'gone', overrides, from })).toEqual({
    name: 'Wanderer',
    seed: 7,
    difficulty: 'normal',
    overrides: [],
    from: { level: 'depths' },
  });
});

test('settings that are fine alone but leave no room together are refused', () => {
  const small = { path: 'generators.crypt.height', value: 20 };
  const crowd = { path: 'generators.crypt.monsters.count', value: 560 };
  const can = (...overrides) => playable.canGenerate({ difficulty: 'normal', overrides });
  expect([can(small), can(crowd), can(small, crowd)]).toEqual([true, true, false]);
});

test('a setting starts from the value that the difficulty gives', () => {
  const itemsOn = (difficulty) =>
    playable.settings(difficulty).find((s) => s.label === 'Items').value;
  expect(itemsOn('easy')).toBeGreaterThan(itemsOn('normal'));
});

test("a menu's words show the values that a new game starts with", () => {
  const text = { inventory: 'Bag of {hero.hp}' };
  const playable = new PlayableGame(bundleOf('@>', { text, heroes: { giant: { hp: 77 } } }));
  expect(playable.say('inventory')).toBe('Bag of 20');
  expect(playable.worded('{hero.maxHp} strong', 'giant')).toBe('77 strong');
});
