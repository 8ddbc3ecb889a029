// Which copy of an item an action is for, and whether the hero can let go of it.
import { isEquipment } from '../../model/definitions/items';
import type { ItemAction } from '../core/actions';
import { isOnOffer } from '../core/offers';
import type { World } from '../core/world';
import type { Item } from '../state/creature';
import { copiesOf, inHand, isAlike, isWorn, wornCopy } from './copies';
import { itemsOf } from './inventory';

export function pickedCopy({ state }: World, { type, item, copy }: ItemAction): Item | undefined {
  const { hero } = state;
  if (copy !== undefined) return copiesOf(hero, item)[copy - 1];
  return (type === 'use' && wornCopy(hero, item)) || inHand(hero, item);
}

/** One for each copy that it makes a difference to pick. The first picks none. */
export function actionsWith<T extends ItemAction>(world: World, action: T): T[] {
  const { hero } = world.state;
  const copies = copiesOf(hero, action.item);
  if (copies.length < 2) return copies.map(() => action);
  const isLike = (a: Item, b: Item): boolean =>
    isAlike(a, b) && (!a.stats || isWorn(hero, a) === isWorn(hero, b));
  // Like copies that stand apart leave the rest in another order, and so both count.
  const runs: Item[][] = [];
  for (const copy of copies) {
    const run = runs.at(-1);
    if (run?.[0] && isLike(run[0], copy)) run.push(copy);
    else runs.push([copy]);
  }
  const usual = pickedCopy(world, action);
  const others = runs.filter((run) => !run.some((copy) => copy === usual));
  return [action, ...others.map((run) => ({ ...action, copy: copies.indexOf(run.at(-1)!) + 1 }))];
}

/** Each of `types` with all that the hero carries. */
export const itemActions = (world: World, types: readonly ItemAction['type'][]): ItemAction[] =>
  [...new Set(itemsOf(world.state.hero))].flatMap((item) =>
    types.flatMap((type) => actionsWith<ItemAction>(world, { type, item })),
  );

/** Equipment sticks only while it is worn. */
export function isStuck(world: World, copy: Item): boolean {
  const { game, state } = world;
  const definition = game.item(copy.ref);
  const { sticks } = definition;
  if (sticks.length === 0 || (isEquipment(definition) && !isWorn(state.hero, copy))) return false;
  const rule = game.ruleOf({ if: sticks }, `items.${copy.ref}.sticks`);
  return isOnOffer(world, rule, { self: state.hero, item: copy });
}
