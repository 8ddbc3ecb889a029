// Rules that can be seen, from their own words, never to do anything.
import { nameOfPart } from '../play/sentence';
import { dataAt, isMap, type Data } from '../model/data';
import type { Place } from '../model/walk';
import { listOf, quoted } from '../text/grammar';
import type { Finding } from './problem';

/** Behaviors that always apply, unless they are given conditions or a weight. */
const UNFAILING = ['wait', 'act'];

function isUnfailing(use: Data): boolean {
  const name = nameOfPart(use);
  const conditions = dataAt(use, [name, 'if']);
  const isGuarded = Array.isArray(conditions) && conditions.length > 0;
  return UNFAILING.includes(name) && !isGuarded && dataAt(use, [name, 'weight']) === undefined;
}

function reasonAt({ field, value, path }: Place): Omit<Finding, 'severity'> | undefined {
  if (field.type === 'choice' && field.offered && !field.offered.includes(String(value))) {
    return {
      path,
      message: `This rule can never fire: "${value}" does not happen here. Use ${listOf(quoted(field.offered))}.`,
    };
  }
  if (
    field.type === 'list' &&
    field.of.type === 'part' &&
    field.of.family === 'behavior' &&
    Array.isArray(value)
  ) {
    const next = value.findIndex(isUnfailing) + 1;
    if (next === 0 || next === value.length) return undefined;
    const message = `This behavior is never tried, because "${nameOfPart(value[next - 1])}" before it always applies. Give that one an "if".`;
    return { path: [...path, next], message };
  }
  if (field.type !== 'part' || field.family !== 'condition' || !isMap(value)) return undefined;
  const [name, parameters] = Object.entries(value)[0] ?? [];
  const min = dataAt(parameters, ['min']);
  const max = dataAt(parameters, ['max']);
  if (typeof min === 'number' && typeof max === 'number' && min > max) {
    return { path, message: `This can never hold: "min" (${min}) is more than "max" (${max}).` };
  }
  const isHopeless = name === 'chance' && (dataAt(parameters, ['of']) ?? parameters) === 0;
  return isHopeless ? { path, message: 'This can never hold: its chance is 0%.' } : undefined;
}

export function neverFires(place: Place): Finding[] {
  const reason = reasonAt(place);
  return reason ? [{ ...reason, severity: 'warning' }] : [];
}
