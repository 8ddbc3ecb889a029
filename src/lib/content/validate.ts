// Checks one value by itself, against its field.
import colorNames from 'color-name';
import { FORMAT } from '../engine';
import { dataAt, isMap, own, type Data, type KeyPath } from '../model/data';
import {
  isAmount,
  isNumberField,
  takesFormula,
  type Field,
  type Named,
  type RefTarget,
} from '../model/fields';
import type { Format } from '../model/format';
import type { BlowValue, Variable } from '../model/formula/names';
import { mentionsIn } from '../model/formula/tokens';
import { normalize } from '../model/normalize';
import { isOwnNumber } from '../model/own-types';
import { closest, didYouMean } from '../model/suggest';
import { childField, entriesOf, fieldOfValue, walk, type Place } from '../model/walk';
import { describeField } from '../schema/describe';
import { violationsOfField, type Violation } from '../schema/validator';
import { listOf, quoted } from '../text/grammar';
import { explain } from './explain';
import {
  blowValuesAt,
  formulaFault,
  referencesInText,
  referenceTo,
  slipsIn,
  strayItemIn,
} from './formulas';
import { neverFires } from './never-fires';
import type { Finding } from './problem';
import { wrongParties } from './wrong-party';

const { vocabulary } = FORMAT;

/** A use of something that must exist elsewhere. */
export interface Reference {
  to: RefTarget | 'icons' | 'objects';
  id: string;
  path: KeyPath;
  /** For a flag: whether this sets it. */
  sets?: boolean;
  /** For the name of a map object: what it must belong to. */
  names?: Named;
  /** For such a name: the level that it must be on, or empty for any, if not the one that its rule runs on. */
  level?: string;
  /** Set if the name is a key, or stands in the braces of a text. */
  within?: 'key' | 'text';
  /** For a name within a longer text: all of that text that comes before it. */
  after?: string;
  /** For a stat that a formula names: the whole name, and the names of a blow that are known there. */
  variable?: Variable;
  given?: readonly BlowValue[];
  /** For such a name that is all there is of a chance: what else it could have been. */
  wanted?: string;
}

export interface Validated {
  /** Normalized, and without its faulty parts, so that it is always safe to resolve. */
  value: Data | undefined;
  findings: Finding[];
  references: Reference[];
}

const keyOf = (path: KeyPath): string => JSON.stringify(path);

/** What a schema cannot tell. */
function faultIn({ field, value }: Place): Omit<Finding, 'path'> | undefined {
  if (isAmount(field) && field.required && field.default === undefined && isMap(value))
    return { message: 'There is no inherited value to change here. Give a number instead.' };
  if (field.type === 'record' && 'sentence' in field && field.alternatives && isMap(value)) {
    const keys = field.alternatives.flatMap((group) => group.slice(0, 1));
    // A mistyped key has an error of its own.
    const isClear = Object.keys(value).every((key) => Object.hasOwn(field.fields, key));
    if (isClear && keys.filter((key) => key in value).length !== 1)
      return { message: `${field.noun} needs either ${listOf(quoted(keys))}.` };
  }
  if (typeof value !== 'string') return undefined;
  if (takesFormula(field)) return formulaFault(field, value);
  const isColorName = field.type === 'text' && field.format === 'color' && !value.startsWith('#');
  if (!isColorName || Object.hasOwn(colorNames, value.toLowerCase())) return undefined;
  const advice = didYouMean(value, Object.keys(colorNames)) || ' Try one such as "#c0392b".';
  return { message: `"${value}" is not a color.${advice}` };
}

/** A piece of a definition that is checked by itself may be an item's. */
function mayReadItem(format: Format, root: Field, [first]: KeyPath): boolean {
  if (root === format.kinds.npcs) return first === 'trades';
  const wholes: Field[] = [
    format.game,
    ...Object.values(format.kinds),
    ...Object.values(format.objects),
  ];
  return root === format.kinds.items || !wholes.includes(root);
}

/** Dice have been respelled, so their names are found in what was written. */
function referencesInFormula(
  { field, path }: Place,
  text: string,
  root: Data,
  name: string,
): Reference[] {
  const written = String(dataAt(root, path));
  const kept = mentionsIn(text);
  if (kept.length === 0) return [];
  const given = [
    ...((field.type === 'dice' && field.given) || []),
    ...blowValuesAt(root, path, name),
  ];
  return mentionsIn(written)
    .filter(({ id }) => kept.some((one) => one.id === id))
    .map((mention) => ({
      ...referenceTo(mention, written, path, given),
      ...(isNumberField(field) &&
        mention.id === text && {
          wanted: describeField({ ...field, takesFormula: false }, FORMAT),
        }),
    }));
}

function referencesIn(place: Place, written: Data, name: string): Reference[] {
  const { field, value, path } = place;
  if (field.type === 'dictionary' && field.keys && isMap(value)) {
    return Object.keys(value).map((id) => ({
      to: field.keys!,
      id,
      path: [...path, id],
      within: 'key',
    }));
  }
  if (typeof value !== 'string') return [];
  if (field.type === 'ref') return [{ to: field.to, id: value, path, sets: field.sets }];
  if (takesFormula(field)) return referencesInFormula(place, value, written, name);
  if (field.type !== 'text') return [];
  if (field.hasValues) return referencesInText(field, value, path);
  if (field.names) {
    const level =
      field.levelFrom && String(dataAt(written, [...path.slice(0, -1), field.levelFrom]) ?? '');
    return [{ to: 'objects', id: value, path, names: field.names, level }];
  }
  return field.format === 'icon' ? [{ to: 'icons', id: value, path }] : [];
}

function prune(declared: Field, value: Data, path: KeyPath, faulty: Set<string>): Data | undefined {
  if (faulty.has(keyOf(path))) return undefined;
  const field = fieldOfValue(declared, value);
  const all = entriesOf(field, value);
  if (all.length === 0 && !isMap(value)) return value;
  const kept = all.flatMap(([key, entry]) => {
    const child = childField(field, key, vocabulary) ?? { type: 'any', help: '' };
    const pruned = prune(child, entry, [...path, key], faulty);
    return pruned === undefined ? [] : [[key, pruned] as const];
  });
  if (field.type === 'list') return kept.map(([, entry]) => entry);
  const result = Object.fromEntries(kept);
  if (field.type === 'record' && path.length > 0) {
    const isWhole = Object.entries(field.fields).every(([key, f]) => !f.required || key in result);
    return isWhole ? result : undefined;
  }
  return field.type === 'part' && kept.length === 0 ? undefined : result;
}

/** A mistyped name is one mistake, though it also leaves a field missing or a part unnamed. */
function withoutEchoes(violations: Violation[], value: Data): Violation[] {
  const unknown = new Map<string, string[]>();
  for (const one of violations) {
    if (one.type === 'unknown' && !unknown.get(keyOf(one.path))?.push(one.key))
      unknown.set(keyOf(one.path), [one.key]);
  }
  const unknownAt = (path: KeyPath): string[] => unknown.get(keyOf(path)) ?? [];
  return violations.filter((violation) => {
    if (violation.type === 'missing') {
      return !unknownAt(violation.path).some((key) => closest(key, [violation.key]));
    }
    const isEcho = violation.type === 'invalid' && isMap(dataAt(value, violation.path));
    return !isEcho || unknownAt(violation.path).length === 0;
  });
}

/** `name` is what messages call the value as a whole. */
export function validate(
  field: Field,
  written: Data,
  name: string,
  format: Format = FORMAT,
): Validated {
  const normal = normalize(field, written, vocabulary);
  const violations = violationsOfField(field, normal);
  const findings = withoutEchoes(violations, normal).map((v) =>
    explain(v, field, written, name, format),
  );
  const faulty = new Set(violations.map((v) => keyOf('key' in v ? [...v.path, v.key] : v.path)));
  const references: Reference[] = [];
  walk(field, normal, vocabulary, (place) => {
    if (faulty.size > 0 && faulty.has(keyOf(place.path))) return;
    const { value: text } = place;
    const isStray =
      typeof text === 'string' &&
      text.includes('item.') &&
      takesFormula(place.field) &&
      !mayReadItem(format, field, place.path);
    const fault = faultIn(place) ?? (isStray ? strayItemIn(text) : undefined);
    if (fault === undefined) {
      // An own kind's dice may read the numbers beside them.
      const isSibling = ({ variable }: Reference): boolean =>
        !!variable &&
        field.type === 'record' &&
        isOwnNumber(own(field.fields, variable.id)) &&
        !!place.field.ownName;
      references.push(...referencesIn(place, written, name).filter((one) => !isSibling(one)));
      if (place.field.type === 'text' && place.field.hasValues && typeof place.value === 'string')
        findings.push(...slipsIn(place.value, place.path));
      return void findings.push(...neverFires(place), ...wrongParties(place));
    }
    findings.push({ path: place.path, ...fault });
    faulty.add(keyOf(place.path));
  });
  const value = faulty.size > 0 ? prune(field, normal, [], faulty) : normal;
  return { value, findings, references };
}
