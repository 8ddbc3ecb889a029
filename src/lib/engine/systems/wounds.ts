import type { Creature } from '../state/creature';

/**
 * Fits a creature's wounds to the most hit points that it now has, which were `before`. It keeps
 * at least 1, and the wounds that it is spared come back with the hit points that it lost.
 */
export function fitWounds(creature: Creature, most: number, before?: number): void {
  const spared = creature.sparedWounds ?? 0;
  const returned = Math.min(spared, Math.max(0, most - (before ?? most)));
  const wounds = creature.wounds + returned;
  creature.wounds = Math.min(wounds, most - 1);
  if (before === undefined) return;
  const left = spared - returned + wounds - creature.wounds;
  if (left > 0) creature.sparedWounds = left;
  else if (spared > 0) delete creature.sparedWounds;
}
