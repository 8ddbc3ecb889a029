// Gaining and losing items, for the hero and for anyone else.
import { isEmpty, own } from '../../model/data';
import { clamp } from '../../model/decimal';
import { isEquipment } from '../../model/definitions/items';
import { LIMITS } from '../../model/limits';
import { memoizeOne } from '../../model/memoize';
import type { KnownItem } from '../core/events';
import type { Game } from '../core/game';
import type { World } from '../core/world';
import type { Creature, Item } from '../state/creature';
import { setTally, summed, tallyOf } from '../state/tally';
import { reward, statOf } from './amounts';
import { copiesOf, hasStats, inHand, isWorn, worthOf, wornCopy } from './copies';
import { rolled } from './rolling';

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

/** As `newItems`, for those whose stats the hero knows from the first. */
export const knownItemsOf = (game: Game, refs: readonly string[]): Item[] =>
  refs.map((ref) => (hasStats(game.item(ref)) ? { ref, isKnown: true } : { ref }));

/** Without what says where it lay. */
const copyOf = ({ ref, chargesUsed, stats, isKnown }: Item): Item => ({
  ref,
  ...(chargesUsed && { chargesUsed }),
  ...(stats && { stats }),
  ...(isKnown && { isKnown }),
});

export function replaceCopy(creature: Creature, copy: Item, changes: Partial<Item>): Item {
  const changed = { ...copy, ...changes };
  creature.inventory = creature.inventory.map((item) => (item === copy ? changed : item));
  return changed;
}

/** Fills the places that a kind's copies have with `copies`. Any left over go, so all else keeps its order. */
export function arrange(creature: Creature, ref: string, copies: readonly Item[]): void {
  let next = 0;
  creature.inventory = creature.inventory.flatMap((item) =>
    item.ref === ref ? (copies[next++] ?? []) : item,
  );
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

export function unequip(world: World, creature: Creature, item: Item): void {
  const { ref } = item;
  creature.equipped = creature.equipped.filter((other) => other !== ref);
  world.emit({ type: 'unequipped', item: world.known(item) });
  world.refresh(creature);
  world.rules.add(world.game.influenceOf('items', ref).rules.unequip, { self: creature, item });
}

/** Once for each name. */
export const knownOnce = (world: World, items: readonly Item[]): KnownItem[] => [
  ...new Map(
    items.map((item) => world.known(item)).map((one) => [`${one.ref} ${one.name}`, one]),
  ).values(),
];

/** Sets nothing off. */
export function addItems(creature: Creature, items: readonly Item[]): void {
  creature.inventory = [...creature.inventory, ...items.map(copyOf)];
}

/** Like items are told of once, however many there are. */
export function gain(
  world: World,
  creature: Creature,
  given: readonly Item[],
  as: 'pickedUp' | 'received',
): void {
  const { game } = world;
  const items = given.map((item) => rolled(world, item));
  if (creature.kind !== 'hero') return addItems(creature, items);
  const kept = items.filter(({ ref }) => isEmpty(game.item(ref).worth));
  addItems(creature, kept);
  for (const item of knownOnce(world, kept)) world.emit({ type: as, item });
  reward(world, summed(items.map((item) => worthOf(game.item(item.ref), item))));
  for (const item of items)
    world.rules.add(game.influenceOf('items', item.ref).rules.pickup, { self: creature, item });
}

/** Takes away one of the creature's copies, and returns it. With an id, it is the one in hand. */
export function giveUp(world: World, creature: Creature, which: string | Item): Item {
  const item = typeof which === 'string' ? inHand(creature, which) : which;
  if (!item) throw new Error(`The creature has no "${which}".`);
  const wasWorn = isWorn(creature, item);
  const rest = copiesOf(creature, item.ref).filter((other) => other !== item);
  arrange(creature, item.ref, rest);
  // Where copies cannot differ, it is of no account which one is worn.
  if (wasWorn && (item.stats || rest.length === 0)) unequip(world, creature, item);
  return item;
}

/** Shows the hero what kind of item it is, and what stats the copy has. Returns it as it now is. */
export function identify(world: World, copy: Item): Item {
  const { state, game } = world;
  const { ref } = copy;
  const isNewKind = game.item(ref).disguise !== undefined && !state.identified.includes(ref);
  const isNewCopy = copy.stats && !copy.isKnown;
  if (!isNewKind && !isNewCopy) return copy;
  const was = world.known(copy);
  if (isNewKind) state.identified = [...state.identified, ref];
  const known = isNewCopy ? replaceCopy(state.hero, copy, { isKnown: true }) : copy;
  const item = world.known(known);
  if (isNewKind || item.name !== was.name) world.emit({ type: 'identified', item, was });
  return known;
}

/** Changes a stat of what is worn in a slot, if that has such a stat. */
export function changeWorn(
  world: World,
  creature: Creature,
  { slot, stat }: { slot: string; stat: string },
  valueAfter: (before: number) => number,
): void {
  const ref = creature.equipped.find((one) => world.game.item(one).slot === slot);
  const copy = ref === undefined ? undefined : wornCopy(creature, ref);
  const before = copy?.stats && own(copy.stats, stat);
  if (!copy || before === undefined) return;
  const was = world.known(copy);
  const stats = { ...copy.stats };
  setTally(stats, stat, clamp(valueAfter(before), -LIMITS.amount, LIMITS.amount));
  const item = world.known(replaceCopy(creature, copy, { stats }));
  // A new list tells those who watch it that the hero's gear has changed.
  creature.equipped = [...creature.equipped];
  world.refresh(creature);
  if (item.name !== was.name) world.emit({ type: 'altered', item, was });
}
