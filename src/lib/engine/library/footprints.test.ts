// Runs every part and every class of object by itself, and holds what changed against its footprint.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { FORMAT, footprintOf } from '..';
import { playingDrawn } from '../../../../tests/support/drawn';
import { everyPart, KITCHEN_SINK } from '../../../../tests/support/mixes';
import { Luck, Random } from '../../model/random';
import { PartCompiler } from '../core/compile';
import { fork, worldOf } from '../core/step';
import { runDeferred } from '../core/queue';
import { depart } from '../systems/arrival';

const groupBy = (list, keyOf) =>
  Object.fromEntries(
    list.map((one) => [keyOf(one), list.filter((other) => keyOf(other) === keyOf(one))]),
  );

const MORE = {
  effect: [
    { damage: { amount: '2d6', to: 'hero' } },
    { damage: { amount: 'mana', to: 'hero' } },
    { damage: { amount: 'other.hp / (1d4 + 9)', to: 'hero' } },
    { count: { name: 'f', by: '-mana * 2' } },
    { heal: { amount: '1d4', to: 'hero' } },
    { give: { item: 'gem', count: 3 } },
    { change: { stat: 'mana', by: '-1d2', to: 'hero' } },
    { count: { name: 'f', by: -1 } },
    { flag: { name: 'f', value: false } },
    { set: { counter: 'f', value: 0 } },
    { set: { counter: 'f', value: 'mana' } },
    'warp',
    { time: 'night' },
    { tiles: { range: 1, digs: true } },
    { strike: { damage: '2d6' } },
  ],
  condition: [],
  behavior: [],
};

const usesOf = (family) => [...everyPart(family), ...MORE[family]];

const OBJECTS = {
  s: { class: 'stairs' },
  x: { class: 'exit', to: 'hall' },
  g: { class: 'goal' },
  c: { class: 'checkpoint' },
  '?': { class: 'sign', text: 'Hi' },
  '=': { class: 'chest', key: 'gem', items: 'gem, gem' },
  $: { class: 'stash', items: 'gem' },
  S: { class: 'secret-door' },
  '<': { class: 'upstairs' },
  l: { class: 'lever', opens: 'gate', flag: 'f' },
  _: { class: 'plate', opens: 'gate', flag: 'f' },
  '^': { class: 'trap', once: true, do: [{ heal: 1 }] },
  b: { class: 'block' },
  K: { class: 'door', key: 'gem', consumes: true },
  D: { class: 'door', name: 'gate', sealed: true },
  a: { class: 'area' },
};

const holder = {
  behavior: usesOf('behavior'),
  rules: [{ on: 'death', if: usesOf('condition'), do: usesOf('effect') }],
};

const begin = (more) =>
  playingDrawn(
    `.n@m......o...... ..o........m..... ................. .${Object.keys(OBJECTS).join('')} .................`,
    {
      mayWarn: true,
      legend: {
        ...OBJECTS,
        m: { class: 'monster', ref: 'm' },
        o: { class: 'monster', ref: 'o' },
        n: { class: 'npc', ref: 'n' },
      },
      files: {
        ...KITCHEN_SINK,
        'monsters/a.yaml': JSON.stringify({
          m: { hp: 90 },
          o: { hp: 80, faction: 'wild' },
          holder,
        }),
        'items/a.yaml': 'gem: { disguise: pots }',
      },
      game: { hero: { hp: 90, items: ['gem', 'gem'] }, ...more },
      mayWarn: true,
    },
  );

const games = [begin(), begin({ combat: 'battle' }), begin({ combat: 'battle', movement: 'side' })];
for (const { state } of games) {
  state.story.f = 1;
  for (const one of [state.hero, ...state.floor.creatures]) {
    one.stats = { mana: 3 };
    if (one.kind !== 'npcs') one.wounds = 20;
    if (one.kind === 'monsters') one.inventory = [{ ref: 'gem' }];
    one.statuses = [{ ref: 'dazed', turnsLeft: 3, stacks: 1 }].slice(one.kind === 'hero' ? 0 : 1);
  }
}

const tallied = (refs) =>
  Object.fromEntries(
    Object.entries(groupBy(refs, ({ ref }) => ref)).map(([ref, all]) => [ref, all.length]),
  );

function* differences(what, before, after) {
  for (const id of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const by = (after[id] ?? 0) - (before[id] ?? 0);
    if (by !== 0)
      yield { way: by > 0 ? 'adds' : 'removes', what, id: id || undefined, amount: Math.abs(by) };
  }
}

/** By field of the state, the subject that a change to it falls under. `null` marks bookkeeping. */
const SUBJECTS = {
  ...{
    x: 'position',
    y: 'position',
    home: 'position',
    ref: 'creature',
    isCompanion: 'creature',
    readyAt: 'timer',
  },
  ...{
    identified: 'knowledge',
    daytime: 'time',
    outcome: 'victory',
    checkpoint: 'checkpoint',
    moved: 'object',
  },
  ...{
    nextId: null,
    seen: null,
    awake: null,
    body: null,
    waypoint: null,
    heading: null,
    pending: null,
  },
};

function* otherChanges(before, after, handled) {
  for (const field of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (
      handled.includes(field) ||
      SUBJECTS[field] === null ||
      isDeepStrictEqual(before[field], after[field])
    )
      continue;
    yield { what: SUBJECTS[field] ?? `the field ${field}` };
  }
}

function* changesTo(before, after) {
  if (before.ref !== after.ref) return yield { what: 'creature' };
  yield* differences('hp', { '': after.wounds }, { '': before.wounds });
  yield* differences('item', tallied(before.inventory), tallied(after.inventory));
  yield* differences('stat', before.stats, after.stats);
  if (!isDeepStrictEqual(before.statuses, after.statuses)) yield { what: 'status' };
  yield* otherChanges(before, after, ['wounds', 'inventory', 'stats', 'statuses']);
}

function* changesBetween(world, before, after) {
  if (after.floor !== world.floor) return yield { what: 'level' };
  if (after.modes.length > before.modes.length) return yield { what: after.modes.at(-1).type };
  const [were, are] = [before, after].map(
    ({ hero, floor }) => new Map([hero, ...floor.creatures].map((one) => [one.id, one])),
  );
  for (const id of new Set([...were.keys(), ...are.keys()])) {
    if (were.has(id) && are.has(id)) yield* changesTo(were.get(id), are.get(id));
    else yield { way: are.has(id) ? 'adds' : 'removes', what: 'creature' };
  }
  yield* differences('flag', before.story, after.story);
  yield* differences('item', tallied(before.floor.items), tallied(after.floor.items));
  for (const key of [...before.floor.switched, ...after.floor.switched]) {
    if (before.floor.switched.includes(key) && after.floor.switched.includes(key)) continue;
    const { name, sealed } = world.objectWithKey(key);
    yield sealed ? { what: 'door', id: name } : { what: 'object' };
  }
  for (const [cell, into] of Object.entries(after.floor.changed)) {
    const wasWall = world.terrain.map.rows.join('')[cell] === '#';
    if (wasWall !== (into === '#')) yield { way: wasWall ? 'removes' : 'adds', what: 'wall' };
    else if (!wasWall) yield { what: 'ground' };
  }
  yield* otherChanges(before.floor, after.floor, ['creatures', 'items', 'switched', 'changed']);
  yield* otherChanges(before, after, ['hero', 'floor', 'story']);
}

/** A range is before armor and bounds, which can only lessen it. */
const allows = (footprint, { way, what, id, amount = 0 }) =>
  (way ? footprint[way] : [...footprint.adds, ...footprint.removes]).some(
    (fact) =>
      fact.what === what &&
      (!id || (fact.id ?? id) === id) &&
      amount <= (fact.range?.[1] ?? Infinity),
  );

class WatchedLuck extends Luck {
  isDrawn = false;

  constructor(private readonly stream) {
    super();
  }

  between(min, max) {
    this.isDrawn ||= min < max;
    return this.stream.between(min, max);
  }
}

/** Runs each of `actions` on a fresh copy of each game, and gives all that they did. */
function changesBy(actions, prepare = () => {}) {
  return games.flatMap(({ game, state: original }) =>
    actions.flatMap((act, seed) => {
      const state = fork(game, original);
      const world = worldOf(game, state);
      prepare(world);
      const before = fork(game, state);
      const luck = new WatchedLuck(Random.stream(seed));
      world.begin([], luck);
      act(world);
      depart(world);
      return [
        ...changesBetween(world, before, state),
        ...(luck.isDrawn ? [{ way: 'needs', what: 'luck' }] : []),
      ];
    }),
  );
}

/** Each creature on the floor runs it, once toward the hero and once toward its neighbor. */
const byEveryone = (run) =>
  [0, 1, 2, 3, 4, 5].flatMap((index) =>
    [0, 2].map((toward) => (world) => {
      const all = [world.state.hero, ...world.floor.creatures];
      const [self, other] = [all[index], all[toward === index ? 1 : toward]];
      const context = { self, other, aim: { x: other.x, y: other.y }, deferred: [] };
      run(world, context);
      runDeferred(context);
    }),
  );

const { game } = games[0];
const { behavior, rules } = game.content.monsters.holder;
const compiler = new PartCompiler(game.library, 'monsters.holder');

const undeclared = (thing, changes) =>
  changes.filter((change) => !allows(footprintOf(thing), change));

const named = (uses) => Object.entries(groupBy(uses, (use) => Object.keys(use)[0]));

describe('does nothing that its footprint leaves out', () => {
  test.each(named(rules[0].do))('the effect %s', (_, uses) => {
    for (const use of uses) {
      const [effect] = compiler.rule([use]).effects;
      expect(undeclared({ do: [use] }, changesBy(byEveryone(effect))), JSON.stringify(use)).toEqual(
        [],
      );
    }
  });

  test.each(named(rules[0].if))('the condition %s', (_, [use]) => {
    const [condition] = compiler.conditions([use]);
    expect(undeclared({ if: [use] }, changesBy(byEveryone(condition)))).toEqual([]);
  });

  test.each(named(rules[0].if))(
    'the condition %s, which fails without what it requires',
    (_, [use]) => {
      const [condition] = compiler.conditions([use]);
      const { game: played, state: original } = begin({ hero: { items: [] }, stats: { mana: {} } });
      const world = worldOf(played, fork(played, original));
      const context = { self: world.state.hero, other: world.floor.creatures[1] };
      const required = footprintOf({ if: [use] }).needs.filter(
        ({ range, id }) => range?.[0] > 0 && id !== played.difficulty,
      );
      expect(required.length > 0 && condition(world, context)).toBe(false);
    },
  );

  test.each(named(behavior))('the behavior %s', (_, [use]) => {
    const [{ run }] = compiler.tactics([use]);
    const byMonsters = byEveryone(
      (world, context) => context.self.kind === 'hero' || run(world, context),
    );
    expect(undeclared({ behavior: [use] }, changesBy(byMonsters))).toEqual([]);
  });

  const { fixtures } = games[0].world().terrain;

  test.each(fixtures.map((one) => [one.class, one]))('the object %s', (_, object) => {
    const spec = game.classOf(object);
    const hooks = ['interact', 'arrive', 'notice', 'turn'].map(
      (hook) => (world) => spec[hook]?.(world, object),
    );
    hooks.push((world) => spec.cross?.(world, object, 'enter', { self: world.state.hero }));
    hooks.push((world) => spec.update?.(world, [object]));
    const standBy = (world) =>
      world.move(world.state.hero, object.x, object.y - Number(!!spec.isSolid));
    expect(undeclared(object, changesBy(hooks, standBy))).toEqual([]);
  });

  test('and every class of fixture is among those', () => {
    const classes = Object.keys(FORMAT.objects).filter((name) => !FORMAT.objects[name].role);
    expect(new Set(fixtures.map((one) => one.class))).toEqual(new Set(classes));
  });
});

test('a part that does more than it declares is caught', () => {
  const give = rules[0].do.find((use) => use.give?.count === 3);
  const changes = changesBy(byEveryone(compiler.rule([give]).effects[0]));
  expect(undeclared({ do: [{ give: { ...give.give, count: 2 } }] }, changes)).toContainEqual({
    way: 'adds',
    what: 'item',
    id: 'gem',
    amount: 3,
  });
});

test('a footprint names ids and ranges', () => {
  const blow = rules[0].do.find((use) => use.damage?.amount === '2d6');
  expect(footprintOf({ do: [blow] }).removes).toEqual([{ what: 'hp', of: 'hero', range: [2, 12] }]);
});

test('a definition has the footprint of all its pieces', () => {
  const { game } = playingDrawn('@w', {
    legend: {
      w: { class: 'monster', ref: 'm', override: { rules: [{ on: 'death', do: ['win'] }] } },
    },
    files: {
      'items/a.yaml': 'gem:\ncoin: { worth: { gold: 5 } }',
      'monsters/a.yaml': 'm: { drops: [{ item: gem, count: 2 }] }',
      'npcs/a.yaml': `n:
        trades: [{ takes: [gem], gives: [coin], costs: { gold: 1 } }]
        dialogue: [{ say: Hi, choices: [{ text: Bye, do: [flag: met] }] }]`,
    },
    game: { stats: { gold: {} } },
    mayWarn: true,
  });
  const brief = (facts) =>
    facts.map(({ what, id, range }) => [what, id, range?.[1]].filter(Boolean).join(' '));
  const { items, monsters, npcs } = game.content;
  expect(brief(footprintOf(npcs.n).removes)).toEqual(['flag met', 'item gem 1', 'stat gold 1']);
  expect(brief(footprintOf(npcs.n).adds)).toEqual([
    expect.stringMatching(/^flag met/),
    'item coin 1',
  ]);
  expect(brief(footprintOf(items.coin).adds)).toEqual(['stat gold 5']);
  expect(brief(footprintOf(monsters.m).adds)).toContain('item gem 2');
  const placed = Object.values(game.bundle.maps)[0].objects.find((one) => one.class === 'monster');
  expect(brief(footprintOf(placed).adds)).toContain('victory');
});
