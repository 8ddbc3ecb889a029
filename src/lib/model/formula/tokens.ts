// Cuts a formula's text into tokens. It never fails, so that faulty text can be highlighted too.
import { OWNERS, variableOf, type Variable } from './names';

export interface Token {
  kind: 'roll' | 'number' | 'name' | 'function' | 'symbol';
  /** In one spelling: with no spaces, and with `*` and `-` for their look-alikes. */
  text: string;
  start: number;
  end: number;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const WORD = String.raw`[\p{L}_]${LETTER}*`;

/** Flags are often written with hyphens, so one before a plain word is no minus in a counter's name. */
const COUNTER = String.raw`${WORD}(?:-(?![dD]\d+(?!${LETTER}))${WORD}(?!${LETTER}|[.(]))*`;

/** What a counter may be called, so that a formula can name it. */
export const COUNTER_NAME = new RegExp(`^${COUNTER}$`, 'u');

const TOKEN = new RegExp(
  [
    String.raw`(?<roll>(?:\d+\s*)?[dD](?:\s*\d+)?(?!${LETTER}))`,
    String.raw`(?<number>\d*\.?\d+)`,
    String.raw`(?<name>counter\.${COUNTER}|${WORD}(?:\.(?:${WORD})?)?)`,
    String.raw`[<>=!]=|&&|\|\||\S`,
  ].join('|'),
  'gu',
);

const LOOK_ALIKES: Record<string, string> = { '×': '*', '÷': '/', '−': '-', '–': '-' };

export function tokensOf(text: string): Token[] {
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: written, index, groups = {} }): Token => {
    const kind = (['roll', 'number', 'name'] as const).find((one) => groups[one]) ?? 'symbol';
    const plain = LOOK_ALIKES[kind === 'symbol' ? written : ''] ?? written.replace(/\s/g, '');
    return { kind, text: plain.normalize('NFC'), start: index, end: index + written.length };
  });
  // A stat may be called `max`, `or` or `not`, so such a word goes by its neighbors.
  for (const [index, token] of tokens.entries()) {
    if (token.kind !== 'name') continue;
    const before = tokens[index - 1];
    const after = tokens[index + 1];
    const followsValue = before !== undefined && (before.kind !== 'symbol' || before.text === ')');
    const leadsValue = after !== undefined && (after.kind !== 'symbol' || after.text === '(');
    if (token.text === 'not' ? leadsValue : /^(and|or)$/.test(token.text) && followsValue)
      token.kind = 'symbol';
    else if (after?.text === '(') token.kind = 'function';
  }
  return tokens;
}

/** Nothing, if what stands before its dot is no owner or nothing stands after it. */
export function variableIn({ kind, text }: Token): Variable | undefined {
  if (kind !== 'name') return undefined;
  const [first = '', id] = text.split('.');
  if (id === undefined) return variableOf(undefined, first);
  const owner = OWNERS.find((one) => one === first);
  return owner && id !== '' ? variableOf(owner, id) : undefined;
}

/** A name where it stands in some text. Its id is from `idStart` on. */
export interface Mention extends Variable {
  start: number;
  idStart: number;
  end: number;
}

/** `offset` is where the formula starts in a longer text. */
export const mentionsIn = (text: string, offset = 0): Mention[] =>
  tokensOf(text).flatMap((token) => {
    const variable = variableIn(token);
    if (!variable) return [];
    const start = offset + token.start;
    const idStart = variable.owner ? start + variable.owner.length + 1 : start;
    return { ...variable, start, idStart, end: offset + token.end };
  });
