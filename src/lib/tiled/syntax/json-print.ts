// Prints JSON in the layout of an earlier version, so that only what changed looks different.
import { concatenate } from './concatenate';
import { entryOf, type JsonNode, type Scalar } from './json';

export type JsonValue =
  | Scalar
  | (() => JsonValue)
  | readonly JsonValue[]
  | { readonly raw: string }
  | { readonly gids: Uint32Array; readonly width: number }
  | { readonly members: ReadonlyMap<string, JsonValue>; readonly like?: JsonNode };

const STEP = ' ';

const isList = (value: JsonValue): value is readonly JsonValue[] => Array.isArray(value);

const ZERO = 48;
const MOST_DIGITS = 10;

/** Most of writing a large map is spent here, and bytes are several times as fast as `join`. */
export function joinRows(gids: Uint32Array, width: number, comma: string, rowEnd: string): string {
  const gap = new TextEncoder().encode(comma);
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(width * (MOST_DIGITS + gap.length));
  const rows: string[] = [];
  for (let first = 0; first < gids.length; first += width) {
    // From right to left, as digits come.
    let at = bytes.length;
    for (let cell = first + width - 1; cell >= first; cell--) {
      let rest = gids[cell]!;
      do {
        const tens = (rest / 10) >>> 0;
        bytes[--at] = ZERO + rest - tens * 10;
        rest = tens;
      } while (rest > 0);
      for (let i = gap.length - 1; i >= 0; i--) bytes[--at] = gap[i]!;
    }
    rows.push(decoder.decode(bytes.subarray(at + gap.length)));
  }
  return rows.join(rowEnd);
}

function printCells(gids: Uint32Array, width: number, indent: string, like?: JsonNode): string {
  if (like?.kind !== 'cells') {
    const margin = `\n${indent}${STEP}`;
    return `[${margin}${joinRows(gids, width, ', ', `,${margin}`)}\n${indent}]`;
  }
  const { raw } = like;
  const comma = /\s*,\s*/.exec(raw)?.[0] ?? ', ';
  const rowEnd = /,[ \t\r]*\n\s*/.exec(raw)?.[0] ?? comma;
  const head = raw.slice(0, raw.search(/\d/));
  const tail = raw.slice(raw.slice(0, -1).trimEnd().length);
  return head + joinRows(gids, width, comma, rowEnd) + tail;
}

function printCollection(
  kind: 'object' | 'array',
  entries: readonly (readonly [string, JsonValue])[],
  indent: string,
  earlier: JsonNode | undefined,
): string {
  const [opener, closer] = kind === 'object' ? '{}' : '[]';
  const like = earlier?.kind === kind ? earlier : undefined;
  const olds = like?.entries ?? [];
  if (entries.length === 0) return like && olds.length === 0 ? like.raw : `${opener}${closer}`;
  const isInline = entries.every(([key, value]) => key === '' && typeof value === 'number');
  const first = olds[0]?.gap ?? (isInline ? '' : `\n${indent}${STEP}`);
  const parts = entries.map(([key, value], index) => {
    const old = kind === 'object' ? entryOf(like, key) : (olds[index] ?? olds.at(-1));
    const later = (old && old !== olds[0] ? old : olds[1])?.gap ?? `,${first || ' '}`;
    const name = kind === 'object' ? JSON.stringify(key) + ((old ?? olds[0])?.colon ?? ':') : '';
    const inner = /\n([ \t]*)$/.exec(later)?.[1] ?? indent;
    return (index === 0 ? first : later) + name + printJson(value, old?.node, inner);
  });
  const tail = olds.length > 0 ? like!.tail : isInline ? '' : `\n${indent}`;
  return concatenate([opener!, ...parts, tail, closer!]);
}

export function printJson(value: JsonValue, like?: JsonNode, indent = ''): string {
  if (typeof value === 'function') return printJson(value(), like, indent);
  if (typeof value !== 'object') return like?.value === value ? like.raw : JSON.stringify(value);
  if (isList(value)) {
    const entries = value.map((item) => ['', item] as const);
    return printCollection('array', entries, indent, like);
  }
  if ('raw' in value) return value.raw;
  if ('gids' in value) return printCells(value.gids, value.width, indent, like);
  return printCollection('object', [...value.members], indent, value.like ?? like);
}
