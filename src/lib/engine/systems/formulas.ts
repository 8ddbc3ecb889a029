// Working a formula out in play: who its names stand for, and whose luck its dice draw on.
import { own } from '../../model/data';
import { clamp, MILLION, toMillionths } from '../../model/decimal';
import { evaluate, isFixed, type Formula } from '../../model/formula/formula';
import type { BlowValue, BuiltIn, Lookup, Party, Variable } from '../../model/formula/names';
import { LIMITS } from '../../model/limits';
import { isOwnNumber, wholeOf } from '../../model/own-types';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { tallyOf } from '../state/tally';
import { statOf } from './amounts';
import { valueOfCopy, wornCopy } from './copies';

/** All that a formula's names can stand for, beside the world itself. */
export type Scope = Pick<RuleContext, 'self' | 'other' | 'item' | 'random'> &
  Partial<Record<BlowValue, number>>;

export const PERCENT = MILLION / 100;

function builtInValue(world: World, scope: Scope, name: BuiltIn, creature: Creature): number {
  switch (name) {
    case 'hp':
      return world.hpOf(creature);
    case 'maxHp':
      return world.statsOf(creature).hp;
    case 'armor':
    case 'speed':
      return world.statsOf(creature)[name];
    case 'level':
      return creature.kind === 'hero' ? world.state.heroLevel : 1;
    case 'turn':
      return world.state.turn;
    case 'depth':
      return world.floor.depth;
    default:
      return scope[name] ?? 0;
  }
}

export const partyIn = (
  { state }: World,
  scope: Scope,
  party: Party = 'self',
): Creature | undefined =>
  party === 'hero' ? state.hero : party === 'other' ? scope.other : scope.self;

function valueOfItem({ game, state }: World, { item }: Scope, id: string): number {
  if (!item) return 0;
  const copy = (item.isWorn && wornCopy(state.hero, item.ref)) || item;
  return valueOfCopy(game.item(copy.ref), copy, id);
}

function ownNumberOf(world: World, creature: Creature, id: string): number | undefined {
  const { own: declared, kinds } = world.game.format;
  if (!declared) return undefined;
  const { fields } = kinds[creature.kind === 'hero' ? 'heroes' : creature.kind];
  const definition: Record<string, unknown> = world.statsOf(creature).definition;
  return isOwnNumber(own(fields, id)) ? wholeOf(definition[id]) : undefined;
}

function valueOf(world: World, scope: Scope, { owner, id, builtIn }: Variable): number {
  if (owner === 'counter') return tallyOf(world.state.story, id);
  if (owner === 'item') return valueOfItem(world, scope, id);
  const creature = partyIn(world, scope, owner);
  if (!creature) return 0;
  if (own(world.game.content.stats, id)) return statOf(world, creature, id);
  // A name such as `depth` means the same wherever it stands alone.
  const field = owner || !builtIn ? ownNumberOf(world, creature, id) : undefined;
  return (
    field ?? (builtIn ? builtInValue(world, scope, builtIn, creature) : statOf(world, creature, id))
  );
}

export const lookupIn =
  (world: World, scope: Scope): Lookup =>
  (variable) =>
    valueOf(world, scope, variable);

export function amountOf(world: World, scope: Scope, formula: Formula): number {
  const amount = isFixed(formula)
    ? formula.constant
    : evaluate(formula, scope.random ?? world.random, lookupIn(world, scope));
  return clamp(amount, -LIMITS.amount, LIMITS.amount);
}

/** `chance` is as it is written: a share of 1, or a formula for it in percent. */
export function happens(world: World, scope: Scope, chance: number | string): boolean {
  const millionths =
    typeof chance === 'number'
      ? toMillionths(chance)
      : clamp(amountOf(world, scope, world.game.formula(chance)), 0, 100) * PERCENT;
  return (scope.random ?? world.random).happens(millionths);
}
