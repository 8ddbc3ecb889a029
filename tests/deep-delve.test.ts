import { expect, test } from 'vitest';
import { resolveContent } from '../src/lib/engine/game';
import { diceRange } from '../src/lib/model/dice-range';
import { parseDice } from '../src/lib/model/dice-parser';
import { directionToward, distance } from '../src/lib/grid/directions';
import { stepToStairs } from '../src/lib/engine/explore';
import { observe } from '../src/lib/engine/observe';
import { playing } from './support/boards';
import { deepDelve } from './support/deep-delve';

const { bundle, problems } = deepDelve;
const content = resolveContent(bundle);

/** Walks an invulnerable hero down, fighting whatever is adjacent, and notes each floor. */
function descend(deepest, overrides = []) {
  const { state, play, world } = playing(bundle, { invulnerable: true, overrides });
  const floors = [];
  while (state.outcome === 'playing' && state.depth < deepest && state.turn < 20_000) {
    floors[state.depth - 1] ??= structuredClone(state.floor);
    state.floor.seen.fill(1);
    const { hero } = state;
    const foe = state.floor.creatures.find((other) => world().terrain.isWithinReach(hero, other));
    play(foe ? directionToward(hero, foe) : stepToStairs(observe(world().game, state)));
  }
  return { state, floors };
}

const strong = { path: 'hero.damage', value: 100 };

test('Deep Delve has no problems, and everything in it can turn up', () => {
  expect(problems).toEqual([]);
  const { monsters, items } = content.generators.crypt;
  const refsIn = ({ table, always }) => [...table, ...always].map(({ ref }) => ref);
  const drops = Object.values(content.monsters).flatMap((m) => m.drops.map(({ item }) => item));
  expect(new Set(refsIn(monsters))).toEqual(new Set(Object.keys(content.monsters)));
  expect(new Set([...refsIn(items), ...drops])).toEqual(new Set(Object.keys(content.items)));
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

test('the endless setting goes on below the tenth floor', () => {
  const { state } = descend(12, [strong, { path: 'levels.depths.floors', value: 'endless' }]);
  expect(state).toMatchObject({ outcome: 'playing', depth: 12 });
});

test("the hero's weakest blow is enough for a rat, except on hard", () => {
  const { min } = diceRange(parseDice(content.hero.damage));
  expect(content.monsters.rat.hp).toBeLessThanOrEqual(min);
  expect(resolveContent(bundle, { difficulty: 'hard' }).monsters.rat.hp).toBeGreaterThan(min);
});
