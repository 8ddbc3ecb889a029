// JSON as a tree that remembers its source text, which JSON.parse does not.
import { printParseErrorCode, visit, type JSONVisitor, type ParseErrorCode } from 'jsonc-parser';
import { LIMITS } from '../../model/limits';
import { getOrInsert } from '../../model/memoize';
import { CUT_SHORT, Fault, shown, TOO_DEEP, TOO_MANY } from './fault';

export type Scalar = string | number | boolean;

export interface JsonNode {
  /** `cells` is a "data" list of plain numbers, left unparsed for a faster reader. */
  readonly kind: 'object' | 'array' | 'scalar' | 'cells';
  /** Undefined for null. */
  readonly value?: Scalar;
  readonly entries: readonly JsonEntry[];
  /** The white space before the closing bracket. */
  readonly tail: string;
  readonly offset: number;
  readonly raw: string;
}

export interface JsonEntry {
  /** Empty in an array. */
  readonly key: string;
  readonly node: JsonNode;
  readonly offset: number;
  /** The text from the bracket or the entry before, and that between key and value. */
  readonly gap: string;
  readonly colon: string;
}

const CELLS = /((?<!\\)"data"\s*:\s*)(\[\s*\d[\d\s,]*])/g;
/** Such as the no-break spaces of text that was pasted from a web page. */
const WIDE_SPACE = /[^\S\t-\r ]/g;
const LONG_SPACE = /(?<![ \t])[ \t]{256}[ \t]*/g;
const NONE: readonly JsonEntry[] = [];

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a name in quotes',
  ValueExpected: 'a value',
  ColonExpected: '":"',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfNumber: 'a whole number or a decimal',
};

const BAD_TEXT = 'This text lacks its closing quote, or has a stray backslash or a tab.';

const invalid = (cause: string, offset: number): Fault =>
  new Fault(`This is not valid JSON. ${cause}`, offset);

/** A collection whose closing bracket is still to come. */
interface Open {
  kind: 'object' | 'array';
  offset: number;
  entries: JsonEntry[];
  /** Where its bracket, or its last entry, ends. */
  end: number;
  key?: { text: string; offset: number; end: number };
}

/**
 * For the parser, with every offset kept. It is slow at cells and at a long space, so they become
 * one string and a comment, which it passes over quickly.
 */
const masked = (source: string): string =>
  source
    .replace(CELLS, (_, key: string, cells: string) => `${key}"${'0'.repeat(cells.length - 2)}"`)
    .replace(WIDE_SPACE, ' ')
    .replace(LONG_SPACE, ({ length }) => `/*${' '.repeat(length - 4)}*/`);

/** From the source, since the parser sees only the masked text. */
function scalarOf(raw: string, offset: number): Scalar | undefined {
  try {
    return JSON.parse(raw) ?? undefined;
  } catch {
    throw invalid(BAD_TEXT, offset);
  }
}

function syntaxFault(
  source: string,
  code: ParseErrorCode,
  offset: number,
  length: number,
  within?: Open,
): Fault {
  const name = printParseErrorCode(code);
  const end = source.trimEnd().length;
  const isUnfinished = name.startsWith('Unexpected') || name === 'InvalidSymbol';
  if (offset >= end || (within && isUnfinished && offset + length >= end))
    return new Fault(CUT_SHORT, end);
  const expected =
    name === 'CommaExpected' ? `"," or "${within?.kind === 'object' ? '}' : ']'}"` : EXPECTED[name];
  const found = shown(source.slice(offset, offset + length));
  if (expected) return invalid(`Expected ${expected}, not ${found}.`, offset);
  return invalid(source[offset] === '"' ? BAD_TEXT : `${found} does not belong here.`, offset);
}

/** Each comma outside text and cells begins a value. Counting them is much quicker than parsing. */
function admit(text: string): void {
  const mark = /\\.|[",]/g;
  let commas = 0;
  let isInText = false;
  for (let found; (found = mark.exec(text));) {
    if (found[0] === '"') isInText = !isInText;
    else if (found[0] === ',' && !isInText && ++commas >= LIMITS.tiledValues)
      throw new Fault(TOO_MANY, found.index);
  }
}

export function parseJson(source: string): JsonNode {
  const text = masked(source);
  if (text.length > LIMITS.tiledValues) admit(text);
  const open: Open[] = [];
  let last!: JsonNode;
  let values = 0;
  // Keys, values and the space round them repeat, and one copy of each saves much memory.
  const seen = new Map<string, string>();
  const shared = (piece: string): string => getOrInsert(seen, piece, String);

  function add(node: JsonNode): void {
    if (++values > LIMITS.tiledValues) throw new Fault(TOO_MANY, node.offset);
    last = node;
    const parent = open.at(-1);
    if (!parent) return;
    const { text: key = '', offset = node.offset, end = offset } = parent.key ?? {};
    const gap = shared(source.slice(parent.end, offset));
    const colon = shared(source.slice(end, node.offset));
    parent.entries.push({ key: shared(key), node, offset, gap, colon });
    parent.end = node.offset + node.raw.length;
  }

  function begin(kind: Open['kind'], offset: number): void {
    if (open.length > 2 * LIMITS.nesting) throw new Fault(TOO_DEEP, offset);
    open.push({ kind, offset, entries: [], end: offset + 1 });
  }

  function close(at: number): void {
    const { kind, offset, entries, end } = open.pop() as Open;
    const tail = shared(source.slice(end, at));
    // A copy, because a list that has grown keeps spare room.
    add({ kind, entries: entries.slice(), offset, tail, raw: source.slice(offset, at + 1) });
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (offset) => begin('object', offset),
    onArrayBegin: (offset) => begin('array', offset),
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(_, offset, length) {
      const end = offset + length;
      (open.at(-1) as Open).key = {
        text: String(scalarOf(source.slice(offset, end), offset)),
        offset,
        end,
      };
    },
    onLiteralValue(_, offset, length) {
      const raw = source.slice(offset, offset + length);
      if (raw[0] === '[') return add({ kind: 'cells', entries: NONE, tail: '', offset, raw });
      const value = scalarOf(raw, offset);
      add({ kind: 'scalar', value, entries: NONE, tail: '', offset, raw: shared(raw) });
    },
    onComment(offset) {
      if (source[offset] === '/') throw invalid('It may not have comments.', offset);
    },
    onError(code, offset, length) {
      throw syntaxFault(source, code, offset, length, open.at(-1));
    },
  };
  visit(text, visitor);
  return last;
}

export const entryOf = (node: JsonNode | undefined, key: string): JsonEntry | undefined =>
  node?.entries.findLast((entry) => entry.key === key);
