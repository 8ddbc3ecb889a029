// Rules in plain English, for the editor and its inspector. They may be as written or resolved.
import { FORMAT } from '../engine';
import { dataAt, isMap, own, type Data } from '../model/data';
import { formatPercent } from '../model/decimal';
import { TRIGGERS } from '../model/definitions/rules';
import type { Family, Field } from '../model/fields';
import { olderNameOf, writtenAt } from '../model/walk';

const { vocabulary } = FORMAT;

export const nameOfPart = (use: Data | undefined): string =>
  isMap(use) ? (Object.keys(use)[0] ?? '') : String(use ?? '');

/** A value as it reads within a sentence; empty if there is none. */
export function inWords(field: Field, value: Data | undefined): string {
  if (value === undefined || value === null) return '';
  if (field.type === 'part') return sentenceOf(field.family, value);
  if (field.type === 'list' && Array.isArray(value))
    return value.map((entry) => inWords(field.of, entry)).join(', ');
  if (field.type === 'dictionary' && isMap(value)) {
    return Object.entries(value)
      .map(([key, entry]) => `${inWords(field.of, entry)} ${key}`)
      .join(', ');
  }
  if (field.type === 'chance' && typeof value === 'number') return formatPercent(value);
  if (field.type === 'choice') return own(field.phrases ?? {}, String(value)) ?? String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'object' ? '' : String(value);
}

const BLANK = /\{(\w+)\}/g;
const STRETCH = /\[([^[\]]*)\]/g;
const ONE_UNIT = /(?<= )1 (cell|turn)s$/;

/** What follows an effect's targets, if it touches only some of them. */
function narrowing(where: string, pick: string): string {
  const clauses = [where && `each as self: ${where}`, pick && `${pick} at random`].filter(Boolean);
  return clauses.length > 0 ? ` (${clauses.join('; ')})` : '';
}

/** "summon 1 rat", or for a behavior with conditions "flee, if the distance is at most 5". */
export function sentenceOf(family: Family, use: Data | undefined): string {
  const name = nameOfPart(use);
  const parameters = own(vocabulary[family], name);
  if (!parameters) return name;
  const wordsFor = (key: string): string => {
    const field = parameters.fields[key];
    if (!field) return '';
    const value =
      dataAt(use, [name, olderNameOf(parameters.fields, key) ?? key]) ??
      writtenAt(parameters, dataAt(use, [name]), [key], vocabulary) ??
      ('default' in field ? (field.default as Data) : undefined);
    const words = inWords(field, value);
    // The phrase for a choice may have blanks of its own, such as a target's range.
    if (field.type !== 'choice') return words;
    const phrase = words.replace(BLANK, (_, inner: string) => wordsFor(inner));
    return key === 'to' ? phrase + narrowing(wordsFor('where'), wordsFor('pick')) : phrase;
  };
  const keptIfSet = (_: string, stretch: string): string =>
    [...stretch.matchAll(BLANK)].every(([, key]) => wordsFor(key!)) ? stretch : '';
  const sentence = parameters.sentence
    // One stretch may lie within another.
    .replace(STRETCH, keptIfSet)
    .replace(STRETCH, keptIfSet)
    .replace(BLANK, (_, key: string) => wordsFor(key) || '…')
    .replace(ONE_UNIT, '1 $1');
  if (family !== 'behavior') return sentence;
  return [
    sentence,
    wordsFor('if'),
    wordsFor('weight') && `weight ${wordsFor('weight')}`,
    wordsFor('time') && `taking ${wordsFor('time')} of a turn`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The two halves of "When hurt, 30% of the time: summon 1 rat". */
export function ruleSentence(rule: Data): { when: string; does: string } {
  const parts = (family: Family, key: string): string[] => {
    const uses = dataAt(rule, [key]);
    return Array.isArray(uses) ? uses.map((use) => sentenceOf(family, use)) : [];
  };
  const trigger = String(dataAt(rule, ['on']));
  return {
    when: [own<string>(TRIGGERS, trigger) ?? trigger, ...parts('condition', 'if')].join(', '),
    does: parts('effect', 'do').join(', ') || 'nothing yet',
  };
}
