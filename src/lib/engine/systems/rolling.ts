// Giving each new copy of an item its stats.
import { own } from '../../model/data';
import { LazyStream, type Luck } from '../../model/random';
import type { World } from '../core/world';
import type { Item } from '../state/creature';
import { setTally, type Tally } from '../state/tally';
import { hasStats, isWorn } from './copies';
import { amountOf } from './formulas';

/** With just the stats that its definition has, of which it rolls those that it lacks. Each can read those before it. */
export function rolled<T extends Item>(world: World, copy: T, random?: Luck): T {
  const { game, state } = world;
  const definition = game.item(copy.ref);
  if (!hasStats(definition))
    return (copy.stats ?? copy.isKnown) ? { ...copy, stats: undefined, isKnown: undefined } : copy;
  const before = copy.stats ?? {};
  const ids = Object.keys(definition.stats);
  if (Object.keys(before).length === ids.length && ids.every((id) => Object.hasOwn(before, id)))
    return copy;
  const stats: Tally = {};
  const scope = { self: state.hero, item: { ref: copy.ref, stats }, random };
  for (const [id, written] of Object.entries(definition.stats))
    setTally(stats, id, own(before, id) ?? amountOf(world, scope, game.formula(written)));
  return { ...copy, stats };
}

function allRolled<T extends Item>(world: World, items: readonly T[], random?: Luck): readonly T[] {
  const after = items.map((item) => rolled(world, item, random));
  return after.every((item, index) => item === items[index]) ? items : after;
}

/** For a new game, a new floor, or content that has changed. What lies on a generated floor follows from the seed, as its walls do. */
export function rollAll(world: World): void {
  const { game, state, floor } = world;
  const { hero } = state;
  const { inventory } = hero;
  const random = floor.layout
    ? new LazyStream(state.seed, 'items', game.firstName('levels', floor.level), floor.number)
    : undefined;
  floor.items = allRolled(world, floor.items, random);
  for (const one of [hero, ...floor.creatures]) one.inventory = allRolled(world, one.inventory);
  if (hero.inventory === inventory) return;
  hero.inventory = hero.inventory.map((item) =>
    item.stats && isWorn(hero, item) ? { ...item, isKnown: true } : item,
  );
  world.refresh(hero);
}
