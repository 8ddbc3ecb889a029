// Working a formula out in play: who its names stand for, and whose luck its dice draw on.
import { own } from '../../model/data';
import { clamp, MILLION, toMillionths } from '../../model/decimal';
import { evaluate, isFixed, type Formula } from '../../model/formula/formula';
import type { BlowValue, BuiltIn, Lookup, Party, Variable } from '../../model/formula/names';
import { parseFormula } from '../../model/formula/parser';
import { LIMITS } from '../../model/limits';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { tallyOf } from '../state/tally';
import { statOf } from './amounts';

/** All that a formula's names can stand for, beside the world itself. */
export type Scope = Pick<RuleContext, 'self' | 'other' | 'random'> &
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

function valueOf(world: World, scope: Scope, { owner, id, builtIn }: Variable): number {
  if (owner === 'counter') return tallyOf(world.state.story, id);
  const creature = partyIn(world, scope, owner);
  if (!creature) return 0;
  return builtIn && !own(world.game.content.stats, id)
    ? builtInValue(world, scope, builtIn, creature)
    : statOf(world, creature, id);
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

/** In millionths, or else a formula for it in percent. */
export type Chance = number | Formula;

export const compileChance = (written: number | string): Chance =>
  typeof written === 'number' ? toMillionths(written) : parseFormula(written);

export function happens(world: World, scope: Scope, chance: Chance): boolean {
  const millionths =
    typeof chance === 'number' ? chance : clamp(amountOf(world, scope, chance), 0, 100) * PERCENT;
  return (scope.random ?? world.random).happens(millionths);
}
