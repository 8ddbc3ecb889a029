// A hero who loses no hit points can still be held up for good, by a foe who heals faster than bare hands hurt.
import type { World } from '../../engine/grid/world';
import { statsNow } from '../../engine/rules/stats-now';
import { isEquipment } from '../../model/definitions/items';
import { rangeOf } from '../bots/strength';

function blowWith(world: World, equipped: string[]): number {
  const { game, state } = world;
  const [hero, belongings] = [
    { ...state.hero, statuses: [] },
    { ...state.belongings, equipped },
  ];
  const { damage, accuracy } = statsNow(game, { ...state, belongings }, hero, undefined);
  return rangeOf(world, hero, damage).mean * accuracy;
}

/** Whether putting the item on would make the hero's blows harder. */
export function hitsHarder(world: World, item: string): boolean {
  const [{ items }, { equipped }] = [world.game.content, world.state.belongings];
  const { slot } = items[item]!;
  if (!isEquipment(items[item]!) || equipped.includes(item)) return false;
  const kept = equipped.filter((one) => slot === undefined || items[one]!.slot !== slot);
  return blowWith(world, [...kept, item]) > blowWith(world, equipped);
}
