// A shortcut past the parser for entries in the everyday style. It never judges:
// at anything unusual or wrong it gives up, and the parser reads the entry instead.
import type { Data } from '../../model/data';
import { LIMITS } from '../../model/limits';

const UNUSUAL_CHARACTER = /[^\n -~\u00a1-\u167f\u2010-\u2027]/;
const MOST_DEPTH = 16;

const KEY = /([A-Za-z_][\w-]{0,99}):(?: +|(?=\n))/y;
const DASH = /- +/y;
const QUOTED = /"([^"\\\n]*)"|'([^'\n]*)'/y;
const BLOCK_WORDS = /((?:[\p{L}\d]|[-+]\d)(?:[^\n#:]*[^\n#: ])?)/uy;
const FLOW_WORDS = /((?:[\p{L}\d]|[-+]\d)(?:[^\n#:,[\]{}]*[^\n#:,[\]{} ])?)/uy;
const OPENER = /([[{]) */y;
const SEPARATOR = / *([,\]}]) */y;
/** The end of a line with its comment, the empty lines after it, and the next line's indent. */
const LINE_END = /(?: *(?<= )#.*)? *\n(?: *(?:#.*)?\n)*( *)/y;

const UNUSUAL = new Error('This is for the parser.');

function scalarOf(words: string): Data {
  if (/^(null|Null|NULL)$/.test(words)) return null;
  if (words === 'true' || words === 'false') return words === 'true';
  const number = Number(words);
  return Number.isFinite(number) && String(number) === words ? number : words;
}

class PlainReader {
  private at = 0;
  /** Of the line that is being read, or -1 past the last. */
  private indent = 0;

  constructor(private readonly text: string) {}

  entry(): [string, Data] {
    const key = this.need(KEY);
    const value = this.afterKey(0, 0);
    if (this.indent >= 0) throw UNUSUAL;
    return [key, value];
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) return undefined;
    this.at = pattern.lastIndex;
    return match[1] ?? match[2] ?? match[0];
  }

  private need(pattern: RegExp): string {
    const taken = this.take(pattern);
    if (taken === undefined) throw UNUSUAL;
    return taken;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private nextLine(): void {
    const { length } = this.need(LINE_END);
    this.indent = this.at < this.text.length ? length : -1;
  }

  private afterKey(indent: number, depth: number): Data {
    if (!this.sees(LINE_END)) return this.restOfLine(depth);
    this.nextLine();
    return this.indent > indent ? this.block(depth + 1) : null;
  }

  private restOfLine(depth: number): Data {
    const value = this.inline(BLOCK_WORDS, depth);
    this.nextLine();
    return value;
  }

  private block(depth: number): Data {
    const { indent } = this;
    const isList = this.sees(DASH);
    const items = [] as Data[];
    const pairs = new Map<string, Data>();
    while (this.indent === indent && depth < MOST_DEPTH) {
      if (isList) {
        this.indent += this.need(DASH).length;
        items.push(this.sees(KEY) ? this.block(depth + 1) : this.restOfLine(depth));
      } else pairs.set(this.newKey(pairs), this.afterKey(indent, depth));
    }
    if (this.indent >= indent) throw UNUSUAL;
    return isList ? items : Object.fromEntries(pairs);
  }

  private newKey(pairs: ReadonlyMap<string, Data>): string {
    const key = this.need(KEY);
    if (pairs.has(key)) throw UNUSUAL;
    return key;
  }

  private inline(words: RegExp, depth: number): Data {
    const opener = this.take(OPENER);
    if (opener === undefined) return this.take(QUOTED) ?? scalarOf(this.need(words));
    const items = [] as Data[];
    const pairs = new Map<string, Data>();
    let mark = this.text[this.at] === ',' ? 'none' : (this.take(SEPARATOR) ?? ',');
    for (; mark === ',' && depth < MOST_DEPTH; mark = this.need(SEPARATOR)) {
      if (opener === '[') items.push(this.inline(FLOW_WORDS, depth + 1));
      else pairs.set(this.newKey(pairs), this.inline(FLOW_WORDS, depth + 1));
    }
    if (mark !== (opener === '[' ? ']' : '}')) throw UNUSUAL;
    return opener === '[' ? items : Object.fromEntries(pairs);
  }
}

/** The one entry that `text` starts with and holds, exactly as the parser would read it. */
export function readPlainEntry(text: string): [key: string, value: Data] | undefined {
  if (text.length > LIMITS.yamlEntryBytes) return undefined;
  const lines = `${text.replaceAll('\r\n', '\n')}\n`;
  try {
    return UNUSUAL_CHARACTER.test(lines) ? undefined : new PlainReader(lines).entry();
  } catch (error) {
    if (error === UNUSUAL) return undefined;
    throw error;
  }
}
