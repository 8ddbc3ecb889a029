// JSON as a tree that remembers its source text, which JSON.parse does not.
import { LIMITS } from '../../model/limits';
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

const SPACE = /\s*/y;
const WORD = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const CELLS = /\[\s*\d[\d\s,]*]/y;
const NONE: readonly JsonEntry[] = [];

class Parser {
  private at = 0;
  private values = 0;

  constructor(private readonly source: string) {}

  document(): JsonNode {
    const root = this.node('', 0);
    this.take(SPACE);
    if (this.at < this.source.length) this.expected('the end of the file');
    return root;
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const isMatch = pattern.test(this.source);
    if (isMatch) this.at = pattern.lastIndex;
    return isMatch;
  }

  private skip(mark: string): boolean {
    this.take(SPACE);
    const isThere = this.source[this.at] === mark;
    if (isThere) this.at++;
    return isThere;
  }

  private expected(what: string): never {
    const found = this.source[this.at];
    if (found === undefined) throw new Fault(CUT_SHORT, this.source.trimEnd().length);
    throw new Fault(`This is not valid JSON. Expected ${what}, not ${shown(found)}.`, this.at);
  }

  private string(): string {
    const { source, at: start } = this;
    let end = start + 1;
    while (end < source.length && source[end] !== '"') end += source[end] === '\\' ? 2 : 1;
    if (end >= source.length) throw new Fault(CUT_SHORT, source.trimEnd().length);
    this.at = end + 1;
    try {
      return JSON.parse(source.slice(start, this.at)) as string;
    } catch {
      const cause = 'This text lacks its closing quote, or has a stray backslash or a tab.';
      throw new Fault(`This is not valid JSON. ${cause}`, start);
    }
  }

  private node(key: string, depth: number): JsonNode {
    this.take(SPACE);
    const { source, at: offset } = this;
    if (depth > 2 * LIMITS.nesting) throw new Fault(TOO_DEEP, offset);
    if (++this.values > LIMITS.tiledValues) throw new Fault(TOO_MANY, offset);
    const leaf = (kind: JsonNode['kind'], value?: Scalar): JsonNode => {
      return { kind, value, entries: NONE, tail: '', offset, raw: source.slice(offset, this.at) };
    };
    if (source[offset] === '"') return leaf('scalar', this.string());
    if (this.take(WORD))
      return leaf('scalar', JSON.parse(source.slice(offset, this.at)) ?? undefined);
    if (key === 'data' && this.take(CELLS)) return leaf('cells');
    if (this.skip('{')) return this.collection('object', offset, depth);
    return this.skip('[') ? this.collection('array', offset, depth) : this.expected('a value');
  }

  private collection(kind: 'object' | 'array', start: number, depth: number): JsonNode {
    const { source } = this;
    const closer = kind === 'object' ? '}' : ']';
    const entries: JsonEntry[] = [];
    let end = this.at;
    while (!this.skip(closer)) {
      if (entries.length > 0 && !this.skip(',')) this.expected(`"," or "${closer}"`);
      this.take(SPACE);
      const offset = this.at;
      let key = '';
      if (kind === 'object')
        key = source[offset] === '"' ? this.string() : this.expected('a name in quotes');
      const keyEnd = this.at;
      if (kind === 'object' && !this.skip(':')) this.expected('":"');
      const node = this.node(key, depth + 1);
      const [gap, colon] = [source.slice(end, offset), source.slice(keyEnd, node.offset)];
      entries.push({ key, node, offset, gap, colon });
      end = this.at;
    }
    const [tail, raw] = [source.slice(end, this.at - 1), source.slice(start, this.at)];
    return { kind, entries, tail, offset: start, raw };
  }
}

/** Each comma outside text and cells begins a value. Counting them is much quicker than parsing. */
function admit(source: string): void {
  const mark = /"data"\s*:\s*\[\s*\d[\d\s,]*]|\\.|[",]/g;
  let [commas, isInText] = [0, false];
  for (let found; (found = mark.exec(source));) {
    if (found[0] === '"') isInText = !isInText;
    else if (found[0] === ',' && !isInText && ++commas >= LIMITS.tiledValues)
      throw new Fault(TOO_MANY, found.index);
  }
}

export function parseJson(source: string): JsonNode {
  if (source.length > LIMITS.tiledValues) admit(source);
  return new Parser(source).document();
}

export const entryOf = (node: JsonNode | undefined, key: string): JsonEntry | undefined =>
  node?.entries.findLast((entry) => entry.key === key);
