// Gaining and losing items, for the hero and for anyone else.
import { isEquipment } from '../../model/definitions/items';
import { memoizeOne } from '../../model/memoize';
import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { Creature, Item } from '../state/creature';
import { summed, tallyOf } from '../state/tally';
import { reward, statOf } from './amounts';

export const countOf = (refs: readonly string[], ref: string): number =>
  refs.filter((other) => other === ref).length;

/** Whether `have` holds everything in `need`, as many times as it is listed. */
export const hasAll = (have: readonly string[], need: readonly string[]): boolean =>
  need.every((ref) => countOf(have, ref) >= countOf(need, ref));

const refsIn = memoizeOne((items: readonly Item[]): readonly string[] =>
  items.map(({ ref }) => ref),
);

/** The id of each copy that a creature has. */
export const itemsOf = ({ inventory }: Pick<Creature, 'inventory'>): readonly string[] =>
  refsIn(inventory);

export const newItems = (refs: readonly string[]): Item[] => refs.map((ref) => ({ ref }));

/** Without what says where it lay. */
const copyOf = ({ ref, chargesUsed }: Item): Item => (chargesUsed ? { ref, chargesUsed } : { ref });

/** The copy that is used, dropped or taken first: the one that has been used the most. */
export function inHand({ inventory }: Pick<Creature, 'inventory'>, ref: string): Item {
  let found: Item | undefined;
  for (const item of inventory)
    if (item.ref === ref && (item.chargesUsed ?? 0) >= (found?.chargesUsed ?? 0)) found = item;
  if (!found) throw new Error(`The creature has no "${ref}".`);
  return found;
}

/** Every badge, and the last listed item of each slot. */
export function wearable(game: Game, refs: readonly string[]): string[] {
  const equipment = refs.filter((ref) => isEquipment(game.item(ref)));
  return [
    ...new Map(equipment.map((ref) => [game.item(ref).slot ?? `badge ${ref}`, ref])).values(),
  ];
}

/** How much of a stat the worn badges leave over. */
export function freePoints(world: World, stat: string): number {
  const { hero } = world.state;
  const taken = summed(hero.equipped.map((ref) => world.game.item(ref).points));
  return statOf(world, hero, stat) - tallyOf(taken, stat);
}

export function unequip(world: World, creature: Creature, ref: string): void {
  creature.equipped = creature.equipped.filter((other) => other !== ref);
  world.emit({ type: 'unequipped', item: world.known(ref) });
  world.refresh(creature);
  world.rules.add(world.game.influenceOf('items', ref).rules.unequip, { self: creature });
}

/** Sets nothing off. */
export function addItems(creature: Creature, items: readonly Item[]): void {
  creature.inventory = [...creature.inventory, ...items.map(copyOf)];
}

/** Each kind of item is told of once, however many there are. */
export function gain(
  world: World,
  creature: Creature,
  items: readonly Item[],
  as: 'pickedUp' | 'received',
): void {
  if (creature.kind !== 'hero') return addItems(creature, items);
  const worthOf = ({ ref }: Item) => world.game.item(ref).worth;
  const kept = items.filter((item) => Object.keys(worthOf(item)).length === 0);
  addItems(creature, kept);
  for (const ref of new Set(refsIn(kept))) world.emit({ type: as, item: world.known(ref) });
  reward(world, summed(items.map(worthOf)));
  for (const { ref } of items)
    world.rules.add(world.game.influenceOf('items', ref).rules.pickup, { self: creature });
}

/** Takes away the copy in hand, and returns it. The last of its kind moves up, so the rest keep their order. */
export function giveUp(world: World, creature: Creature, ref: string): Item {
  const { inventory } = creature;
  const item = inHand(creature, ref);
  const last = itemsOf(creature).lastIndexOf(ref);
  creature.inventory = inventory
    .with(inventory.indexOf(item), inventory[last] ?? item)
    .toSpliced(last, 1);
  const isLast = !itemsOf(creature).includes(ref);
  if (isLast && creature.equipped.includes(ref)) unequip(world, creature, ref);
  return item;
}

export function identify(world: World, ref: string): void {
  const { state, game } = world;
  if (game.item(ref).disguise === undefined || state.identified.includes(ref)) return;
  const was = world.known(ref);
  state.identified = [...state.identified, ref];
  world.emit({ type: 'identified', item: world.known(ref), was });
}
