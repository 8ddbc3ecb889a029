// Which actions are aimed, and what the hero can expect of one before it is taken.
import { distance, lineFrom, type Point } from '../../grid/directions';
import { isEquipment } from '../../model/definitions/items';
import type { Action } from '../core/actions';
import { partOf } from '../core/compile';
import type { PartUse } from '../core/part';
import type { World } from '../core/world';
import { canAimAt, landingOf, THROWING_RANGE } from './aiming';
import { lookOfItem } from './disguises';
import { creaturesInSight, isKnown, sideOf } from './knowledge';
import { cellsOf, type Targeting } from './targets';

export type Aimable = Extract<Action, { type: 'use' | 'throw' | 'ability' }>;

export interface Aim {
  action: Aimable;
  range: number;
  /** What it is known to do where it lands. */
  effects: PartUse[];
}

export interface AimPreview {
  cursor: Point;
  reach: Point[];
  /** Between the hero and the landing. */
  path: Point[];
  /** Missing if the cursor's cell cannot be aimed at. */
  landing: Point | undefined;
  blast: Point[];
}

/** Gives nothing for an action that needs no aiming. */
export function aimOf({ game, state }: World, action: Aimable): Aim | undefined {
  if (action.type === 'ability') {
    const ability = game.heroOf(state.hero.ref).abilities.find(({ id }) => id === action.ability);
    if (ability?.range === undefined) return undefined;
    return {
      action,
      range: ability.range,
      effects: ability.do,
    };
  }
  const item = game.item(action.item);
  const { rules, range } = item;
  const effectsOn = (trigger: string): PartUse[] =>
    rules.flatMap((rule) => (rule.on === trigger ? rule.do : []));
  if (action.type === 'use' && isEquipment(item)) return undefined;
  const isThrown =
    action.type === 'throw' || (effectsOn('use').length === 0 && effectsOn('land').length > 0);
  if (!isThrown && (range === undefined || effectsOn('use').length === 0)) return undefined;
  const { isDisguised } = lookOfItem(game, state, action.item);
  const effects = isDisguised ? [] : effectsOn(isThrown ? 'land' : 'use');
  return { action, range: range ?? THROWING_RANGE, effects };
}

/** The cells of the foes that it can be aimed at, nearest first. */
export function aimTargets(world: World, { range }: Aim): Point[] {
  const { hero } = world.state;
  return creaturesInSight(world)
    .filter((one) => sideOf(world, one) === 'foe' && canAimAt(world, hero, one, range))
    .sort((a, b) => distance(hero, a) - distance(hero, b))
    .map(({ x, y }) => ({ x, y }));
}

export function aimPreview(world: World, { range, effects }: Aim, cursor: Point): AimPreview {
  const { hero: self } = world.state;
  const isInReach = (cell: Point): boolean =>
    isKnown(world, cell) && canAimAt(world, self, cell, range);
  const reach = cellsOf(world, { self }, { to: 'radius', range }).filter(isInReach);
  if (!isInReach(cursor)) return { cursor, reach, path: [], landing: undefined, blast: [] };

  const line = lineFrom(self, cursor);
  const seen = creaturesInSight(world);
  const landing = landingOf(world, self, cursor, (one) => seen.includes(one));
  const blast = effects
    .map((use) => partOf(world.game.library, 'effect', use).parameters as unknown as Targeting)
    .filter(({ to }) => to === 'radius' || to === 'line')
    .flatMap((targeting) => cellsOf(world, { self, aim: landing }, targeting))
    .filter((cell) => isKnown(world, cell));
  return { cursor, reach, path: line.slice(0, distance(self, landing) - 1), landing, blast };
}
