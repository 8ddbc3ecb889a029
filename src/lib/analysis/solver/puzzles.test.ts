import { describe, expect, test } from 'vitest';
import { playing } from '../../../../tests/support/boards';
import { crateGame } from '../../../../tests/support/crates';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { cheapestAssignment, NO_PAIR } from './states/assignment';
import { prove } from './prove';

const ROOM = ['#######', '#  .  #', '# $ $ #', '#@ #. #', '#     #', '#######'];

const LEGEND = {
  b: { class: 'block' },
  _: { class: 'plate', opens: 'gate' },
  G: { class: 'door', name: 'gate', sealed: true },
  l: { class: 'lever', opens: 'gate' },
  k: { class: 'item', ref: 'key' },
  D: { class: 'door', key: 'key' },
  i: { terrain: 'ice' },
};

const FILES = {
  'items/a.yaml': 'key:',
  'terrain/a.yaml': 'ice: { rules: [{ on: enter, do: [push] }] }',
};

function proved(picture, { legend, files, ...game } = {}) {
  const project = {
    legend: { ...LEGEND, ...legend },
    files: { ...FILES, ...files },
    game: { diagonals: false, ...game },
  };
  const { bundle } = checked(drawnProject(picture, project));
  return { bundle, ...prove({ bundle, budget: 1 }) };
}

describe('a crate puzzle', () => {
  test('is solved in the fewest turns, and has no dead end if it can be restarted', () => {
    const bundle = crateGame(ROOM);
    const { actions, turns, shortest, deadEnds, doubt } = prove({ bundle });
    expect(playing(bundle).play(actions)).toMatchObject({ outcome: 'won', turn: turns });
    expect([turns, shortest, deadEnds, doubt]).toEqual([11, true, [], undefined]);
  });

  test('without restart is told its shortest dead end alone, and is offered restart', () => {
    const { deadEnds, repairs } = prove({ bundle: crateGame(ROOM, false) });
    expect(deadEnds).toMatchObject([
      { turns: 4, text: expect.stringMatching(/^If you push the block/) },
    ]);
    expect(repairs[0].set).toEqual({ 'levels.one.restart': true });
  });

  test.each([
    [
      ['#####', '#$ .#', '#@  #', '#####'],
      'The block at 1, 1 in one is jammed: no push gets it onto a plate.',
    ],
    [['######', '#@$..#', '######'], 'One has more plates to hold down than blocks.'],
    [
      ['########', '#@$ $..#', '########'],
      'The blocks in one jam: no order of pushes gets one onto every plate.',
    ],
  ])('that cannot be solved says why: %j', (lines, text) => {
    expect(prove({ bundle: crateGame(lines) })).toMatchObject({
      verdict: 'unwinnable',
      cause: { text },
    });
  });

  test('is not given up for a block in a corner if a rule digs, or wins another way', () => {
    const legend = { _: { class: 'plate', flag: 'done', blocksOnly: true } };
    const rules = [{ on: 'turn', if: [{ flag: 'done' }], do: ['win'] }];
    const picture = '.#b._ ..@..';
    const digging = {
      'items/a.yaml':
        'key:\npick: { rules: [{ on: use, do: [{ tiles: { range: 1, digs: true } }] }] }',
    };
    expect([
      proved(picture, { legend, rules }).verdict,
      proved(picture, { legend, rules, files: digging, hero: { items: ['pick'] } }).verdict,
      proved('.#b._ ..@.>', { legend, rules }).verdict,
    ]).toEqual(['unwinnable', 'winnable', 'winnable']);
  });
});

test('the cheapest assignment gives each plate a block of its own', () => {
  expect(cheapestAssignment(Int32Array.of(1, 2, 1, 9), 2, 2)).toBe(3);
  expect(cheapestAssignment(Int32Array.of(1, NO_PAIR, 1, NO_PAIR), 2, 2)).toBeGreaterThanOrEqual(
    NO_PAIR,
  );
});

test('a block that plugs the only way is a dead end', () => {
  expect(proved('@b..> ...##').deadEnds).toMatchObject([{ actions: 'e' }]);
});

test('ice that always carries the hero past the stairs is named', () => {
  expect(proved('@iii. ##>##').cause.text).toBe(
    'The hero can never stop at the stairs at 2, 1 in hall: the ice always carries it elsewhere.',
  );
});

describe('what can be skipped', () => {
  const skipped = (...given) => {
    const { skippable, bundle } = proved(...given);
    for (const { win } of skippable) expect(playing(bundle).play(win.actions).outcome).toBe('won');
    return skippable.map(({ class: name, place }) => `${name} ${place.x}`);
  };

  test('is nothing where all is needed', () => {
    expect(skipped('lk@DG>')).toEqual([]);
  });

  test('is each of two ways, though the shortest win takes one of them', () => {
    expect(skipped('l@G> k.D.')).toEqual(['lever 0', 'door 2', 'door 2']);
  });

  test('is not a plate that takes the hero away before it is down', () => {
    const t = { class: 'plate', rules: [{ on: 'enter', do: [{ teleport: { at: 'far' } }] }] };
    expect(skipped('@t#f>', { legend: { t, f: { class: 'area', name: 'far' } } })).toEqual([]);
  });

  test('is a boss that can be walked round', () => {
    const content = {
      legend: { B: { class: 'monster', ref: 'ogre' } },
      files: { 'monsters/a.yaml': 'ogre: { boss: true, hp: 1, behavior: [] }' },
    };
    expect([skipped('@B> .#. ...', content), skipped('@B>', content)]).toEqual([['monster 1'], []]);
  });
});
