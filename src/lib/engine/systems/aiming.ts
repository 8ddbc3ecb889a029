import { isAt, lineFrom, type Point } from '../../grid/directions';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { Creature, Item } from '../state/creature';
import { nearestFoe } from './factions';

/** How far the hero throws an item that has no range of its own. */
export const THROWING_RANGE = 6;

/** Where something sent at `wanted` ends up: there, or at the first creature in the way that `counts`. */
export function landingOf(
  world: World,
  from: Point,
  wanted: Point,
  counts: (creature: Creature) => boolean = () => true,
): Point {
  const isTaken = (cell: Point): boolean => {
    const creature = world.creatureAt(cell);
    return creature !== undefined && counts(creature);
  };
  const { x, y } = lineFrom(from, wanted).find(isTaken) ?? wanted;
  return { x, y };
}

export const canAimAt = (world: World, self: Creature, cell: Point, range: number): boolean =>
  !isAt(self, cell) &&
  !world.terrain.barriers.isBlocked(cell.x, cell.y) &&
  world.sees(self, cell, range);

/** Aims at `wanted`, or else at the nearest foe. Gives nothing if neither can be aimed at. */
export function takeAim(
  world: World,
  self: Creature,
  range: number,
  wanted?: Point,
): RuleContext | undefined {
  const cell = wanted ?? nearestFoe(world, self, range);
  if (!cell || !canAimAt(world, self, cell, range)) return undefined;
  const aim = landingOf(world, self, cell);
  return { self, aim, other: world.creatureAt(aim) };
}

/** An item with rules for landing is used up by them; any other falls where it lands. */
export function hurl(world: World, item: Item, context: RuleContext): boolean {
  const { land } = world.game.influenceOf('items', item.ref).rules;
  world.emit({
    type: 'threw',
    attacker: world.witness(context.self),
    item: world.known(item),
    to: context.aim!,
  });
  world.rules.add(land, { ...context, item });
  return land.length > 0;
}
