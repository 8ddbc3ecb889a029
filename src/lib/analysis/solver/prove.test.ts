import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { prove } from './prove';

const LEGEND = {
  k: { class: 'item', ref: 'red-key' },
  R: { class: 'door', key: 'red-key' },
  b: { class: 'item', ref: 'blue-key' },
  B: { class: 'door', key: 'blue-key' },
  n: { class: 'npc', ref: 'n' },
  $: { class: 'item', ref: 'coin' },
};

const ITEMS = { 'red-key': {}, 'blue-key': {}, gem: {}, coin: { worth: { coins: 1 } } };

function proved(pictures, { legend, items, seed, invulnerable, ...content } = {}) {
  const bundle = bundleOf(pictures, {
    legend: { ...LEGEND, ...legend },
    items: { ...ITEMS, ...items },
    stats: { coins: {} },
    ...content,
  });
  const proof = prove({ bundle, seed, invulnerable, budget: 1 });
  const outcomeOf = (options) =>
    playing(bundle, { seed: proof.seed, ...options }).play(proof.actions).outcome;
  if (proof.verdict === 'winnable')
    expect([outcomeOf({ invulnerable }), outcomeOf({ invulnerable: true })]).toEqual([
      'won',
      'won',
    ]);
  return proof;
}

const textsOf = (list) => list.map(({ text }) => text);

describe('a game that cannot be won names its root cause', () => {
  test.each([
    ['@.R.k.>', {}, 'The red key is behind the red door at 2, 0 in hall.', 2],
    ['k@RBb.>', {}, 'The blue key is behind the blue door at 3, 0 in hall.', 3],
    ['k#@R.>', {}, 'The red key at 0, 0 in hall cannot be reached: it is walled off.', 0],
    ['.@R.>', {}, 'The red door at 2, 0 in hall needs the red key, and nothing gives that.', 2],
    ['@n.>', { npcs: { n: {} } }, 'The n at 1, 0 in hall blocks the only way to the stairs.', 1],
    [
      'n@R>',
      { npcs: { n: { trades: [{ takes: ['gem'], gives: ['red-key'] }] } } },
      'The n at 0, 0 in hall needs the gem, and nothing gives that.',
      0,
    ],
    [
      'n@R>',
      { npcs: { n: { trades: [{ takes: ['red-key'], gives: ['red-key', 'gem'] }] } } },
      'The n at 0, 0 in hall asks for the red key, which can only be had by way of it.',
      0,
    ],
    [
      '@r.>',
      { hero: { damage: 0 }, monsters: { rat: { behavior: [] } } },
      'The hero cannot beat the rat at 1, 0 in hall, which bars the way to the stairs at 3, 0 in hall.',
      1,
    ],
    [
      'k@UU>',
      { legend: { U: { class: 'door', key: 'red-key', consumes: true } } },
      'There are too few keys for the doors that use them up, such as the red door at 3, 0 in hall.',
      3,
    ],
    [
      'r@R>',
      { hero: { damage: 0 }, monsters: { rat: { drops: ['red-key'] } } },
      'The hero cannot hurt the rat at 0, 0 in hall.',
      0,
    ],
  ])('%s', (picture, content, text, x) => {
    expect(proved(picture, content)).toMatchObject({
      verdict: 'unwinnable',
      cause: { text, place: { level: 'hall', x, y: 0 } },
    });
  });
});

test.each([
  ['@#>', 'The stairs to road at 2, 0 in top cannot be reached: they are walled off.'],
  ['@..', 'Nothing leads to road: top has no stairs, and no exit goes there.'],
])('the cause is in the level that stops the hero, and not in the last: %s', (top, text) => {
  expect(proved({ top, road: '@>', pad: '@>' }).cause).toMatchObject({
    text,
    place: { level: 'top' },
  });
});

test('a trail goes all the way onto the stairs', () => {
  const [{ trail }] = proved({ top: '@.>', bottom: '@>' }).steps;
  expect(trail.map(({ level, x }) => `${level} ${x}`).join()).toBe('top 0,top 1,top 2,bottom 0');
});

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

test('dialogue, flags and a guard who steps aside are followed', () => {
  const npcs = {
    n: {
      dialogue: [
        {
          say: 'Hi',
          choices: [{ text: 'No' }, { text: 'Please', do: [{ flag: { name: 'pass' } }] }],
        },
      ],
    },
    guard: { dialogue: [{ if: [{ flag: { name: 'pass' } }], say: 'Go', do: ['vanish'] }] },
  };
  const { steps, deadEnds, doubt } = proved('n@.G>', {
    npcs,
    legend: { G: { class: 'npc', ref: 'guard' } },
  });
  expect(textsOf(steps)).toEqual([
    'Talk to the n at 0, 0 in hall, answering “Please”, for the flag "pass".',
    'Talk to the guard at 3, 0 in hall.',
    'Take the stairs at 4, 0 in hall. That wins the game.',
  ]);
  expect([steps.map(({ after }) => after), deadEnds, doubt]).toEqual([
    [[], [0], [1]],
    [],
    undefined,
  ]);
});

test('a walkthrough names what a lever opens, and each door once', () => {
  const legend = {
    S: { class: 'door', name: 'gate', sealed: true },
    l: { class: 'lever', opens: 'gate' },
    g: { class: 'goal', needs: ['red-key', 'blue-key'] },
    2: { class: 'exit', to: 'road' },
    3: { class: 'exit', to: 'pad' },
  };
  const { steps } = proved({ cell: 'l@Sk2', road: '@3', pad: '@bg' }, { legend });
  expect(textsOf(steps).slice(0, 2)).toEqual([
    'Pull the lever at 0, 0 in cell, which opens the door "gate".',
    'Go through the door "gate", and pick up the red key at 3, 0 in cell.',
  ]);
});

test('a walkthrough buys nothing needless, and gathers only the coins that it takes', () => {
  const trades = [
    { costs: { coins: 2 }, gives: ['red-key'] },
    {
      costs: { coins: 1 },
      gives: ['blue-key'],
      if: [{ not: { of: [{ carries: { item: 'blue-key' } }] } }],
    },
    { costs: { coins: 1 }, gives: ['gem'], repeat: true },
  ];
  const { steps } = proved('n$$$$$$$@R>', { npcs: { n: { trades } } });
  expect(textsOf(steps)).toEqual([
    expect.stringMatching(/^Pick up the coin/),
    expect.stringMatching(/^Pick up the coin/),
    expect.stringMatching(/for the red key\.$/),
    expect.stringMatching(/That wins the game/),
  ]);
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

test('a stolen key is won back, and a monster is met wherever it has walked to', () => {
  const rat = { hp: 3, rules: [{ on: 'hit', do: [{ steal: {} }] }] };
  expect(proved('k@.r.R>', { monsters: { rat } }).verdict).toBe('winnable');
  expect(proved('r..@R>', { monsters: { rat: { drops: ['red-key'] } } }).verdict).toBe('winnable');
});

describe('a monster that heals faster than bare hands hurt', () => {
  const content = {
    hero: { damage: 1, accuracy: 1 },
    legend: { s: { class: 'item', ref: 'sword' } },
    items: { sword: { slot: 'hand', bonus: { damage: 9 } } },
    monsters: { rat: { hp: 8, behavior: [], rules: [{ on: 'turn', do: [{ heal: 5 }] }] } },
  };

  test('is walked round', () => {
    expect(proved('@.r.> .###. .....', content).verdict).toBe('winnable');
  });

  test('is beaten with a weapon that lies about', () => {
    expect(proved('s.@.r.>', content).actions).toContain('use:sword');
  });

  test('is named if it bars the only way', () => {
    expect(proved('@.r.>', content)).toMatchObject({
      verdict: 'unwinnable',
      cause: { text: expect.stringMatching(/^The hero cannot beat the rat at 2, 0/) },
    });
  });
});

test('a wall is dug through with what digs', () => {
  const items = { gem: { rules: [{ on: 'use', do: [{ tiles: { range: 1, digs: true } }] }] } };
  expect(proved('@#>', { items, hero: { items: ['gem'] } }).actions).toBe('use:gem e e');
});

test('past its budget it is unknown, and tells how far it got', () => {
  const bundle = bundleOf(
    { top: 'k@R>', bottom: `b${'.'.repeat(60)}@B>` },
    { legend: LEGEND, items: ITEMS },
  );
  expect(prove({ bundle, budget: 0.002 })).toMatchObject({
    verdict: 'unknown',
    isCutShort: true,
    cause: { text: expect.stringMatching(/ran out of its budget .* as far as bottom/) },
    actions: expect.stringMatching(/^w pickup e e e/),
  });
});

test('an endless game is endless, and not broken', () => {
  const { bundle } = checked({
    'game.yaml': 'format: 1\ntitle: T\nlevels: [{ id: pit, generator: crypt, floors: endless }]',
  });
  expect(prove({ bundle })).toMatchObject({
    isEndless: true,
    deadEnds: [],
    cause: { text: expect.stringContaining('endless by design') },
  });
});

test('what can never be reached or obtained is listed', () => {
  const npcs = { n: { trades: [{ takes: ['gem'], gives: ['coin', 'red-key'] }] } };
  const legend = { g: { class: 'goal' } };
  expect(textsOf(proved({ hall: 'b#n@g', attic: '@g' }, { npcs, legend }).unreachable)).toEqual([
    'The blue key at 0, 0 in hall can never be reached.',
    'Trade 1 of the n at 2, 0 in hall can never be made.',
    'No way leads to attic.',
    'The red key can never be obtained.',
  ]);
});

describe('in a side view', () => {
  const provedFromSide = (picture) => {
    const { bundle } = checked(
      drawnProject(`${'.'.repeat(picture.indexOf(' '))} `.repeat(5) + picture, {
        game: { movement: 'side', combat: 'battle' },
      }),
    );
    return prove({ bundle, budget: 1 });
  };

  test('a ledge is climbed if a jump reaches it, and is named if none does', () => {
    const ledge = (height) => `......>. ${'....#### '.repeat(height - 1)} .@..#### ########`;
    expect(provedFromSide(ledge(3))).toMatchObject({ verdict: 'winnable', deadEnds: [] });
    expect(provedFromSide(ledge(5))).toMatchObject({
      verdict: 'unwinnable',
      cause: { text: expect.stringContaining('no jump gets there'), place: { x: 3, y: 10 } },
    });
  });

  test('a gap is jumped unless it is too wide', () => {
    const gap = (width) => `.@${'.'.repeat(width + 3)}>. ###${'.'.repeat(width)}####`;
    expect([4, 12].map((width) => provedFromSide(gap(width)).verdict)).toEqual([
      'winnable',
      'unwinnable',
    ]);
  });

  test('a hole too deep to jump out of is a dead end', () => {
    expect(provedFromSide(`.@.....>. ${'###..#### '.repeat(6)} #########`).deadEnds).toHaveLength(
      1,
    );
  });
});

describe('a win by uncommon means is found', () => {
  const wins = (picture, content, actions) =>
    playing(bundleOf(picture, { legend: LEGEND, ...content })).play(actions).outcome === 'won';

  test('a teleport or a shove may get the hero past a character', () => {
    const using = (rest) => ({ npcs: { n: {} }, hero: { items: ['gem'] }, items: { gem: rest } });
    const blink = using({ rules: [{ on: 'use', do: ['teleport'] }] });
    const shove = using({ range: 3, rules: [{ on: 'use', do: [{ push: { cells: 2 } }] }] });
    expect(wins('@n.. ##>#', shove, 'use:gem:1:0 e se')).toBe(true);
    for (const content of [blink, shove])
      expect(proved('@n.. ##>#', content).verdict).toBe('winnable');
  });

  test('what a goal needs may be thrown over water, but not through a door', () => {
    const acrossWater = (picture) =>
      checked(
        drawnProject(picture, {
          legend: { ...LEGEND, '~': { terrain: 'water' }, g: { class: 'goal', needs: ['gem'] } },
          game: { hero: { items: ['gem'] } },
          files: {
            'items/a.yaml': 'gem:\nred-key:',
            'terrain/a.yaml': 'water: { blocksWalking: true }',
          },
        }),
      ).bundle;
    expect(playing(acrossWater('@~g')).play('throw:gem:2:0').outcome).toBe('won');
    expect(['@~g', '@R~g'].map((one) => prove({ bundle: acrossWater(one) }).verdict)).toEqual([
      'winnable',
      'unwinnable',
    ]);
  });

  test('a shove may carry the hero over stairs', () => {
    const legend = {
      t: { class: 'trap', do: [{ push: { to: 'self', cells: 2 } }] },
      g: { class: 'goal' },
    };
    const pictures = { top: '@t>.g', pit: '@.' };
    expect(playing(bundleOf(pictures, { legend })).play('e e').outcome).toBe('won');
    expect(proved(pictures, { legend }).verdict).toBe('winnable');
  });

  test('but not by a plate that nothing can hold down', () => {
    const legend = {
      S: { class: 'door', name: 'gate', sealed: true },
      p: { class: 'plate', opens: 'gate' },
    };
    expect(proved('p@..S>', { legend }).cause.text).toContain('at 4, 0 in hall is never open when');
  });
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

test('a teleporter is walked into, one way or both', () => {
  const trap = (at) => ({ class: 'trap', do: [{ teleport: { at } }] });
  const legend = {
    t: trap('there'),
    u: trap('here'),
    x: { class: 'area', name: 'there' },
    y: { class: 'area', name: 'here' },
  };
  expect(proved('k@t#xR>', { legend }).deadEnds).toHaveLength(1);
  expect(proved('ky@t#uxR>', { legend })).toMatchObject({ verdict: 'winnable', deadEnds: [] });
});

test('an item may have the name of an effect', () => {
  expect(proved('@n>', { npcs: { n: {} }, items: { teleport: {} } }).verdict).toBe('unwinnable');
});

test('a hero who mostly misses still gets through', () => {
  const content = { invulnerable: true, hero: { accuracy: 0.02 }, monsters: { rat: { hp: 30 } } };
  expect(proved('@r>', content).verdict).toBe('winnable');
});

test.each([
  [
    { top: 'r.@>', bottom: '@R>' },
    { monsters: { rat: { drops: ['red-key'] } } },
    'The rat with the red key at 0, 0 in top is left behind, and no way leads back from bottom.',
  ],
  [
    '>R@kR.n',
    { npcs: { n: { trades: [{ takes: ['red-key'], costs: { coins: -3 } }] } } },
    'giving up the red key for 3 coins, the game can no longer be won. The red door at 4, 0 in hall needs the red key, and there is none left to get.',
  ],
])('a dead end says where the key went: %j', (pictures, content, text) => {
  expect(textsOf(proved(pictures, content).deadEnds)).toEqual([expect.stringContaining(text)]);
});

describe('ways back and hidden ways', () => {
  test('stairs up take away the dead end of a key that was left behind', () => {
    const deadEnds = (cellar) => proved({ top: 'k@>', cellar }).deadEnds.length;
    expect([deadEnds('.@R>'), deadEnds('<@R>')]).toEqual([1, 0]);
  });

  test('a key from below opens a door above', () => {
    const legend = { g: { class: 'goal' } };
    const verdict = (cellar) => proved({ top: 'gR@>', cellar }, { legend }).verdict;
    expect([verdict('.@k'), verdict('<@k')]).toEqual(['unwinnable', 'winnable']);
  });

  test('stairs up that lead nowhere are walked over', () => {
    expect(proved('@<>').verdict).toBe('winnable');
  });

  test('a secret door is found on the way', () => {
    const proof = proved('@.s>', { legend: { s: { class: 'secret-door' } } });
    expect(proof).toMatchObject({ verdict: 'winnable', turns: 4, deadEnds: [] });
    expect(proof.steps[0].title).toMatch(/^Find the secret door/);
  });
});

test.each([
  { perLevel: 1, bonus: { stats: { coins: 1 } } },
  { table: [{ xp: 1, bonus: { stats: { coins: 1 } } }] },
  { perLevel: 1, choices: [{ id: 'rich', bonus: { stats: { coins: 1 } } }] },
])('a stat that only a level gives can win the game: %j', (experience) => {
  const when = [{ stat: { name: 'coins', min: 1, of: 'hero' } }];
  const verdictWith = (xp) =>
    proved('r@g', {
      experience,
      legend: { g: { class: 'goal', when } },
      monsters: { rat: { hp: 1, xp, behavior: [] } },
    }).verdict;
  expect([verdictWith(1), verdictWith(0)]).toEqual(['winnable', 'unwinnable']);
});
