import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { playingDrawn } from '../../../../tests/support/drawn';
import { decodeState, encodeState, hashState } from '../state/encoding';
import { parseAction } from '../core/actions';
import { PARTS } from '.';
import { step } from '../core/step';
import { reconcile } from '../state/fit/reconcile';

const start = (picture, monsters, more = {}) =>
  playingDrawn(picture, {
    ...more,
    legend: {
      m: { class: 'monster', ref: 'm' },
      o: { class: 'monster', ref: 'o' },
      ...more.legend,
    },
    files: { 'monsters/a.yaml': monsters, ...more.files },
  });

test('armor lets 1 through, and resistance and weakness scale what is left', () => {
  const hpAfter = (traits) =>
    start('@m', `m: { hp: 20, behavior: [], ${traits} }`, {
      game: { hero: { damage: 6, damageType: 'fire' } },
    }).play('e').monsters[0].hp;
  expect(
    ['armor: 9', 'resist: { fire: 100% }', 'armor: 2, resist: { fire: -50% }'].map(hpAfter),
  ).toEqual([19, 20, 14]);
});

test('weighted neighbors are picked by their odds', () => {
  const counting = (name, weight) => `{ act: { weight: ${weight}, do: [{ count: ${name} }] } }`;
  const { story } = start(
    '@#m',
    `m: { behavior: [${counting('a', 3)}, ${counting('b', 1)}] }`,
  ).play('wait '.repeat(800));
  expect(story.a + story.b).toBe(800);
  expect(story.a).toBeGreaterThan(550);
  expect(story.a).toBeLessThan(650);
});

test('a cooldown starts only when what it guards is done', () => {
  const { play } = start(
    '@...m',
    'm: { behavior: [{ attack: { if: [{ cooldown: 3 }] } }, chase] }',
  );
  expect(Array.from({ length: 8 }, () => 20 - play('wait').hero.hp)).toEqual([
    0, 0, 0, 1, 1, 1, 2, 2,
  ]);
});

test.each([
  ['{ all: [{ tagged: { tag: big, who: self } }, { hp: { above: 99% } }] }', true],
  ['{ any: [{ carries: { who: self } }, { sees: 1 }] }', false],
  ['{ not: [{ distance: { min: 3 } }] }', true],
])('the condition %s is %s', (condition, holds) => {
  const { story } = start(
    '@.m',
    `m: { tags: [big], behavior: [], rules: [{ on: turn, if: [${condition}], do: [{ flag: held }] }] }`,
  ).play('wait');
  expect('held' in story).toBe(holds);
});

test('two factions fight each other before they come for the hero', () => {
  const { log } = start('@...mo', 'm: { hp: 5 }\no: { faction: wild }').play('wait');
  expect(log).toEqual(['The m hits the o. The o dies.']);
});

test('loot is drawn by weight', () => {
  const files = { 'items/a.yaml': 'gem:\nrock:' };
  const monsters =
    'm: { loot: { table: [{ item: gem, weight: 0 }, rock] }, drops: [{ item: rock, count: 2 }] }';
  expect(start('@m', monsters, { files }).play('e e pickup').hero.items).toEqual([
    'rock',
    'rock',
    'rock',
  ]);
});

test('a summoner of summoners stops at a limit, with a warning that names it', () => {
  const room = ['@'.padEnd(40, '.'), ...Array(20).fill('.'.repeat(40)), 'm'.padEnd(40, '.')].join(
    ' ',
  );
  const { monsters, log } = start(
    room,
    'm: { behavior: [], rules: [{ on: start, do: [{ summon: { ref: m, count: 3 } }] }, { on: turn, do: [{ summon: m }] }] }',
  ).play('wait');
  expect(monsters).toHaveLength(500);
  expect(log.at(-1)).toMatch(/limit of 500 creatures, so these added none: monsters\.m\.$/);
});

test('an inspected game keeps why each behavior did not apply', () => {
  const { play, world, state } = start(
    '@..m',
    'm: { behavior: [{ flee: { if: [{ hp: 50% }] } }, attack, chase, wander] }',
    { inspected: true },
  );
  play('wait');
  expect(
    world()
      .attempts.get(state.floor.creatures[0].id)
      .map(({ result }) => result),
  ).toEqual([0, 'outOfReach', true]);
});

const KITCHEN_SINK = {
  'scenes/a.yaml': 'act: { do: [say: Hi, walk: { by: 1 }, battle: [m], fade, flag: f] }',
  'sounds/a.yaml': 'beep:',
  'game.yaml':
    'death: checkpoint\nstats: { mana: { start: 3, max: 9 } }\ndisguises: { pots: [murky] }\nlevels: [{ id: hall, restart: true }]',
  'statuses/a.yaml':
    'dazed: { duration: 1d3, stacking: stack, bonus: { hp: -2, speed: 50, flies: true, faction: hero }, behavior: [{ wander: 50% }] }',
  'terrain/a.yaml':
    'ice: { rules: [{ on: enter, do: [push] }] }\npool: { blocksWalking: true, blocksSight: true }',
  'npcs/a.yaml':
    'n: { behavior: [wander], trades: [{ gives: [gem], repeat: true }], dialogue: [{ id: a, say: Hi, choices: [{ text: Again, goto: a, do: [vanish] }, { text: Bye, if: [{ chance: 50% }] }] }] }',
};

const PARAMETERS = {
  join: 'o',
  battle: '[o]',
  scene: 'act',
  sound: 'beep',
  walk: '{ by: 2 }',
  throw: 'gem',
  act: '[{ heal: 1 }]',
  is: 'dazed',
  tagged: 'big',
  flag: 'f',
  counter: 'f',
  stat: 'mana',
  difficulty: 'normal',
  all: '[once]',
  any: '[once]',
  not: '[chance]',
  status: 'dazed',
  summon: 'o',
  transform: 'o',
  give: 'gem',
  take: 'gem',
  drop: 'gem',
  say: 'Hi',
  count: 'f',
  change: 'mana',
  open: '{ door: gate, how: toggle }',
  tiles: '{ into: wall, range: 1 }',
};

const partsOf = (family) =>
  fc.array(
    fc
      .constantFrom(...Object.keys(PARTS[family]).filter((name) => name !== 'win'))
      .chain((name) => {
        const targets = PARTS[family][name].fields.to?.options ?? [undefined];
        return fc.constantFrom(...targets).map((to) => {
          const { shorthand } = PARTS[family][name];
          const given = PARAMETERS[name] && parse(PARAMETERS[name]);
          const parameters =
            given === undefined
              ? {}
              : given.constructor === Object
                ? given
                : { [shorthand]: given };
          return {
            [name]: {
              ...parameters,
              ...(to && { to, range: 2 }),
              ...(family === 'behavior' && { weight: 1 }),
            },
          };
        });
      }),
    { maxLength: family === 'condition' ? 1 : 3 },
  );

const rulesOn = (...triggers) =>
  fc.array(
    fc.record({
      on: fc.constantFrom(...triggers),
      if: partsOf('condition'),
      do: partsOf('effect'),
    }),
    { maxLength: 3 },
  );

test('any mix of parts plays without a crash, and the same across a save and load at any turn', () => {
  const monster = fc.record({
    hp: fc.constant(4),
    behavior: partsOf('behavior'),
    rules: rulesOn('turn', 'hit', 'hurt', 'death', 'start'),
  });
  const words =
    'n ne e se s sw w nw e e wait pickup use:gem throw:gem trade:1 choose:1 choose:2 restart attack attack attack:2 flee defend next timing:on timed swing talk right:9 left+jump:30'.split(
      ' ',
    );
  const game = fc.record({
    m: monster,
    o: monster,
    gem: rulesOn('use', 'land', 'pickup'),
    trap: partsOf('effect'),
    modes: fc.constantFrom({}, { combat: 'battle' }, { combat: 'battle', movement: 'side' }),
  });
  fc.assert(
    fc.property(
      game,
      fc.array(fc.constantFrom(...words), { minLength: 25, maxLength: 25 }),
      ({ m, o, gem, trap, modes }, actions) => {
        const legend = {
          n: { class: 'npc', ref: 'n' },
          i: { terrain: 'ice' },
          '~': { terrain: 'pool' },
          '^': { class: 'trap', do: trap },
          b: { class: 'block' },
          _: { class: 'plate', opens: 'gate', flag: 'f' },
          D: { class: 'door', name: 'gate', sealed: true },
          c: { class: 'checkpoint' },
          w: { class: 'monster', ref: 'o', when: [{ flag: 'f' }], respawn: 2 },
        };
        const files = {
          ...KITCHEN_SINK,
          'items/a.yaml': JSON.stringify({ gem: { disguise: 'pots', charges: 2, rules: gem } }),
        };
        const { game, state } = start('n.^.ii.. @b_.m.Dw .c.~.o..', JSON.stringify({ m, o }), {
          legend,
          files,
          game: { ...modes, hero: { hp: 6, items: ['gem', 'gem'] } },
          mayWarn: true,
        });
        let reloaded = decodeState(encodeState(state));
        for (const word of actions) {
          reconcile(reloaded, game);
          const events = [state, reloaded].map((one) => step(game, one, parseAction(word)));
          expect(events[1]).toEqual(events[0]);
          expect(hashState(reloaded)).toBe(hashState(state));
          const apart = modes.movement ? [] : state.floor.creatures.filter((one) => !one.isGuest);
          const cells = [state.hero, ...apart].map(({ x, y }) => `${x},${y}`);
          expect(new Set(cells).size).toBe(cells.length);
          reloaded = decodeState(encodeState(state));
        }
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});

test('the engine names nothing from the samples', () => {
  const filesIn = (folder, pattern) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => pattern.test(path))
      .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
  const ids = filesIn('content', /(monsters|items|statuses|npcs).+\.yaml$/).flatMap((text) =>
    Object.keys(parse(text) ?? {}),
  );
  const engine = filesIn('src/lib/engine', /(?<!\.test)\.ts$/).join('\n');
  const named = [...ids, ...readdirSync('content')].filter(
    (id) => id.length > 1 && new RegExp(`['"\`]${id}['"\`]`).test(engine),
  );
  expect(named).toEqual([]);
});

test('thorns prick an attacker, and nobody when the hurt has no attacker', () => {
  const hero = { rules: [{ on: 'hurt', do: [{ damage: 2 }] }] };
  const rules = [{ on: 'turn', do: [{ damage: 1 }] }];
  const report = start('@m', 'm: { hp: 9 }', { game: { hero, rules } }).play('wait');
  expect([report.hero.hp, report.monsters[0].hp]).toEqual([18, 7]);
});

test('a split loses no hit points, though the twin can hold less than half', () => {
  const legend = { m: { class: 'monster', ref: 'm', override: { hp: 21 } } };
  const jelly = 'm: { hp: 4, behavior: [], rules: [{ on: hurt, do: [split] }] }';
  const { monsters } = start('@m.', jelly, { legend }).play('e');
  expect(monsters.map(({ hp }) => hp)).toEqual([16, 4]);
});

test('the ground speaks to the hero, and of a monster only when narrated', () => {
  const lines = [
    { say: 'Your feet burn.' },
    { say: { text: 'Something hisses.', narrated: true } },
  ];
  const legend = { '^': { class: 'trap', do: lines }, '~': { terrain: 'embers' } };
  const files = {
    'terrain/a.yaml': JSON.stringify({ embers: { rules: [{ on: 'enter', do: lines }] } }),
  };
  const { log } = start('@~..~^m', 'm:', { legend, files }).play('wait wait e');
  expect(log.filter((line) => /burn|hisses/.test(line))).toEqual([
    'Something hisses.',
    'Something hisses.',
    'Your feet burn.',
    'Something hisses.',
  ]);
});
