// A hero who loses no hit points can still be held up for good, by a foe who heals faster than bare hands hurt, or by water.
import type { World } from '../../engine/core/world';
import { currentStats } from '../../engine/systems/current-stats';
import { isEquipment } from '../../model/definitions/items';
import { rangeOf } from '../bots/strength';

function blowWith(world: World, equipped: string[]): number {
  const { game, state } = world;
  const [hero, belongings] = [
    { ...state.hero, statuses: [] },
    { ...state.belongings, equipped },
  ];
  const { damage, accuracy } = currentStats(game, { ...state, belongings }, hero, undefined);
  return rangeOf(world, hero, damage).mean * accuracy;
}

/** Whether putting the item on would make the hero's blows harder, or let it fly. */
export function isOfHelp(world: World, item: string): boolean {
  const [{ items }, { equipped }] = [world.game.content, world.state.belongings];
  const { slot, bonus } = items[item]!;
  if (!isEquipment(items[item]!) || equipped.includes(item)) return false;
  if (bonus.flies && !world.statsOf(world.state.hero).flies) return true;
  const kept = equipped.filter((one) => slot === undefined || items[one]!.slot !== slot);
  return blowWith(world, [...kept, item]) > blowWith(world, equipped);
}
