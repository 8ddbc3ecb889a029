import { describe, expect, test } from 'vitest';
import { proved, textsOf } from '../../../../tests/support/proved';

describe('dead ends', () => {
  const deadEndsOf = (...given) => {
    const { verdict, deadEnds, doubt } = proved(...given);
    expect([verdict, doubt]).toEqual(['winnable', undefined]);
    return textsOf(deadEnds);
  };

  test('trading away the only key', () => {
    const npcs = { n: { trades: [{ takes: ['red-key'], gives: ['gem'] }] } };
    expect(deadEndsOf('nk@R>', { npcs })).toEqual([
      'If you trade with the n at 0, 0 in hall, giving up the red key for the gem, the game can no longer be won. The red door at 3, 0 in hall needs the red key, and there is none left to get.',
    ]);
  });

  test('only the steps that lead to it are told, and the last names its price', () => {
    const npcs = {
      n: {
        trades: [
          { costs: { coins: 1 }, gives: ['gem'] },
          { costs: { coins: 2 }, gives: ['red-key'] },
        ],
      },
    };
    const [{ steps }] = proved('nb$$@BR>', { npcs }).deadEnds;
    expect(textsOf(steps)).toEqual([
      expect.stringMatching(/^Pick up the coin/),
      'Trade with the n at 0, 0 in hall, giving up 1 coins for the gem.',
    ]);
  });

  test('a step stays if the game would be lost sooner without it', () => {
    const npcs = { n: { trades: [{ takes: ['red-key'], gives: ['gem'] }] } };
    const { deadEnds } = proved({ top: 'b.@.>', bottom: 'nk@BR>' }, { npcs });
    expect(deadEnds.map(({ steps }) => steps.map(({ title }) => title))).toEqual([
      ['Take the stairs to bottom'],
      [
        'Pick up the blue key',
        'Take the stairs to bottom',
        'Pick up the red key',
        'Trade with the n',
      ],
    ]);
  });

  test('spending coins that are needed later, unless there are enough', () => {
    const npcs = {
      n: {
        trades: [
          { costs: { coins: 1 }, gives: ['gem'] },
          { costs: { coins: 2 }, gives: ['red-key'] },
        ],
      },
    };
    expect(deadEndsOf('n$$@R>', { npcs })).toHaveLength(1);
    expect(deadEndsOf(`n${'$'.repeat(20)}@R>`, { npcs })).toEqual([]);
  });

  test('one-way stairs without the key, with the steps that lead there', () => {
    const { deadEnds } = proved({ top: 'k.@.>', bottom: '@R>' });
    expect(deadEnds).toMatchObject([{ actions: 'e e', place: { level: 'top', x: 4 } }]);
    expect(deadEndsOf({ top: 'k.@R>', bottom: '@R>' })).toEqual([]);
  });

  test('going where only a key that was left behind leads back from', () => {
    const legend = {
      1: { class: 'exit', to: 'one' },
      2: { class: 'exit', to: 'two' },
      g: { class: 'goal' },
    };
    expect(deadEndsOf({ one: 'gk@2', two: '@R1' }, { legend })).toEqual([
      expect.stringMatching(/^If you take the exit at 3, 0 in one to two, /),
    ]);
    expect(deadEndsOf({ one: 'g@R2 k###', two: '@R1' }, { legend })).toEqual([]);
    // The way there takes one key, and the way back another.
    expect(deadEndsOf({ one: 'gbk@B2', two: '@R1' }, { legend })).toHaveLength(1);
  });

  test('shutting a door while standing in it, and stepping out on the wrong side', () => {
    const legend = {
      S: { class: 'door', name: 'gate', sealed: true },
      l: { class: 'lever', opens: 'gate' },
    };
    expect(deadEndsOf('>@S.. #l###', { legend })).toHaveLength(1);
  });

  test('a needed item that drops only by chance, whatever the luck of the seed', () => {
    const proofs = [1, 2, 3, 4, 5, 6].map((seed) =>
      proved('r.@R>', { seed, monsters: { rat: { drops: [{ item: 'red-key', chance: 0.5 }] } } }),
    );
    expect(proofs.map(({ verdict }) => verdict)).toEqual(Array(6).fill('winnable'));
    expect(new Set(proofs.map(({ needsLuck }) => needsLuck))).toEqual(new Set([true, false]));
    for (const { deadEnds } of proofs)
      expect(deadEnds[0].text).toMatch(
        /^If you beat the rat .*, and luck is bad, .* needs the red key/,
      );
  });
});

test('a dead end names who still needs what was spent, though a rule seems to give it again', () => {
  const gift = {
    if: [{ not: { of: [{ flag: { name: 'given' } }] } }],
    say: 'Here',
    do: [{ give: { item: 'gem' } }, { flag: { name: 'given' } }],
  };
  const npcs = {
    n: { dialogue: [gift], trades: [{ takes: ['gem'], gives: ['coin'] }] },
    smith: { trades: [{ takes: ['gem'], gives: ['red-key'] }] },
  };
  const legend = { s: { class: 'npc', ref: 'smith' } };
  expect(textsOf(proved('n.@R> ##s##', { npcs, legend }).deadEnds)).toEqual([
    expect.stringMatching(
      /^If you trade with the n .* The smith at 2, 1 in hall still needs the gem\.$/,
    ),
  ]);
});

test.each([
  ['has charges', { charges: 3, rules: [{ on: 'use', do: [{ heal: 1 }] }] }, 'use up'],
  ['is aimed', { range: 3, rules: [{ on: 'use', do: [{ damage: 1 }] }] }, 'use up'],
  ['breaks where it lands', { rules: [{ on: 'land', do: [{ damage: 1 }] }] }, 'throw'],
])('spending a needed item that %s is a dead end', (_, key, verb) => {
  expect(textsOf(proved('k@R>', { items: { 'red-key': key } }).deadEnds)).toEqual([
    expect.stringContaining(`If you ${verb} the red key, the game can no longer be won.`),
  ]);
});

test('using up a wand is no dead end if that does its job', () => {
  const gem = { charges: 3, rules: [{ on: 'use', do: [{ open: { door: 'gate' } }] }] };
  const legend = { S: { class: 'door', name: 'gate', sealed: true } };
  const proof = proved('@S>', { legend, items: { gem }, hero: { items: ['gem'] } });
  expect([proof.verdict, proof.deadEnds, proof.doubt]).toEqual(['winnable', [], undefined]);
});

test('it is a dead end if whoever has the key may vanish', () => {
  const leaving = { on: 'turn', if: [{ chance: { of: 0.1 } }], do: ['vanish'] };
  const monsters = { rat: { drops: ['red-key'], rules: [leaving] } };
  expect(proved('r@R>', { monsters }).deadEnds[0].text).toContain('luck is bad');
  const { deadEnds, doubt } = proved('r@kR>', { monsters });
  expect([deadEnds, doubt]).toEqual([[], undefined]);
});

describe('a game against the clock', () => {
  const timed = (by, limit) =>
    proved('@..g', {
      legend: { g: { class: 'goal', when: [{ counter: { name: 'clock', ...limit } }] } },
      rules: [{ on: 'turn', do: [{ count: { name: 'clock', by } }] }],
    });

  test('is lost by taking too long, which is told once', () => {
    expect(timed(1, { max: 10 }).deadEnds).toMatchObject([
      {
        text: expect.stringMatching(/^If you (wait|take) too long, .* depends on the flag "clock"/),
        turns: 9,
      },
    ]);
  });

  test('stays within the budget if its clock never settles', () => {
    expect(timed(-1, { min: -30 })).toMatchObject({
      verdict: 'winnable',
      doubt: { text: expect.stringContaining('too many') },
    });
  });
});
