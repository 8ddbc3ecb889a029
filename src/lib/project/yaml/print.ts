// Writing new values as YAML, in the style of the samples.
import { parseDocument } from 'yaml';
import { isMap, type Data, type DataMap } from '../../model/data';

/** YAML that is written exactly as it was typed. It must fit on one line. */
export class Verbatim {
  constructor(readonly source: string) {}
}

/** A list entry that is written a field to a line, because more is likely to be added to it. */
export class Roomy {
  constructor(readonly fields: DataMap) {}
}

export type NewValue = Data | Verbatim | Roomy | NewValue[] | { [key: string]: NewValue };

export const isFields = (value: NewValue): value is Record<string, NewValue> =>
  isMap(value) && !(value instanceof Verbatim || value instanceof Roomy);

/** YAML 1.1 readers take these for switches. */
const OLD_SWITCH = /^(y|n|yes|no|on|off)$/i;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

export function doubleQuoted(text: string): string {
  const escape = (c: string): string => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(UNPRINTABLE, escape);
}

export const isOneLine = (text: string): boolean => text.search(UNPRINTABLE) < 0;

/** Most keys and texts are such words, which need no parser to judge them. */
const WORDS = /^(?!(true|false|null)$)([a-z]|\d+d\d)[\w.+'()-]*( [\w.+'()-]+)*$/i;

function isPlain(text: string, inFlow: boolean): boolean {
  if (WORDS.test(inFlow ? text : text.replaceAll(',', '.'))) return true;
  if (!isOneLine(text) || text === '<<' || /^(---|\.\.\.|%)/.test(text)) return false;
  const { errors, warnings, contents } = parseDocument(inFlow ? `[${text}]` : `- ${text}`);
  const items = contents && 'items' in contents ? (contents.items as { value?: unknown }[]) : [];
  return errors.length + warnings.length === 0 && items.length === 1 && items[0]?.value === text;
}

export const needsQuotes = (text: string, inFlow: boolean): boolean =>
  !isPlain(text, inFlow) || OLD_SWITCH.test(text);

export const printKey = (key: string): string => (isPlain(key, true) ? key : doubleQuoted(key));

/** On one line. Inside brackets, more characters need quotes. */
export function inline(value: NewValue, inFlow: boolean): string {
  if (value instanceof Verbatim) return value.source;
  if (value instanceof Roomy) return inline(value.fields, inFlow);
  if (Array.isArray(value)) return `[${value.map((entry) => inline(entry, true)).join(', ')}]`;
  if (isFields(value)) {
    const pairs = Object.entries(value).map(([key, v]) => `${printKey(key)}: ${inline(v, true)}`);
    return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
  }
  if (typeof value !== 'string') return String(value);
  return needsQuotes(value, inFlow) ? doubleQuoted(value) : value;
}

export const itemLines = (entry: NewValue): string[] =>
  (entry instanceof Roomy ? blockLines(entry.fields) : [inline(entry, false)]).map(
    (line, index) => (index === 0 ? '- ' : '  ') + line,
  );

/** A map or list with a line for each entry, or nothing if `value` has no entries. */
export function blockLines(value: NewValue): string[] {
  if (Array.isArray(value)) return value.flatMap(itemLines);
  if (!isFields(value)) return [];
  return Object.entries(value).flatMap(([key, entry]) => pairLines(key, entry));
}

const isModifier = (value: NewValue): boolean =>
  isFields(value) && Object.keys(value).every((key) => key === 'times' || key === 'plus');

/** Maps and lists of maps get a line for each entry; modifiers and simple lists stay on one. */
export const isTall = (value: NewValue): boolean =>
  Array.isArray(value)
    ? value.some((entry) => isFields(entry) || entry instanceof Roomy)
    : isFields(value) && !isModifier(value);

export function pairLines(key: string, value: NewValue): string[] {
  if (!isTall(value)) return [`${printKey(key)}: ${inline(value, false)}`];
  return [`${printKey(key)}:`, ...blockLines(value).map((line) => `  ${line}`)];
}
