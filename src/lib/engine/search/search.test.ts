import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { ACTION_WORDS, anyActions, anyMix, playingMix } from '../../../../tests/support/mixes';
import { Random } from '../../model/random';
import { parseAction, printAction } from '../../play/actions';
import {
  decodeState,
  encodeState,
  fork,
  legalActions,
  openingsOf,
  outcomesOf,
  searchKey,
  step,
  viewOf,
} from '..';

// Each run tries every action in 25 states.
const numRuns = Math.ceil(Number(process.env.RUNS ?? 200) / 20);

/** Calls `check` in each state of a random play of a random game. */
const inEveryState = (check) =>
  fc.assert(
    fc.property(anyMix, anyActions, (mix, words) => {
      const { game, state } = playingMix(mix);
      for (const word of words) {
        check(game, state, parseAction(word));
        step(game, state, parseAction(word));
      }
    }),
    { numRuns },
  );

/** The state after an action, on luck that is the same every time. */
function after(game, state, action) {
  const next = fork(game, state);
  return { next, events: step(game, next, action, Random.stream('fixed')) };
}

const listed = ({ game, state }) => legalActions(game, state).map(printAction).join(' ');

test('a fork plays as a saved copy does, and leaves its original alone', () => {
  inEveryState((game, state, action) => {
    const saved = encodeState(state);
    const [forked, copied] = [fork(game, state), decodeState(saved)];
    expect(step(game, forked, action)).toEqual(step(game, copied, action));
    expect(encodeState(forked)).toBe(encodeState(copied));
    expect(encodeState(state)).toBe(saved);
  });
});

describe('legalActions', () => {
  test('lists nothing that is refused, and all that can be done in one step', () => {
    const tried = [
      ...ACTION_WORDS,
      'drop:gem',
      'throw:gem:3:1',
      'use:gem:1',
      'right+jump:1',
      'leave',
      'untimed',
    ]
      .map(parseAction)
      .filter(({ type, steps = 1 }) => type !== 'timing' && steps === 1);
    inEveryState((game, state) => {
      const results = legalActions(game, state).map((action) => after(game, state, action));
      const isRefused = ({ events }) => events[0]?.type === 'refused';
      // A status may take the turn over by luck, and an offer may hang on luck.
      const hopeless = legalActions(game, state).filter(
        (action, index) =>
          isRefused(results[index]) && [...outcomesOf(game, state, action)].every(isRefused),
      );
      expect(hopeless).toEqual([]);
      // Elsewhere one action may stand for several: leaving a talk and then walking, or a second's wait.
      const mode = state.modes.at(-1);
      if (mode.type === 'dialogue' || mode.type === 'scene' || mode.blow) return;
      const reached = [state, ...results.map(({ next }) => next)].map((one) =>
        searchKey(game, one),
      );
      for (const action of tried) {
        if (mode.type === 'side' && ['step', 'wait'].includes(action.type)) continue;
        const key = searchKey(game, after(game, state, action).next);
        expect(reached.includes(key), `${printAction(action)} in ${mode.type}`).toBe(true);
      }
    });
  });

  test('leaves out walls, and aims at each cell that can be hit', () => {
    const game = playing(bundleOf('#@.r.', { items: { rock: {} }, hero: { items: ['rock'] } }));
    expect(listed(game)).toBe('e wait throw:rock:2:0 throw:rock:3:0 drop:rock');
  });

  test('has a throw for a foe that can be hit only on the way to another cell', () => {
    const { game, state } = playing(
      bundleOf('@.... ..#r. .....', { items: { rock: {} }, hero: { items: ['rock'] } }),
    );
    const view = viewOf(game, state);
    const landings = legalActions(game, state).flatMap(({ aim }) =>
      aim ? view.landingOf(state.hero, aim) : [],
    );
    expect(landings.filter(({ x, y }) => x === 3 && y === 1)).toHaveLength(1);
  });

  test('leaves out a block that cannot move and a door that cannot be opened', () => {
    const legend = { b: { class: 'block' }, D: { class: 'door', key: 'key' } };
    expect(listed(playing(bundleOf('b@D', { legend, items: { key: {} } })))).toBe('wait');
  });

  test('has an action that lets a restarted floor catch up with the night', () => {
    const levels = [{ id: 'hall', map: 'hall', restart: true }];
    const legend = { c: { class: 'chest', when: ['day'] } };
    const game = playing(bundleOf('@c.', { legend, levels, daylight: { day: 2, night: 9 } }));
    expect(listed(game)).not.toContain('leave');
    game.play('wait wait wait restart');
    expect(listed(game)).toContain('leave');
  });

  test('gives the answers in a talk, and the orders in a battle', () => {
    const npcs = {
      sage: { dialogue: [{ say: 'Well?', choices: [{ text: 'Yes' }, { text: 'No' }] }] },
    };
    const game = playing(
      bundleOf('s@r', { npcs, legend: { s: { class: 'npc', ref: 'sage' } }, combat: 'battle' }),
    );
    game.play('w');
    expect(listed(game)).toBe('choose:1 choose:2 leave');
    game.play('e');
    expect(listed(game)).toBe('attack:1 defend wait flee timing:on');
  });
});

describe('searchKey', () => {
  const keyAfter = (actions, more) => {
    const { game, state, play } = playing(
      bundleOf('@.b...', { legend: { b: { class: 'block' } }, ...more }),
    );
    play(actions);
    return searchKey(game, state);
  };

  test('is the same wherever only the turn and the way there differ', () => {
    expect(keyAfter('e w wait')).toBe(keyAfter(''));
    expect(keyAfter('e e w w')).not.toBe(keyAfter(''));
  });

  test('comes round again although a monster that reappears has a new id', () => {
    const legend = { n: { class: 'monster', ref: 'rat', when: ['night'] } };
    const { game, state, play } = playing(
      bundleOf('@#n', { legend, daylight: { day: 2, night: 2 } }),
    );
    const keys = Array.from({ length: 20 }, () => (play('wait'), searchKey(game, state)));
    expect(new Set(keys).size).toBe(4);
  });

  test('holds the hour where there are nights', () => {
    const daylight = { day: 2, night: 1 };
    expect(keyAfter('wait', { daylight })).not.toBe(keyAfter('', { daylight }));
    expect(keyAfter('wait wait wait', { daylight })).toBe(keyAfter('', { daylight }));
  });

  test('holds the turn on a seed where an offer hangs on luck, which is otherwise listed', () => {
    const npcs = { sage: { dialogue: [{ say: 'Hi', if: [{ chance: { of: 0.5 } }] }] } };
    const legend = { s: { class: 'npc', ref: 'sage' } };
    const { game, state, play } = playing(bundleOf('@s', { npcs, legend }));
    const keys = () => [searchKey(game, state), searchKey(game, state, true)];
    const before = keys();
    play('wait');
    expect(keys().map((key, index) => key === before[index])).toEqual([true, false]);
    const said = [...outcomesOf(game, state, parseAction('e'))].map(({ events }) => events[0].type);
    expect(said).toEqual(['said', 'met']);
  });

  test('does not tell blocks apart, nor the order in which items were picked up', () => {
    const legend = {
      b: { class: 'block' },
      k: { class: 'item', ref: 'k' },
      j: { class: 'item', ref: 'j' },
    };
    const keyOf = (picture, actions) => {
      const { game, state, play } = playing(bundleOf(picture, { legend, items: { k: {}, j: {} } }));
      play(actions);
      return searchKey(game, state);
    };
    expect(keyOf('k@j', 'w pickup e e pickup w')).toBe(keyOf('k@j', 'e pickup w w pickup e'));
    const room = '..... .b... ..b.. ...@. .....';
    const { game, state } = playing(bundleOf(room, { legend }));
    const swapped = {
      ...state,
      floor: { ...state.floor, moved: { 7: { x: 2, y: 2 }, 13: { x: 1, y: 1 } } },
    };
    expect(searchKey(game, swapped)).toBe(searchKey(game, state));
  });

  test('leaves out a floor that cannot be come back to', () => {
    const keyOf = (bottom, actions) => {
      const legend = { b: { class: 'block' }, x: { class: 'exit', to: 'top' } };
      const { game, state, play } = playing(bundleOf({ top: '.b@>', bottom }, { legend }));
      play(actions);
      return searchKey(game, state);
    };
    expect(keyOf('@.', 'w e e')).toBe(keyOf('@.', 'e'));
    expect(keyOf('@x', 'w e e')).not.toBe(keyOf('@x', 'e'));
  });

  test('is equal only for states that go on alike', () => {
    const seen = new WeakMap();
    inEveryState((game, state) => {
      const future = legalActions(game, state).map((action) => [
        { ...action, trader: undefined },
        searchKey(game, after(game, state, action).next),
      ]);
      const futures = seen.get(game) ?? seen.set(game, new Map()).get(game);
      const key = searchKey(game, state);
      expect(future).toEqual(futures.get(key) ?? future);
      futures.set(key, future);
    });
  });
});

describe('outcomesOf', () => {
  test('gives the exact odds of a blow', () => {
    const monsters = { rat: { hp: 9, behavior: [] } };
    const { game, state } = playing(
      bundleOf('@r', { monsters, hero: { damage: '2d2', accuracy: 0.75 } }),
    );
    const odds = {};
    expect([...outcomesOf(game, state, parseAction('e'))]).toHaveLength(4);
    for (const { state: next, chance } of outcomesOf(game, state, parseAction('e'))) {
      const { wounds } = next.floor.creatures[0];
      odds[wounds] = (odds[wounds] ?? 0) + chance;
    }
    expect(odds).toEqual({ 0: 0.25, 2: 0.1875, 3: 0.375, 4: 0.1875 });
  });

  test('holds what really happens, with chances that add up to 1', () => {
    const MOST = 200;
    inEveryState((game, state, action) => {
      if (action.type === 'hold') return;
      const outcomes = [];
      for (const { state: next, chance, events } of outcomesOf(game, state, action)) {
        // Rules that set one another off until they are cut short take too long to play again and again.
        if (events.some(({ type }) => type === 'rulesCut')) return;
        if (outcomes.push({ key: searchKey(game, next), chance }) > MOST) return;
      }
      expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
      const real = fork(game, state);
      step(game, real, action);
      expect(outcomes.map(({ key }) => key)).toContain(searchKey(game, real));
    });
  });
});

test('openingsOf lists the luck of a `when`, which then stays as it fell', () => {
  const legend = { c: { class: 'chest', when: [{ chance: { of: 0.5 } }] } };
  const { game } = playing(bundleOf('@.c', { legend }));
  const absentAfterWaiting = (state) =>
    [...outcomesOf(game, state, parseAction('wait'))].map(({ state }) => state.floor.absent);
  expect([...openingsOf(game, 1)].map(absentAfterWaiting)).toEqual([[[]], [['3']]]);
});
