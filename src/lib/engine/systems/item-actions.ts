// What the hero does with items. Each action returns whether it took a turn.
import type { Point } from '../../grid/directions';
import { isEquipment } from '../../model/definitions/items';
import type { ItemAction } from '../core/actions';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { Item } from '../state/creature';
import type { FloorItem } from '../state/floor';
import { tallyOf } from '../state/tally';
import { hurl, takeAim, THROWING_RANGE } from './aiming';
import { chargesOf, copiesOf, wornCopy } from './copies';
import {
  arrange,
  freePoints,
  gain,
  giveUp,
  identify,
  itemsOf,
  replaceCopy,
  unequip,
} from './inventory';
import { isStuck, pickedCopy } from './picking';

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

function drop(world: World, item: Item): boolean {
  const { hero } = world.state;
  if (isKeyInUse(world, item.ref)) return world.refuse('keyInUse');
  if (isStuck(world, item)) return world.refuse('stuck');
  world.putDown(giveUp(world, hero, item), hero);
  world.emit({ type: 'dropped', item: world.known(item) });
  world.rules.add(world.game.influenceOf('items', item.ref).rules.drop, { self: hero, item });
  return true;
}

function toggleEquipment(world: World, copy: Item): boolean {
  const { hero } = world.state;
  const { game } = world;
  const { ref } = copy;
  const { slot, points } = game.item(ref);
  const rival = hero.equipped.find(
    (other) => other === ref || (slot !== undefined && game.item(other).slot === slot),
  );
  const worn = rival === undefined ? undefined : (wornCopy(hero, rival) ?? { ref: rival });
  if (worn && isStuck(world, worn)) return world.refuse('stuck');
  const freed = worn ? game.item(worn.ref).points : {};
  const fits = ([stat, needed]: [string, number]): boolean =>
    freePoints(world, stat) + tallyOf(freed, stat) >= needed;
  if (rival !== ref && !Object.entries(points).every(fits)) return world.refuse('noPoints');
  if (worn) unequip(world, hero, worn);
  if (worn === copy || (rival === ref && !copy.stats)) return true;
  if (copy.stats) arrange(hero, ref, [copy, ...copiesOf(hero, ref).filter((one) => one !== copy)]);
  hero.equipped = [...hero.equipped, ref];
  world.emit({ type: 'equipped', item: world.known(copy) });
  const item = { ...identify(world, copy), isWorn: true } as const;
  world.refresh(hero);
  world.rules.add(game.influenceOf('items', ref).rules.equip, { self: hero, item });
  return true;
}

function spendCharge(world: World, copy: Item): void {
  const { hero } = world.state;
  const { left, most } = chargesOf(world.game.item(copy.ref), copy);
  if (left > 1) return void replaceCopy(hero, copy, { chargesUsed: (copy.chargesUsed ?? 0) + 1 });
  giveUp(world, hero, copy);
  if (most > 1) world.emit({ type: 'spent', item: world.known(copy) });
}

function use(world: World, copy: Item, aim?: Point, staged?: RuleContext): boolean {
  const { hero } = world.state;
  const definition = world.game.item(copy.ref);
  const { range } = definition;
  const { rules } = world.game.influenceOf('items', copy.ref);
  if (isEquipment(definition)) return toggleEquipment(world, copy);
  if (rules.use.length === 0)
    return rules.land.length > 0 ? throwItem(world, copy, aim, staged) : world.refuse('notUsable');
  const context =
    staged ?? (range === undefined ? { self: hero } : takeAim(world, hero, range, aim));
  if (!context) return world.refuse('noTarget');
  world.emit({ type: 'used', item: world.known(copy) });
  const item = identify(world, copy);
  spendCharge(world, item);
  world.rules.add(rules.use, { ...context, item });
  return true;
}

function throwItem(world: World, item: Item, aim?: Point, staged?: RuleContext): boolean {
  const { hero } = world.state;
  if (isKeyInUse(world, item.ref)) return world.refuse('keyInUse');
  if (isStuck(world, item)) return world.refuse('stuck');
  const context =
    staged ?? takeAim(world, hero, world.game.item(item.ref).range ?? THROWING_RANGE, aim);
  if (!context) return world.refuse('noTarget');
  giveUp(world, hero, item);
  if (hurl(world, item, context)) identify(world, item);
  else world.putDown(item, context.aim ?? hero);
  return true;
}

/** `staged` says who it is for, in a battle, where there are no cells to aim at. */
export function actWithItem(world: World, action: ItemAction, staged?: RuleContext): boolean {
  const copy = pickedCopy(world, action);
  if (!copy) return world.refuse('notCarried');
  if (action.type === 'drop') return drop(world, copy);
  return (action.type === 'use' ? use : throwItem)(world, copy, action.aim, staged);
}
