// Small games that mix the parts of the vocabulary at random, in every mode.
import fc from 'fast-check';
import { parse } from 'yaml';
import { FORMAT } from '../../src/lib/engine';
import { playingDrawn } from './drawn';

export const KITCHEN_SINK = {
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
  test: 'mana + 1d2 > other.hp - counter.f',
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
  say: 'Hi {other.name} {mana}',
  count: 'f',
  warp: 'hall',
  change: 'mana',
  set: '{ stat: mana, value: 1d9 }',
  branch: '{ if: [{ chance: 50% }, once], then: [heal], else: [{ count: f }] }',
  open: '{ door: gate, how: toggle }',
  tiles: '{ into: wall, range: 1 }',
};

/** Every part of a family, once for each thing that it can be aimed at. */
export const everyPart = (family) =>
  Object.entries(FORMAT.vocabulary[family]).flatMap(([name, { fields, shorthand }]) => {
    const given = PARAMETERS[name] && parse(PARAMETERS[name]);
    const parameters =
      given === undefined || given.constructor === Object ? given : { [shorthand]: given };
    return (fields.to?.options ?? [undefined]).map((to) => ({
      [name]: {
        ...parameters,
        ...(to && { to, range: 2 }),
        ...(family === 'behavior' && { weight: 1 }),
      },
    }));
  });

const partsOf = (family) =>
  fc.array(
    fc
      .constantFrom(...Object.keys(FORMAT.vocabulary[family]).filter((name) => name !== 'win'))
      .chain((name) => fc.constantFrom(...everyPart(family).filter((use) => name in use))),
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

const anyMonster = fc.record({
  hp: fc.constant(4),
  behavior: partsOf('behavior'),
  rules: rulesOn('turn', 'hit', 'hurt', 'kill', 'dying', 'death', 'start'),
});

export const anyMix = fc.record({
  m: anyMonster,
  o: anyMonster,
  gem: rulesOn('use', 'land', 'pickup', 'drop'),
  trap: partsOf('effect'),
  modes: fc.constantFrom({}, { combat: 'battle' }, { combat: 'battle', movement: 'side' }),
});

export const ACTION_WORDS =
  `n ne e se s sw w nw e e wait pickup use:gem throw:gem trade:1 choose:1 choose:2 restart
  attack attack attack:2 flee defend next timing:on timed swing talk right:9 left+jump:30`.split(
    /\s+/,
  );

export const anyActions = fc.array(fc.constantFrom(...ACTION_WORDS), {
  minLength: 25,
  maxLength: 25,
});

export const playingMix = ({ m, o, gem, trap, modes }) =>
  playingDrawn('n.^.ii.. @b_.m.Dw .c.~.o..', {
    legend: {
      m: { class: 'monster', ref: 'm' },
      o: { class: 'monster', ref: 'o' },
      n: { class: 'npc', ref: 'n' },
      i: { terrain: 'ice' },
      '~': { terrain: 'pool' },
      '^': { class: 'trap', do: trap },
      b: { class: 'block' },
      _: { class: 'plate', opens: 'gate', flag: 'f' },
      D: { class: 'door', name: 'gate', sealed: true },
      c: { class: 'checkpoint' },
      w: { class: 'monster', ref: 'o', when: [{ flag: 'f' }], respawn: 2 },
    },
    files: {
      ...KITCHEN_SINK,
      'monsters/a.yaml': JSON.stringify({ m, o }),
      'items/a.yaml': JSON.stringify({ gem: { disguise: 'pots', charges: 2, rules: gem } }),
    },
    game: { ...modes, hero: { hp: 6, items: ['gem', 'gem'] } },
    mayWarn: true,
  });
