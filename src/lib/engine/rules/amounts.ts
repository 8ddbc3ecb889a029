// The game's own stats, and rolls that may name them.
import { own } from '../../model/data';
import { clamp } from '../../model/decimal';
import { rollDice, type Dice } from '../../model/dice';
import { LIMITS } from '../../model/limits';
import type { World } from '../grid/world';
import type { Creature } from '../state';
import { setTally, tallyOf } from '../tally';

function bounded(world: World, stat: string, value: number): number {
  const { min = 0, max = LIMITS.amount } = own(world.game.content.stats, stat) ?? {};
  return clamp(value, min, max);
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
    stat,
    baseStatOf(world, creature, stat) + tallyOf(world.statsOf(creature).statBonuses, stat),
  );

export function setStat(world: World, creature: Creature, stat: string, value: number): void {
  setTally(creature.stats, stat, bounded(world, stat, value));
}

export const rollFor = (world: World, creature: Creature, dice: Dice): number =>
  rollDice(dice, world.random, (stat) => statOf(world, creature, stat));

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
