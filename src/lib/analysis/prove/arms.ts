// A hero who loses no hit points can still be held up for good, by a foe who heals faster than bare hands hurt, or by water.
import type { World } from '../../engine/core/world';
import { currentStats } from '../../engine/systems/current-stats';
import { isEquipment } from '../../model/definitions/items';
import { statOf } from '../../engine/systems/amounts';
import { withStats } from '../../model/dice';
import { diceRange } from '../../model/dice-range';

function blowWith(world: World, equipped: readonly string[]): number {
  const { game, state } = world;
  const hero = { ...state.hero, statuses: [], equipped };
  const { damage, accuracy } = currentStats(game, state, hero, undefined);
  return diceRange(withStats(damage, (stat) => statOf(world, hero, stat))).mean * accuracy;
}

/** Whether putting the item on would make the hero's blows harder, or let it fly. */
export function isOfHelp(world: World, item: string): boolean {
  const { equipped } = world.state.hero;
  const { slot, bonus } = world.game.item(item);
  if (!isEquipment(world.game.item(item)) || equipped.includes(item)) return false;
  if (bonus.flies && !world.statsOf(world.state.hero).flies) return true;
  const kept = equipped.filter((one) => slot === undefined || world.game.item(one).slot !== slot);
  return blowWith(world, [...kept, item]) > blowWith(world, equipped);
}
