// Puts a schema violation in a designer's words.
import { FORMAT } from '../engine';
import { dataAt, isMap, type Data, type KeyPath } from '../model/data';
import { isNumberField, type Field, type PartField } from '../model/fields';
import type { Format } from '../model/format';
import { LIMITS } from '../model/limits';
import { didYouMean } from '../model/suggest';
import { childField, fieldOfValue } from '../model/walk';
import { describeField } from '../schema/describe';
import type { Violation } from '../schema/validator';
import { listOf, quoted, withArticle } from '../text/grammar';
import type { Finding } from './problem';

const { vocabulary } = FORMAT;

const DECIMAL_COMMA = /^[+-]?\d+,\d+\s*%?$/;
const LONGEST_SHOWN = 40;

const MODIFIER: Field = {
  type: 'record',
  noun: 'modifier',
  help: '',
  fields: {
    times: { type: 'number', min: 0, max: LIMITS.amount, help: '' },
    plus: { type: 'number', min: -LIMITS.amount, max: LIMITS.amount, help: '' },
  },
};

function fieldAt(root: Field, value: Data, path: KeyPath): Field {
  const refine = (field: Field, at: Data | undefined): Field =>
    isMap(at) && (isNumberField(field) || field.type === 'dice')
      ? MODIFIER
      : fieldOfValue(field, at);
  return path.reduce<Field>(
    (field, key, index) =>
      refine(childField(field, key, vocabulary) ?? field, dataAt(value, path.slice(0, index + 1))),
    refine(root, value),
  );
}

export function shown(value: Data): string {
  if (Array.isArray(value)) return 'a list';
  if (isMap(value)) return 'a set of fields';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
}

/** A guess at what was meant or, failing that and if they are few, all the possibilities. */
function advise(word: string, options: readonly string[]): string {
  const isFew = options.length > 0 && options.length <= 8;
  return didYouMean(word, options) || (isFew ? ` Use ${listOf(quoted(options))}.` : '');
}

function explainPart({ family }: PartField, value: Data): string {
  const names = Object.keys(vocabulary[family]);
  if (typeof value !== 'string') {
    return `Each entry here names one ${family}, as in "${names[0]}" or "{ ${names[0]}: … }".`;
  }
  if (names.includes(value)) return `"${value}" needs more: write it as "{ ${value}: … }".`;
  return `"${value}" is not ${withArticle(family)}.${advise(value, names)}`;
}

function hintFor(field: Field, value: Data): string {
  if (field.type === 'chance' && typeof value === 'number' && value > 1 && value <= 100) {
    return ` Did you mean ${value}%?`;
  }
  if (typeof value !== 'string') return '';
  if (field.type === 'choice') return didYouMean(value, field.options);
  if (isNumberField(field)) return didYouMean(value, field.words ?? []);
  if (field.type === 'list') return ` Did you mean [${value}]?`;
  return field.type === 'record' && /^\w+:\S/.test(value) ? ' Put a space after the colon.' : '';
}

function explainValue(format: Format, field: Field, name: string, value: Data): string {
  if (field.type === 'part') return explainPart(field, value);
  if (field === MODIFIER) return `${name} needs "times" or "plus" to change the inherited value.`;
  if (value === null) return `${name} has no value. It must be ${describeField(field, format)}.`;
  const isNumeric = isNumberField(field) || field.type === 'dice';
  if (isNumeric && typeof value === 'string' && DECIMAL_COMMA.test(value)) {
    const wanted =
      field.type === 'integer' || field.type === 'dice'
        ? 'a whole number'
        : value.replace(',', '.');
    return `${shown(value)} has a comma in it. Decimals take a point, not a comma: write ${wanted}.`;
  }
  // What has a name in it is judged as a formula, so this was meant as a number.
  const plain = isNumberField(field) ? { ...field, takesFormula: false } : field;
  return `${name} must be ${describeField(plain, format)}, not ${shown(value)}.${hintFor(field, value)}`;
}

function explainKey(field: Field, key: string, value: Data | undefined): string {
  if (/^\d+\s*%?$/.test(key) && value === null) {
    return `The comma before "${key}" splits a number in two. Decimals take a point, not a comma.`;
  }
  if (value === null && /\)/.test(key))
    return `The comma before "${key}" splits a formula in two. Put the formula in quotes.`;
  if (field.type === 'part') return explainPart(field, key);
  if (field.type !== 'record') return `"${key}" does not belong here.`;
  const advice = /^\w+:\S/.test(key)
    ? ' Put a space after the colon.'
    : advise(key, Object.keys(field.fields));
  return `"${key}" is not ${withArticle(field.noun)} field.${advice}`;
}

/** `written` is the value as the designer wrote it, and `name` what its root is called. */
export function explain(
  violation: Violation,
  root: Field,
  written: Data,
  name: string,
  format: Format,
): Finding {
  const { path } = violation;
  const field = fieldAt(root, written, path);
  if (violation.type === 'invalid') {
    if (path.length === 0 && root.type === 'record' && Object.hasOwn(root.fields, name)) {
      const message = `"${name}" is ${withArticle(root.noun)} field. Indent it under the ${root.noun} that it belongs to.`;
      return { path, message };
    }
    const key = path.findLast((step) => typeof step === 'string') ?? name;
    const subject = typeof path.at(-1) === 'number' ? `Each entry of "${key}"` : `"${key}"`;
    return { path, message: explainValue(format, field, subject, dataAt(written, path) ?? null) };
  }
  const keyPath = [...path, violation.key];
  if (violation.type === 'unknown') {
    const message = explainKey(field, violation.key, dataAt(written, keyPath));
    return { path: keyPath, atKey: true, message };
  }
  const noun = field.type === 'record' ? field.noun : 'entry';
  const help = childField(field, violation.key, vocabulary)?.help ?? '';
  return { path: keyPath, message: `This ${noun} needs "${violation.key}". ${help}` };
}
