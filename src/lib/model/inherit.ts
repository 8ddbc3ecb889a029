// Laying one valid value over another: the heart of defaults, `extends` and difficulties.
import { isMap, own, setOwn, type Data, type DataMap } from './data';
import { clamp, exactProduct, exactSum } from './decimal';
import {
  isNumberField,
  takesFormula,
  type DiceField,
  type Field,
  type NumberField,
  type Vocabulary,
} from './fields';
import { fixed, scaledBy, sumOf } from './formula/formula';
import { parseFormula } from './formula/parser';
import { formulaValue, withinLimits } from './formula/print';
import { childField } from './walk';

/** With both, `times` comes first. */
export interface Modifier {
  times?: number;
  plus?: number;
}

function modifyNumber(field: NumberField, base: number, { times, plus }: Modifier): number {
  const fit = (value: number): number =>
    clamp(field.type === 'integer' ? Math.round(value) + 0 : value, field.min, field.max);
  const scaled = times === undefined ? base : fit(exactProduct(base, times));
  return plus === undefined ? scaled : fit(exactSum(scaled, plus));
}

const modifyFormula = (base: number | string, times = 1, plus = 0): number | string =>
  formulaValue(withinLimits(sumOf(scaledBy(parseFormula(base), times), fixed(Math.round(plus)))));

/** A formula for a chance counts in percent. */
function modifyChance(field: NumberField, base: string, { times, plus = 0 }: Modifier): Data {
  const value = modifyFormula(base, times, exactProduct(plus, 100));
  return typeof value === 'number' ? clamp(exactProduct(value, 0.01), field.min, field.max) : value;
}

function modifyDice(field: DiceField, base: number | string, { times, plus }: Modifier): Data {
  const value = modifyFormula(base, times, plus);
  return typeof value === 'number' && !field.signed ? Math.max(0, value) : value;
}

function modify(field: Field, base: Data | undefined, modifier: Modifier): Data | undefined {
  if (base === undefined) return undefined;
  if (field.type === 'dice') return modifyDice(field, base as number | string, modifier);
  if (field.type === 'chance' && typeof base === 'string')
    return modifyChance(field, base, modifier);
  if (takesFormula(field) && typeof base === 'string')
    return modifyFormula(base, modifier.times, modifier.plus);
  // A word such as `endless` stays as it is.
  return isNumberField(field) && typeof base === 'number'
    ? modifyNumber(field, base, modifier)
    : base;
}

export function defaultOf(field: Field, vocabulary: Vocabulary): Data | undefined {
  switch (field.type) {
    case 'record': {
      if (field.partial) return {};
      const defaults: DataMap = {};
      for (const [key, child] of Object.entries(field.fields)) {
        const value = defaultOf(child, vocabulary);
        if (value !== undefined) defaults[key] = value;
      }
      return defaults;
    }
    case 'list':
      return overlay(field, undefined, [...(field.default ?? [])], vocabulary);
    case 'dictionary':
      return {};
    default:
      return 'default' in field ? field.default : undefined;
  }
}

/** `value` with its defaults filled in and its shorthands spelled out. */
export const complete = (field: Field, value: Data, vocabulary: Vocabulary): Data | undefined =>
  overlay(field, defaultOf(field, vocabulary), value, vocabulary);

/** Maps merge, lists and plain values replace, and modifiers change `base`. Neither is altered. */
export function overlay(
  field: Field,
  base: Data | undefined,
  value: Data,
  vocabulary: Vocabulary,
): Data | undefined {
  if (field.type === 'list') {
    return (value as Data[]).map((entry) => complete(field.of, entry, vocabulary) ?? null);
  }
  if (field.type === 'record' && field.shorthand && !isMap(value)) {
    return overlay(field, base, { [field.shorthand]: value }, vocabulary);
  }
  if (field.type === 'record' && field.partial) return value;
  if (!isMap(value) || field.type === 'any' || field.type === 'overrides') return value;
  if (isNumberField(field) || field.type === 'dice') return modify(field, base, value);

  const inherited = isMap(base) && field.type !== 'part' ? base : {};
  const merged = { ...inherited };
  for (const [key, entry] of Object.entries(value)) {
    const child = childField(field, key, vocabulary);
    // A save may hold an own field that the project has dropped since.
    if (!child) continue;
    const below = own(inherited, key) ?? defaultOf(child, vocabulary);
    const result = overlay(child, below, entry, vocabulary);
    if (result !== undefined) setOwn(merged, key, result);
  }
  return merged;
}
