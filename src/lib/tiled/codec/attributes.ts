// Each attribute is declared once. Reading, writing and the JSON Schemas all follow from that.
import type { Format } from '../model';
import type { Scalar } from '../syntax/json';

export interface Attribute {
  readonly type: 'integer' | 'number' | 'boolean' | 'string' | 'color';
  /** Its name in a file, where that is not the model's name in lower case. */
  readonly name?: string;
  /** Its name in JSON, where that differs again. */
  readonly json?: string;
  /** What some versions of Tiled call it. */
  readonly alias?: string;
  readonly default?: Scalar;
  readonly required?: boolean;
  /** Where it is written even if it has its default. */
  readonly always?: Format | 'both';
  /** Limits that the reader leaves to the schemas, so that an odd file can still be converted. */
  readonly min?: number;
  readonly max?: number;
  readonly options?: readonly string[];
}

export type Table<T> = { readonly [K in keyof T]-?: Attribute };

/** A run of children: a key in JSON; in TMX, tags that may stand inside a wrapper. */
export interface List {
  readonly json: string;
  readonly tags: readonly string[];
  readonly wrapper?: string;
}

export const listOf = (json: string, tag: string, wrapper?: string): List => ({
  json,
  tags: [tag],
  wrapper,
});

export const nameOf = (key: string, attribute: Attribute, format: Format): string =>
  (format === 'json' ? attribute.json : undefined) ?? attribute.name ?? key.toLowerCase();

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const SWITCHES = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));

/** A value as its type, or undefined if it cannot be one. */
export function convert(raw: Scalar, type: Attribute['type']): Scalar | undefined {
  if (type === 'string' || type === 'color') return String(raw);
  if (type === 'boolean') return SWITCHES.get(String(raw).trim().toLowerCase());
  const number = typeof raw === 'number' || NUMBER.test(String(raw)) ? Number(raw) : NaN;
  return (type === 'integer' ? Number.isSafeInteger : Number.isFinite)(number) ? number : undefined;
}

export const TYPE_WORDS: Record<Attribute['type'], string> = {
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  color: 'a color such as #c0392b',
};
