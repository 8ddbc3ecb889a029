// How much of a turn an action takes on the grid, where 1 is a whole one.
import { neighbor } from '../../grid/directions';
import { MILLION, toMillionths } from '../../model/decimal';
import type { Action } from '../core/actions';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { areFoes } from './factions';

/** At least 1, so that no action is free. */
export const scaledByTime = (energy: number, time = 1): number =>
  time === 1 ? energy : Math.max(1, Math.round((energy * toMillionths(time)) / MILLION));

/** The slowest of the worn items that say a `time` sets the pace. */
export function blowTimeOf({ game }: World, { equipped }: Creature): number {
  let slowest = 0;
  for (const ref of equipped) slowest = Math.max(slowest, game.item(ref).time ?? 0);
  return slowest || 1;
}

/** Ask before the hero acts, since a blow may leave nobody there. */
export function timeOfAction(world: World, action: Action): number | undefined {
  const { hero } = world.state;
  if (action.type === 'ability')
    return world.game.heroOf(hero.ref).abilities.find(({ id }) => id === action.ability)?.time;
  if (action.type !== 'step' || hero.equipped.length === 0) return undefined;
  const other = world.creatureAt(neighbor(hero, action.direction));
  return other && areFoes(world, hero, other) ? blowTimeOf(world, hero) : undefined;
}
