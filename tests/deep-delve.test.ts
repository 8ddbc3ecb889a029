import { expect, test } from 'vitest';
import {
  floorsFrom,
  floorSource,
  seedsFrom,
  suppliesIn,
} from '../src/lib/analysis/floors/sampling';
import { resolveContent } from '../src/lib/engine';
import { planFloor } from '../src/lib/generate/plan';
import { distance, isAt } from '../src/lib/grid/directions';
import { isFloorKey } from '../src/lib/model/floor-keys';
import { parseFormula } from '../src/lib/model/formula/parser';
import { rangeOf } from '../src/lib/model/formula/range';
import { mapOf, playing } from './support/boards';
import { deepDelve } from './support/deep-delve';
import { floorFaults } from './support/floor-checker';
import { stepToward } from './support/walking';

const { bundle, problems } = deepDelve;
const content = resolveContent(bundle);

/** Walks an invulnerable hero down by way of the keys, through whatever is in the way, and notes each floor. */
function descend(deepest, overrides = []) {
  const { state, play, world } = playing(bundle, { invulnerable: true, overrides });
  const floors = [];
  while (state.outcome === 'playing' && state.depth < deepest && state.turn < 5000) {
    floors[state.depth - 1] ??= structuredClone(state.floor);
    const stairs = world().terrain.fixtures.find((fixture) => fixture.class === 'stairs');
    const key = state.floor.items
      .filter(({ ref }) => isFloorKey(ref))
      .find((one) => stepToward(world(), one) || isAt(one, state.hero));
    play(
      stepToward(world(), stairs) ?? (isAt(key, state.hero) ? 'pickup' : stepToward(world(), key)),
    );
  }
  return { state, floors };
}

const strong = { path: 'hero.damage', value: 100 };

test('Deep Delve has no problems, and so nothing that goes unused', () => {
  expect(problems).toEqual([]);
});

const LOOKS = ['extends', 'name', 'proper', 'description', 'glyph', 'color', 'icon', 'verb'];
const TUNING = ['drops', 'loot', 'tags', 'disguise', 'charges'];

/** What is left of a definition without its looks, its spoils and the sizes of its numbers. */
const mechanicsOf = (definition) =>
  JSON.stringify(definition, (key, value) => {
    if ([...LOOKS, ...TUNING].includes(key)) return undefined;
    if (key === 'speed' && !definition.slot) return Math.sign(value - 100);
    if (typeof value === 'number') return Math.sign(value);
    return typeof value === 'string' && /^\d+d\d/.test(value) ? 1 : value;
  });

test.each(['monsters', 'items'])('thirty or more %s differ by more than their numbers', (kind) => {
  const ids = Object.keys(content[kind]);
  const mechanics = ids.map((id) => mechanicsOf(content[kind][id]));
  const firstAlike = mechanics.map((one) => ids[mechanics.indexOf(one)]);
  expect(firstAlike).toEqual(ids);
  expect(ids.length).toBeGreaterThanOrEqual(30);
});

test("the hero that a new game suggests plays just as the game's own does", () => {
  const [hero] = Object.keys(content.heroes);
  const actions = 'e e s s w w n n wait '.repeat(10);
  const [own, suggested] = [{}, { hero }].map((options) => playing(bundle, options).play(actions));
  expect(suggested).toEqual({ ...own, hash: suggested.hash });
});

/** Deep Delve's own cast in a small room, with blows that never miss. */
function scene(picture, ref, items = []) {
  const game = { ...bundle.game, settings: [], levels: [{ id: 'room', map: 'room' }] };
  const maps = { room: mapOf(picture, { m: { class: 'monster', ref } }) };
  const overrides = Object.entries({
    'hero.items': items,
    'hero.hp': 1000,
    'hero.accuracy': 1,
    'monsters.*.accuracy': 1,
  }).map(([path, value]) => ({ path, value }));
  return playing({ ...bundle, game, maps }, { overrides });
}

test('a bomb beetle gives the hero time to get clear, and hurts one who stays', () => {
  const after = (actions) => scene('...@m', 'bomb-beetle').play(`wait ${actions}`);
  expect(after('w w')).toMatchObject({ monsters: [], hero: { hp: 1000 } });
  expect(after('wait wait').hero.hp).toBeLessThan(1000);
});

test('a cutpurse steals one thing and runs', () => {
  const { hero, monsters } = scene('@m....', 'cutpurse', ['bread', 'bread']).play(
    'wait '.repeat(9),
  );
  expect([hero.items, monsters[0].x]).toEqual([['bread'], 5]);
});

test('the boss shrugs off the toad wand, and rises again before he falls', () => {
  const zapped = (ref) => scene('@m', ref, ['toad-wand']).play('use:toad-wand').monsters[0].ref;
  expect(['ogre', 'hollow-king'].map(zapped)).toEqual(['bog-toad', 'hollow-king']);
  const { play } = scene('@m', 'hollow-king');
  const phases = Array.from({ length: 70 }, () => play('e').monsters[0]?.ref);
  expect([...new Set(phases)]).toEqual(['hollow-king', 'unbound-king', undefined]);
});

test('ten floors grow with depth, and a boss guards the stairs that win', () => {
  const { state, floors } = descend(Infinity, [strong]);
  expect(state).toMatchObject({ outcome: 'won', depth: 10 });
  const areas = floors.map(({ layout }) => layout.width * layout.height);
  expect(areas.filter((area, index) => area <= areas[index - 1])).toEqual([]);
  const bosses = floors.map((floor) => floor.creatures.find(({ ref }) => ref === 'hollow-king'));
  expect(bosses.findIndex(Boolean)).toBe(9);
  const stairs = floors[9].layout.objects.find((object) => object.class === 'stairs');
  expect(distance(bosses[9], stairs)).toBe(1);
});

test('its floors are laid out in five ways, and every one of its vaults turns up in them', () => {
  const source = floorSource(bundle, content, 'crypt');
  const depths = seedsFrom(1, 10);
  const floors = depths.flatMap((depth) =>
    seedsFrom(1, 8).map((seed) => floorsFrom(source, depth)(seed)),
  );
  const vaults = floors.flatMap(({ dressing }) => dressing.vaults.map(({ map }) => map));
  const plans = depths.map((depth) => planFloor(source.generator, depth, suppliesIn(source)));
  expect(new Set(plans.map(({ algorithm }) => algorithm)).size).toBe(5);
  expect(new Set(vaults)).toEqual(new Set(Object.keys(bundle.maps)));
  expect(new Set(vaults).size).toBeGreaterThanOrEqual(6);
  // Water and fungus may be waded through.
  const faultsOf = (map) =>
    floorFaults({ ...map, terrain: { lava: map.terrain?.lava ?? [] } }, { safeRadius: 5 });
  expect(floors.flatMap(faultsOf)).toEqual([]);
});

test('the endless setting goes on below the tenth floor', () => {
  const { state } = descend(12, [strong, { path: 'levels.depths.floors', value: 'endless' }]);
  expect(state).toMatchObject({ outcome: 'playing', depth: 12 });
});

test("the hero's weakest blow is enough for a rat, except on hard", () => {
  const { min } = rangeOf(parseFormula(content.hero.damage));
  expect(content.monsters.rat.hp).toBeLessThanOrEqual(min);
  expect(resolveContent(bundle, { difficulty: 'hard' }).monsters.rat.hp).toBeGreaterThan(min);
});
