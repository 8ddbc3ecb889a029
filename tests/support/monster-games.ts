// Tiny random games in which what a monster does may lose the game for good.
import { Random } from '../../src/lib/model/random';
import { drawnProject } from './drawn';

const PICTURES = [
  'k@mD>',
  'm@kD>',
  'ik@mD>',
  'mk@D> #i###',
  'k@.D> #m###',
  'i@m>',
  'ml@G>',
  'ml@G> ##i##',
];

const EFFECTS = [
  { take: 'key' },
  { take: { item: 'key', to: 'other' } },
  { give: 'key' },
  { drop: 'key' },
  { summon: 'other' },
  { transform: 'other' },
  { transform: { into: 'other', to: 'foes' } },
  { vanish: {} },
  { vanish: { to: 'foes' } },
  { steal: {} },
  { split: {} },
  { heal: 1 },
  { flag: 'ward' },
  { status: { ref: 'hex', to: 'self' } },
  { status: { ref: 'hex', to: 'foes' } },
  { open: { door: 'gate', how: 'shut' } },
  { open: { door: 'gate', how: 'toggle' } },
  { tiles: { into: 'wall', range: 1 } },
  { tiles: { terrain: 'pit', range: 1 } },
  { teleport: { to: 'foes' } },
  { teleport: { to: 'self' } },
  { push: { to: 'foes' } },
];

const TRIGGERS = ['hurt', 'hit', 'death', 'dying', 'turn'];

const BEHAVIORS = [[], [], ['attack'], ['attack', 'chase'], ['wander'], ['flee'], ['guard']];

export function monsterGame(seed) {
  const random = Random.stream(seed, 'monsters');
  const pick = (...choices) => random.pick(choices);
  const rule = (...triggers) => ({
    on: pick(...triggers),
    if: pick(undefined, undefined, ['once'], [{ flag: 'ward' }], [{ carries: 'key' }]),
    do: [random.pick(EFFECTS)],
  });
  const monster = () => ({
    hp: pick(1, 2),
    accuracy: 1,
    behavior: random.pick(BEHAVIORS),
    resistBlows: pick(0, 0, 0, 0, 1),
    drops: pick([], [], [{ item: 'key' }]),
    rules: pick(
      [],
      [rule(...TRIGGERS)],
      [rule(...TRIGGERS)],
      [rule(...TRIGGERS), rule(...TRIGGERS)],
    ),
  });
  const legend = {
    k: { class: 'item', ref: 'key' },
    i: { class: 'item', ref: 'charm' },
    m: { class: 'monster', ref: 'guard' },
    l: { class: 'lever', opens: 'gate' },
    D: { class: 'door', key: 'key', name: 'gate' },
    G: { class: 'door', sealed: true, name: 'gate' },
  };
  const tables = {
    monsters: { guard: monster(), other: monster() },
    items: { key: {}, charm: { rules: [rule('use', 'pickup')] } },
    statuses: { hex: { bonus: pick({ resistBlows: 1 }, { damage: -1 }, { flies: true }) } },
    terrain: { pit: { blocksWalking: true } },
  };
  const files = Object.fromEntries(
    Object.entries(tables).map(([kind, table]) => [`${kind}/all.yaml`, JSON.stringify(table)]),
  );
  const game = { diagonals: false, hero: { hp: 5, damage: 1, accuracy: 1 } };
  return drawnProject(random.pick(PICTURES), { legend, files, game });
}
