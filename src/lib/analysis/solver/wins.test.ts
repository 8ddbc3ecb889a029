import { describe, expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked } from '../../../../tests/support/projects';
import { LEGEND, proved, textsOf } from '../../../../tests/support/proved';
import { prove } from './prove';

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
