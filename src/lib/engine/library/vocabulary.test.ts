import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { playingDrawn } from '../../../../tests/support/drawn';
import { anyActions, anyMix, playingMix } from '../../../../tests/support/mixes';
import { parseAction } from '../../play/actions';
import { hashState } from '../../play/fingerprint';
import { step } from '../core/step';
import { decodeState, encodeState } from '../state/encoding';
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

test('any mix of parts plays without a crash, and the same across a save and load at any turn', () => {
  fc.assert(
    fc.property(anyMix, anyActions, (mix, actions) => {
      const { game, state } = playingMix(mix);
      let reloaded = decodeState(encodeState(state));
      for (const word of actions) {
        reconcile(reloaded, game);
        const events = [state, reloaded].map((one) => step(game, one, parseAction(word)));
        expect(events[1]).toEqual(events[0]);
        expect(hashState(reloaded)).toBe(hashState(state));
        const apart = mix.modes.movement ? [] : state.floor.creatures.filter((one) => !one.isGuest);
        const cells = [state.hero, ...apart].map(({ x, y }) => `${x},${y}`);
        expect(new Set(cells).size).toBe(cells.length);
        reloaded = decodeState(encodeState(state));
      }
    }),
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

test('a talk ends when its speaker turns into a monster', () => {
  const line = '{ say: Hi, choices: [{ text: Boo, do: [{ transform: m }], goto: b }] }';
  const files = { 'npcs/a.yaml': `n: { dialogue: [${line}, { id: b, say: Bye }] }` };
  const { play } = start('@n', 'm:', { files, legend: { n: { class: 'npc', ref: 'n' } } });
  expect(play('e choose:1')).toMatchObject({ mode: 'grid', monsters: [{ ref: 'm' }] });
});

test('a character that turns into a monster is a foe at once', () => {
  const line = '{ say: Hi, do: [{ transform: m }] }';
  const files = { 'npcs/a.yaml': `n: { dialogue: [${line}] }` };
  const { play, world } = start('@n', 'm:', { files, legend: { n: { class: 'npc', ref: 'n' } } });
  expect(world().foesOf('hero')).toEqual([]);
  play('e');
  expect(world().foesOf('hero')).toMatchObject([{ ref: 'm' }]);
});
