// Generated floors from end to end: checked, played, dressed and baked.
import { describe, expect, test } from 'vitest';
import { readFolder } from '../src/node/folder';
import { routeOf } from '../src/lib/analysis/floors/route';
import { floorsFrom, floorSource } from '../src/lib/analysis/floors/sampling';
import { checkProject } from '../src/lib/content/checker';
import { vaultFault } from '../src/lib/content/checks/vaults';
import { MapWalker } from '../src/lib/content/maps/map-walker';
import { bakeFloor } from '../src/lib/content/maps/to-tiled';
import { Game } from '../src/lib/engine';
import { startGame, step, worldOf } from '../src/lib/engine/core/step';
import { decodeState, encodeState } from '../src/lib/engine/state/encoding';
import { withScenery } from '../src/lib/generate/dress/scenery';
import { directionToward, isAt } from '../src/lib/grid/directions';
import { objectsOfClass } from '../src/lib/model/level-map';
import { unpackCells } from '../src/lib/model/scenery';
import { writeMap } from '../src/lib/tiled';
import { mapOf, playing } from './support/boards';
import { DEEP_DELVE, deepDelve } from './support/deep-delve';
import { drawnProject } from './support/drawn';
import { supplies, vaultOf } from './support/generators';
import { checked, filesOf, GAME, problemsOf } from './support/projects';

const withCrypt = (settings, more = {}) => ({
  'game.yaml': GAME.replace('crypt', 'crypt, floors: 5'),
  'generators/crypt.yaml': `crypt: { ${settings} }`,
  'monsters/a.yaml': 'rat: { hp: 10, behavior: [] }',
  ...more,
});

describe('in play', () => {
  test('the route wins, with a key of its own used up in each lock', () => {
    const { bundle, content } = checked(withCrypt('algorithm: caves, locks: 3'));
    const source = floorSource(bundle, content, 'crypt');
    const { state, play } = playing(bundle);
    const [log, keys] = [[], []];
    for (let floor = 1; floor <= 5; floor++) {
      const map = floorsFrom(source, floor)(1);
      keys.push(...objectsOfClass(map, 'door').map(({ key }) => key));
      for (const cell of routeOf(map, source.walking).slice(1)) {
        const to = { x: cell % map.width, y: Math.floor(cell / map.width) };
        log.push(...play(directionToward(state.hero, to)).log);
        if (state.floor.items.some((item) => isAt(item, state.hero))) play('pickup');
      }
    }
    expect(state).toMatchObject({ outcome: 'won', hero: { inventory: [] } });
    expect(new Set(keys).size).toBe(15);
    expect(log.filter((line) => /^The (brass|jade|ruby) key turns/.test(line))).toHaveLength(15);
  });

  test('a boost grows with depth, and outlasts a save', () => {
    const settings =
      'monsters: { always: [rat] }, trends: [{ path: monsters.boost.hp, perFloor: 0.5 }]';
    const game = new Game(checked(withCrypt(settings)).bundle);
    const hpOn = (floor) => {
      const state = decodeState(encodeState(startGame(game, 1, { level: 'depths', floor })));
      return worldOf(game, state).statsOf(state.floor.creatures[0]).hp;
    };
    expect([1, 2, 5].map(hpOn)).toEqual([10, 15, 30]);
  });

  test("each trap does its own harm, whatever another seed's did in the same game", () => {
    const traps = 'traps: { count: 7, table: [{ do: [{ damage: 1 }] }, { do: [{ damage: 5 }] }] }';
    const game = new Game(checked(withCrypt(`width: 5, height: 5, ${traps}`)).bundle);
    for (let seed = 1; seed <= 30; seed++) {
      const state = startGame(game, seed);
      const trap = objectsOfClass(state.floor.layout, 'trap').find(
        ({ x, y }) => Math.abs(x - state.hero.x) + Math.abs(y - state.hero.y) === 1,
      );
      step(game, state, { type: 'step', direction: directionToward(state.hero, trap) });
      expect(JSON.stringify(trap.do)).toContain(String(state.hero.wounds));
    }
  });

  test('a save holds no pictures', () => {
    const state = startGame(new Game(deepDelve.bundle), 1, { level: 'depths', floor: 10 });
    expect(encodeState(state).length).toBeLessThan(20_000);
  });
});

describe('check', () => {
  const art = Object.fromEntries(
    [...readFolder('content/blank')].flatMap(([path, { text, bytes }]) =>
      path.startsWith('tilesets/') ? [[path, text ?? bytes]] : [],
    ),
  );
  const tiles = (rest) => `tiles: { tileset: tilesets/dungeon.tsx, ${rest} }`;

  test.each([
    [tiles('walls: Wals'), 'The tileset has no "Wals". Did you mean "Walls"?'],
    [tiles('walls: Walls, floor: 0-999'), 'tile ids from 0 to 191'],
    [tiles('floor: 1'), '"walls" must name its tiles'],
    [`${tiles('walls: Walls')}, decoration: [147]`, 'The tile 147 is solid'],
    [`${tiles('walls: Walls')}, stages: [{ id: a, set: { pools: [{ tiles: Mud }] } }]`, 'no "Mud"'],
    ['decoration: [Moss]', 'warning: These tiles are not shown until'],
    ['tiles: { tileset: tilesets/dungon.tsx, walls: 1 }', 'Did you mean "tilesets/dungeon.tsx"?'],
    ['trends: [{ path: monsters.hp, perFloor: 1 }]', 'is not a number of this generator'],
    ['trends: [{ path: locks, perFloor: { plus: 1 } }]', 'no inherited value to change'],
    ['trends: [{ path: safeRadius, perFloor: 1 }]', 'has no value to start from'],
    ['trends: [{ path: locks, perFloor: 20 }], width: 20, height: 20', 'Floor 3 is 20×20'],
    ['vaults: { always: [maps/lost.tmx] }', 'There is no map "maps/lost.tmx"'],
    ['monsters: { danger: 2, table: [rat] }', 'monsters.table there costs 3'],
  ])('%s', (settings, message) => {
    expect(problemsOf(withCrypt(settings, art))).toEqual([expect.stringContaining(message)]);
  });

  test("tries the ends of a player's settings", () => {
    const game = `${GAME}settings: [{ path: generators.crypt.width, min: 5, max: 60 }]`;
    expect(problemsOf(withCrypt('locks: 6', { 'game.yaml': game }))).toEqual([
      expect.stringMatching(/Lower locks.*generators.crypt.width at 5/),
    ]);
  });

  const terrain = { lava: { blocksWalking: true } };
  const walker = new MapWalker({ diagonals: false, flies: false, terrain, fixed: ['hermit'] });
  const faultsOf = (vault) => [vaultFault(vault, walker, {})?.message ?? []].flat();

  test.each([
    ['### #*# ###', 'needs a way in'],
    ['##### #.#.. #####', 'at 1, 1 is walled off'],
    ['##### #kK.. #####', 'The door at 2, 1 cannot be opened'],
    ['##### #LG.. #####', 'The door at 2, 1 cannot be opened'],
    ['##### #*~.. #####', 'The item at 1, 1 cannot be reached'],
    ['##### #*>.. #####', 'The item at 1, 1 cannot be reached'],
    ['###### #*UUk. ######', 'The door at 2, 1 cannot be opened, since the door at 3, 1 uses up'],
    ['##### #*#*# #U#U# #.k.# ##.##', 'uses up its key'],
    [
      `${'#'.repeat(25)} ${'#*'.repeat(12)}# ${'#U'.repeat(12)}# #${'k'.repeat(11).padEnd(24, '.')}`,
      'uses up',
    ],
    ['##### #*n.. #####', 'since the character at 2, 1 is in the way'],
  ])('refuses the vault %s', (picture, message) => {
    expect(faultsOf(vaultOf(picture))).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    '###### #*KKk. ######',
    '####### #*UkUk. #######',
    '##### #*#k# #U#U# #.k.# ##.##',
    '##### #*n.. #...# #####',
  ])('accepts the vault %s', (picture) => {
    expect(faultsOf(vaultOf(picture))).toEqual([]);
  });

  test.each([
    ['hermit: {}', [expect.stringContaining('the character at 2, 1 is in the way')]],
    ['hermit: { behavior: [wander] }', []],
  ])('asks whether a character in a corridor ever moves: %s', (hermit, problems) => {
    const files = drawnProject('##### #*n.. #####', {
      legend: { '*': { class: 'chest' }, n: { class: 'npc', ref: 'hermit' } },
    });
    const [path] = Object.keys(files).filter((one) => one.startsWith('maps/'));
    const project = withCrypt(`vaults: { always: [${path}] }`, { 'npcs/a.yaml': hermit });
    expect(problemsOf({ ...files, ...project })).toEqual(problems);
  });

  test('accepts vaults whose keys and levers are on the near side', () => {
    const { safe, gatehouse, crossing } = supplies.maps;
    expect([safe, gatehouse, crossing].flatMap(faultsOf)).toEqual([]);
  });
});

describe('a baked floor', () => {
  const files = readFolder(DEEP_DELVE);
  const source = floorSource(deepDelve.bundle, deepDelve.content, 'crypt');

  function bakedAndRead(floor, options) {
    const path = 'maps/baked.tmx';
    const text = writeMap(bakeFloor(floor, { ...deepDelve, files }, { path, ...options }), 'xml');
    const { bundle, problems } = checkProject(new Map([...files, ...filesOf({ [path]: text })]));
    expect(problems).toEqual([]);
    return bundle.maps[path];
  }

  const sorted = (terrain = {}) =>
    Object.entries(terrain)
      .flatMap(([ref, cells]) => cells.map((cell) => ref + cell))
      .sort();

  /** For each cell, the pieces of art on it. */
  function artOf({ scenery, width, height }) {
    const layers = scenery.layers.flatMap(({ cells }) =>
      cells ? [unpackCells(cells, width * height)] : [],
    );
    return Array.from({ length: width * height }, (_, cell) =>
      layers
        .flatMap((gids) => scenery.tiles[gids[cell]] ?? [])
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(' '),
    );
  }

  test.each([1, 5, 9, 10, 14])('%i of Deep Delve looks and plays as it was made', (depth) => {
    const floor = floorsFrom(source, depth)(depth);
    const read = bakedAndRead(floor);
    expect([read.rows, read.objects, sorted(read.terrain)]).toEqual([
      floor.rows,
      floor.objects,
      sorted(floor.terrain),
    ]);
    expect(artOf(read)).toEqual(artOf(withScenery(floor, deepDelve.bundle)));
  });

  test('keeps areas of any shape, paths, and terrain that has no art', () => {
    const cells = [
      { x: 1, y: 1 },
      { x: 3, y: 1 },
      { x: 2, y: 2 },
      { x: 3, y: 2 },
    ];
    const legend = {
      a: { class: 'area', name: 'den', cells },
      p: { class: 'path', cells: cells.slice(1) },
    };
    const floor = { ...mapOf('##### #a.p# #@.># #####', legend), terrain: { lava: [7] } };
    expect(bakedAndRead(floor)).toEqual(floor);
  });
});
