// What the hero does with items. Each action returns whether it took a turn.
import type { Point } from '../../grid/directions';
import { isEquipment } from '../../model/definitions/items';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { FloorItem } from '../state/floor';
import { tallyOf } from '../state/tally';
import { hurl, takeAim, THROWING_RANGE } from './aiming';
import { freePoints, gain, giveUp, identify, inHand, itemsOf, unequip } from './inventory';

export function pickUp(
  world: World,
  here: readonly FloorItem[] = world.itemsAt(world.state.hero),
): boolean {
  const { floor, hero } = world.state;
  if (here.length === 0) return world.refuse('nothingHere');
  const taken = new Set(here);
  floor.items = floor.items.filter((item) => !taken.has(item));
  gain(world, hero, here, 'pickedUp');
  return true;
}

/** A door's last key, let go of in its doorway, could end up where only that key leads. */
function isKeyInUse({ terrain, state }: World, item: string): boolean {
  const items = itemsOf(state.hero);
  const rest = items.toSpliced(items.indexOf(item), 1);
  return terrain.missingKey(state.hero, rest) === item;
}

export function drop(world: World, item: string): boolean {
  const { hero } = world.state;
  if (!itemsOf(hero).includes(item)) return world.refuse('notCarried');
  if (isKeyInUse(world, item)) return world.refuse('keyInUse');
  world.putDown(giveUp(world, hero, item), hero);
  world.emit({ type: 'dropped', item: world.known(item) });
  world.rules.add(world.game.influenceOf('items', item).rules.drop, { self: hero });
  return true;
}

function toggleEquipment(world: World, item: string): boolean {
  const { hero } = world.state;
  const { game } = world;
  const { slot, points } = game.item(item);
  const worn = hero.equipped.find(
    (other) => other === item || (slot !== undefined && game.item(other).slot === slot),
  );
  const freed = worn === undefined ? {} : game.item(worn).points;
  const fits = ([stat, needed]: [string, number]): boolean =>
    freePoints(world, stat) + tallyOf(freed, stat) >= needed;
  if (worn !== item && !Object.entries(points).every(fits)) return world.refuse('noPoints');
  if (worn !== undefined) unequip(world, hero, worn);
  if (worn === item) return true;
  hero.equipped = [...hero.equipped, item];
  world.emit({ type: 'equipped', item: world.known(item) });
  identify(world, item);
  world.refresh(hero);
  world.rules.add(world.game.influenceOf('items', item).rules.equip, { self: hero });
  return true;
}

/** Of the copy in hand. The hero must have one. */
export const chargesLeft = ({ game, state }: World, item: string): number =>
  Math.max(1, game.item(item).charges - (inHand(state.hero, item).chargesUsed ?? 0));

function spendCharge(world: World, item: string): void {
  const { hero } = world.state;
  if (chargesLeft(world, item) > 1) {
    const copy = inHand(hero, item);
    const used = { ...copy, chargesUsed: (copy.chargesUsed ?? 0) + 1 };
    hero.inventory = hero.inventory.with(hero.inventory.indexOf(copy), used);
    return;
  }
  giveUp(world, hero, item);
  if (world.game.item(item).charges > 1) world.emit({ type: 'spent', item: world.known(item) });
}

/** `staged` says who it is for, in a battle, where there are no cells to aim at. */
export function use(world: World, item: string, aim?: Point, staged?: RuleContext): boolean {
  const { hero } = world.state;
  if (!itemsOf(hero).includes(item)) return world.refuse('notCarried');
  const definition = world.game.item(item);
  const { range } = definition;
  const { rules } = world.game.influenceOf('items', item);
  if (isEquipment(definition)) return toggleEquipment(world, item);
  if (rules.use.length === 0)
    return rules.land.length > 0 ? throwItem(world, item, aim, staged) : world.refuse('notUsable');
  const context =
    staged ?? (range === undefined ? { self: hero } : takeAim(world, hero, range, aim));
  if (!context) return world.refuse('noTarget');
  world.emit({ type: 'used', item: world.known(item) });
  identify(world, item);
  spendCharge(world, item);
  world.rules.add(rules.use, context);
  return true;
}

export function throwItem(world: World, item: string, aim?: Point, staged?: RuleContext): boolean {
  const { hero } = world.state;
  if (!itemsOf(hero).includes(item)) return world.refuse('notCarried');
  if (isKeyInUse(world, item)) return world.refuse('keyInUse');
  const context =
    staged ?? takeAim(world, hero, world.game.item(item).range ?? THROWING_RANGE, aim);
  if (!context) return world.refuse('noTarget');
  const thrown = giveUp(world, hero, item);
  if (hurl(world, item, context)) identify(world, item);
  else world.putDown(thrown, context.aim ?? hero);
  return true;
}
