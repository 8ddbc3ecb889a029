// The copies of an item, and what each one's stats make of its definition.
import { isEmpty, mapValues, own } from '../../model/data';
import { clamp } from '../../model/decimal';
import type { Bonus } from '../../model/definitions/bonus';
import { itemField, type ItemDefinition } from '../../model/definitions/items';
import { isFixed, withValues, type Formula } from '../../model/formula/formula';
import { ITEM_VALUES } from '../../model/formula/names';
import { parseFormula } from '../../model/formula/parser';
import { rangeOf } from '../../model/formula/range';
import { LIMITS } from '../../model/limits';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { wholeOf } from '../../model/own-types';
import type { Creature, Item } from '../state/creature';
import { setTally, tallyOf, type Tally } from '../state/tally';

type Owner = Pick<Creature, 'inventory'>;
type Wearer = Pick<Creature, 'inventory' | 'equipped'>;

/** Actions count along these, from 1. */
export const copiesOf = ({ inventory }: Owner, ref: string): Item[] =>
  inventory.filter((item) => item.ref === ref);

export const wornCopy = ({ inventory, equipped }: Wearer, ref: string): Item | undefined =>
  equipped.includes(ref) ? inventory.find((item) => item.ref === ref) : undefined;

export const isWorn = (creature: Wearer, copy: Item): boolean =>
  wornCopy(creature, copy.ref) === copy;

/** The copy that is used, dropped or taken first: the most used, and of those the last. */
export function inHand({ inventory }: Owner, ref: string): Item | undefined {
  let found: Item | undefined;
  for (const item of inventory)
    if (item.ref === ref && (item.chargesUsed ?? 0) >= (found?.chargesUsed ?? 0)) found = item;
  return found;
}

export const isAlike = (a: Item, b: Item): boolean =>
  a.ref === b.ref &&
  a.chargesUsed === b.chargesUsed &&
  a.isKnown === b.isKnown &&
  Object.entries(a.stats ?? {}).every(([id, value]) => tallyOf(b.stats ?? {}, id) === value);

export const hasStats = ({ stats }: ItemDefinition): boolean => !isEmpty(stats);

const formulasOf = memoizeOne((_: ItemDefinition) => new Map<number | string, Formula>());

/** `builtIns` are those that it may read, so that none can read itself. */
export const formulaOfCopy = (
  definition: ItemDefinition,
  copy: Item,
  written: number | string,
  builtIns = ITEM_VALUES,
): Formula =>
  withValues(getOrInsert(formulasOf(definition), written, parseFormula), ({ owner, id }) =>
    owner === 'item' ? valueOfCopy(definition, copy, id, builtIns) : undefined,
  );

function amountOfCopy(
  definition: ItemDefinition,
  copy: Item,
  written: number | string,
  builtIns?: readonly string[],
): number {
  if (typeof written === 'number') return written;
  const formula = formulaOfCopy(definition, copy, written, builtIns);
  const amount = isFixed(formula) ? formula.constant : Math.round(rangeOf(formula).mean);
  return clamp(amount, -LIMITS.amount, LIMITS.amount);
}

export function chargesOf(definition: ItemDefinition, copy: Item): { left: number; most: number } {
  const most = Math.max(1, amountOfCopy(definition, copy, definition.charges, []));
  return { left: Math.max(1, most - (copy.chargesUsed ?? 0)), most };
}

/** What `item.X` is. */
export function valueOfCopy(
  definition: ItemDefinition,
  copy: Item,
  id: string,
  builtIns = ITEM_VALUES,
): number {
  const isOwnField = !Object.hasOwn(itemField.fields, id);
  const stat = own(copy.stats ?? {}, id) ?? wholeOf(isOwnField && own<unknown>(definition, id));
  if (stat !== undefined || !builtIns.includes(id)) return stat ?? 0;
  if (id === 'charges') return chargesOf(definition, copy).left;
  return Math.max(0, amountOfCopy(definition, copy, definition.price ?? 0, ['charges']));
}

export const worthOf = (definition: ItemDefinition, copy: Item): Tally =>
  mapValues(definition.worth, (written) => amountOfCopy(definition, copy, written));

/** Its damage and accuracy are left as they are written, since those are worked out for each blow. */
export function bonusOf(definition: ItemDefinition, copy: Item): Bonus {
  const { bonus } = definition;
  const amountOf = (written: number | string): number => amountOfCopy(definition, copy, written);
  return {
    ...bonus,
    hp: amountOf(bonus.hp),
    armor: amountOf(bonus.armor),
    speed: amountOf(bonus.speed),
    sight: amountOf(bonus.sight),
    stats: mapValues(bonus.stats, amountOf),
    limits: mapValues(bonus.limits, amountOf),
  };
}

/** Each is the mean of its roll. */
const usualStats = memoizeOne((definition: ItemDefinition): Tally => {
  const stats: Tally = {};
  for (const [id, written] of Object.entries(definition.stats)) {
    const { mean } = rangeOf(formulaOfCopy(definition, { ref: '', stats }, written));
    setTally(stats, id, Math.round(mean) + 0);
  }
  return stats;
});

/** As far as the hero can tell: one that is not identified passes for the usual one. */
export const asKnown = (definition: ItemDefinition, copy: Item): Item =>
  copy.isKnown || !hasStats(definition) ? copy : { ...copy, stats: usualStats(definition) };
