// The game's own stats.
import { own } from '../../model/data';
import { clamp } from '../../model/decimal';
import { LIMITS } from '../../model/limits';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { setTally, tallyOf } from '../state/tally';

/** The most that a creature's stat can be, if the game gives it a most. */
export function limitOf(world: World, creature: Creature, stat: string): number | undefined {
  const { min = 0, max } = own(world.game.content.stats, stat) ?? {};
  return max === undefined
    ? max
    : Math.max(min, max + tallyOf(world.statsOf(creature).statLimits, stat));
}

function bounded(world: World, creature: Creature, stat: string, value: number): number {
  const min = own(world.game.content.stats, stat)?.min ?? 0;
  return clamp(value, min, limitOf(world, creature, stat) ?? LIMITS.amount);
}

/** Without equipment or statuses. */
export const baseStatOf = (world: World, creature: Creature, stat: string): number =>
  own(creature.stats, stat) ??
  own(world.statsOf(creature).startingStats, stat) ??
  own(world.game.content.stats, stat)?.start ??
  0;

export const statOf = (world: World, creature: Creature, stat: string): number =>
  bounded(
    world,
    creature,
    stat,
    baseStatOf(world, creature, stat) + tallyOf(world.statsOf(creature).statBonuses, stat),
  );

export function setStat(world: World, creature: Creature, stat: string, value: number): void {
  setTally(creature.stats, stat, bounded(world, creature, stat, value));
}

export const canPay = (world: World, creature: Creature, costs: Record<string, number>): boolean =>
  Object.entries(costs).every(
    ([stat, cost]) =>
      baseStatOf(world, creature, stat) - cost >= (own(world.game.content.stats, stat)?.min ?? 0),
  );

export function pay(world: World, creature: Creature, costs: Record<string, number>): void {
  for (const [stat, cost] of Object.entries(costs)) {
    setStat(world, creature, stat, baseStatOf(world, creature, stat) - cost);
  }
}

export function reward(world: World, amounts: Record<string, number>): void {
  const { hero } = world.state;
  for (const [stat, amount] of Object.entries(amounts)) {
    setStat(world, hero, stat, baseStatOf(world, hero, stat) + amount);
    if (amount > 0) world.emit({ type: 'rewarded', stat, amount });
  }
}
