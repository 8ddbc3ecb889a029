import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { DIRECTIONS } from '../../grid/directions';
import { parseAction } from '../../play/actions';
import { hashState } from '../../play/fingerprint';
import { reportOn } from '../../play/report';
import { startGame, step } from '../core/step';
import { Game } from '..';
import { decodeState, encodeState } from './encoding';
import { reconcile } from './fit/reconcile';

test('saving and loading at any turn changes nothing that follows', () => {
  const items = Object.keys(deepDelve.bundle.definitions.items);
  const overrides = [
    { path: 'hero', value: { items, hp: 300 } },
    { path: 'generators.crypt', value: { width: 12, height: 11, growth: { width: 0, height: 0 } } },
    { path: 'generators.crypt', value: { safeRadius: 0, vaults: { count: 0, always: [] } } },
    { path: 'generators.crypt.trends.0.perFloor', value: 0 },
  ];
  const [game, reopened] = [0, 1].map(() => new Game(deepDelve.bundle, { overrides }));
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...DIRECTIONS, 'wait', 'pickup') },
    fc.constantFrom(...items.flatMap((item) => [`use:${item}`, `drop:${item}`])),
  );
  const moves = fc.array(fc.tuple(word, fc.boolean()), { minLength: 30, maxLength: 80 });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), moves, (seed, floor, moves) => {
      const straight = startGame(game, seed, { level: 'depths', floor });
      let resumed = startGame(reopened, seed, { level: 'depths', floor });
      for (const [word, isSaved] of moves) {
        if (isSaved) reconcile((resumed = decodeState(encodeState(resumed))), reopened);
        const action = parseAction(word);
        expect(step(reopened, resumed, action)).toEqual(step(game, straight, action));
      }
      expect(hashState(resumed)).toBe(hashState(straight));
    }),
    { numRuns: 60 },
  );
});

test('the hash tells seeds and turns apart', () => {
  const hashOf = (seed, actions) => playing(deepDelve.bundle, { seed }).play(actions).hash;
  expect(new Set([hashOf(1, ''), hashOf(1, ''), hashOf(2, ''), hashOf(1, 'wait')]).size).toBe(3);
});

test.each([
  ['{"format":1,', 'damaged'],
  ['[]', 'damaged'],
  ['{"format":99}', 'newer'],
])('the state %s is refused as %s', (text, reason) => {
  expect(() => decodeState(text)).toThrow(reason);
});

describe('after the content has changed', () => {
  const before = {
    monsters: { rat: { hp: 5 } },
    items: { hat: { slot: 'head' } },
    hero: { wears: ['hat'] },
  };

  function resumed(pictures, content) {
    const { state, play } = playing(bundleOf('.@r.', before));
    play('e e');
    const game = new Game(bundleOf(pictures, { ...before, ...content }));
    const lost = reconcile(state, game);
    return { lost, ...reportOn(game, state, []) };
  }

  test('wounds carry over to new hit points, and kill nobody', () => {
    expect(resumed('.@r.', { monsters: { rat: { hp: 50 } } }).monsters[0].hp).toBe(48);
    const weak = resumed('.@r.', { monsters: { rat: {} }, hero: { hp: 1 } });
    expect(weak).toMatchObject({ hero: { hp: 1 }, monsters: [{ hp: 1 }] });
  });

  test('what is no longer defined is removed and named', () => {
    expect(resumed('.@..', { monsters: {}, items: {}, hero: {} })).toMatchObject({
      lost: ['items.hat', 'monsters.rat'],
      hero: { items: [], equipped: [] },
      monsters: [],
    });
  });

  test('those who are walled in move to free cells', () => {
    expect(resumed('@##.', {})).toMatchObject({ hero: { x: 0 }, monsters: [{ x: 3 }] });
  });

  test("a game cannot go on without the hero's level", () => {
    expect(() => resumed({ other: '@.' }, {})).toThrow('levelGone');
  });
});
