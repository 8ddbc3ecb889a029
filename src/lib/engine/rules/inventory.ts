// What the hero does with items. Each action returns whether it took a turn.
import { distance } from '../../grid/directions';
import type { NpcDefinition } from '../../model/definitions/creatures';
import type { Refusal } from '../events';
import type { World } from '../grid/world';
import type { Belongings, Creature } from '../state';

function refuse(world: World, reason: Refusal): false {
  world.emit({ type: 'refused', reason });
  return false;
}

const count = (items: readonly string[], item: string): number =>
  items.filter((other) => other === item).length;

/** Whether `have` holds everything in `need`, as many times as it is listed. */
export const hasAll = (have: readonly string[], need: readonly string[]): boolean =>
  need.every((item) => count(have, item) >= count(need, item));

function unequip(world: World, item: string): void {
  const { belongings } = world.state;
  belongings.equipped = belongings.equipped.filter((other) => other !== item);
  world.emit({ type: 'unequipped', item });
}

function giveUp(world: World, item: string): void {
  const { items, equipped } = world.state.belongings;
  items.splice(items.lastIndexOf(item), 1);
  if (!equipped.includes(item) || items.includes(item)) return;
  unequip(world, item);
  world.refreshHero();
}

export function pickUp(world: World): boolean {
  const { floor, hero, belongings } = world.state;
  const here = world.itemsAt(hero);
  if (here.length === 0) return refuse(world, 'nothingHere');
  floor.items = floor.items.filter((item) => !here.includes(item));
  for (const { ref } of here) {
    belongings.items.push(ref);
    world.emit({ type: 'pickedUp', item: ref });
  }
  return true;
}

export function drop(world: World, item: string): boolean {
  const { floor, hero, belongings } = world.state;
  if (!belongings.items.includes(item)) return refuse(world, 'notCarried');
  giveUp(world, item);
  floor.items.push({ ref: item, x: hero.x, y: hero.y });
  world.emit({ type: 'dropped', item });
  return true;
}

function toggleEquipment(world: World, belongings: Belongings, item: string): void {
  const { items } = world.game.content;
  const worn = belongings.equipped.find((other) => items[other]!.slot === items[item]!.slot);
  if (worn !== undefined) unequip(world, worn);
  if (worn !== item) {
    belongings.equipped.push(item);
    world.emit({ type: 'equipped', item });
  }
  world.refreshHero();
}

export function use(world: World, item: string): boolean {
  const { hero, belongings } = world.state;
  if (!belongings.items.includes(item)) return refuse(world, 'notCarried');
  const rules = world.game.itemRules(item).use;
  if (world.game.content.items[item]!.slot !== undefined) {
    toggleEquipment(world, belongings, item);
    if (!belongings.equipped.includes(item)) return true;
  } else {
    if (rules.length === 0) return refuse(world, 'notUsable');
    giveUp(world, item);
    world.emit({ type: 'used', item });
  }
  world.rules.add(rules, { self: hero });
  return true;
}

export type Offer = NpcDefinition['trades'][number] & {
  trader: Creature;
  /** Among the trader's trades, from 0. */
  index: number;
  canPay: boolean;
};

/** The trades that the hero's neighbors are still willing to make. */
export function offersToHero({ game, state }: World): Offer[] {
  const { floor, hero, belongings } = state;
  return floor.creatures
    .filter((other) => other.kind === 'npcs' && distance(hero, other) === 1)
    .flatMap((trader) =>
      game.content.npcs[trader.ref]!.trades.map((offer, index) => {
        return { ...offer, trader, index, canPay: hasAll(belongings.items, offer.takes) };
      }),
    )
    .filter(({ repeat, trader, index }) => repeat || !trader.traded.includes(index));
}

/** `index` counts from 0. */
export function trade(world: World, index: number, traderId?: number): boolean {
  const { belongings } = world.state;
  const offers = offersToHero(world).filter(
    (offer) => offer.index === index && offer.trader.id === (traderId ?? offer.trader.id),
  );
  const offer = offers.find(({ canPay }) => canPay);
  if (!offer) return refuse(world, offers.length > 0 ? 'cannotPay' : 'noTrade');

  const { trader, takes, gives, repeat } = offer;
  if (!repeat) trader.traded.push(index);
  world.emit({ type: 'traded', target: world.witness(trader) });
  for (const item of takes) giveUp(world, item);
  for (const item of gives) {
    belongings.items.push(item);
    world.emit({ type: 'received', item });
  }
  return true;
}
