// Gaining and losing items, for the hero and for anyone else.
import { isEquipment } from '../../model/definitions/items';
import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { Creature } from '../state/state';
import { summed, tallyOf } from '../state/tally';
import { reward, statOf } from './amounts';

export const countOf = (items: readonly string[], item: string): number =>
  items.filter((other) => other === item).length;

/** Whether `have` holds everything in `need`, as many times as it is listed. */
export const hasAll = (have: readonly string[], need: readonly string[]): boolean =>
  need.every((item) => countOf(have, item) >= countOf(need, item));

/** The list itself, not a copy. */
export const itemsOf = (world: World, creature: Creature): string[] =>
  creature.kind === 'hero' ? world.state.belongings.items : creature.carried;

/** Every badge, and the last listed item of each slot. */
export function wearable({ content }: Game, items: readonly string[]): string[] {
  const equipment = items.filter((item) => isEquipment(content.items[item]!));
  return [
    ...new Map(
      equipment.map((item) => [content.items[item]!.slot ?? `badge ${item}`, item]),
    ).values(),
  ];
}

/** How much of a stat the worn badges leave over. */
export function freePoints(world: World, stat: string): number {
  const { game, state } = world;
  const taken = summed(state.belongings.equipped.map((item) => game.content.items[item]!.points));
  return statOf(world, state.hero, stat) - tallyOf(taken, stat);
}

export function unequip(world: World, item: string): void {
  const { belongings, hero } = world.state;
  belongings.equipped = belongings.equipped.filter((other) => other !== item);
  world.emit({ type: 'unequipped', item: world.known(item) });
  world.refresh(hero);
}

/** Each kind of item is told of once, however many there are. */
export function gain(
  world: World,
  creature: Creature,
  items: readonly string[],
  as: 'pickedUp' | 'received',
): void {
  if (creature.kind !== 'hero') return void creature.carried.push(...items);
  const worthOf = (item: string) => world.game.content.items[item]!.worth;
  const kept = items.filter((item) => Object.keys(worthOf(item)).length === 0);
  itemsOf(world, creature).push(...kept);
  for (const item of new Set(kept)) world.emit({ type: as, item: world.known(item) });
  reward(world, summed(items.map(worthOf)));
  for (const item of items)
    world.rules.add(world.game.influenceOf('items', item).rules.pickup, { self: creature });
}

/** The creature must have the item. */
export function giveUp(world: World, creature: Creature, item: string): void {
  const items = itemsOf(world, creature);
  items.splice(items.lastIndexOf(item), 1);
  const isWorn = creature.kind === 'hero' && world.state.belongings.equipped.includes(item);
  if (isWorn && !items.includes(item)) unequip(world, item);
}

export function identify(world: World, item: string): void {
  const { identified } = world.state.belongings;
  if (world.game.content.items[item]!.disguise === undefined || identified.includes(item)) return;
  const was = world.known(item);
  identified.push(item);
  world.emit({ type: 'identified', item: world.known(item), was });
}
