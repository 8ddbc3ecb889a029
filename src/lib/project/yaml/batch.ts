// Many edits to one file, at a cost that does not grow with the file for each.
import { entryTexts } from '../../content/yaml/entries';
import { EditError } from './target';

export interface EntryEdit {
  /** Anywhere within the top-level entry that it changes. */
  offset: number;
  /** Is given that entry, after any others whose anchors it uses. */
  change(text: string): string;
}

// Both may also match in a comment or a text, which costs a little time and nothing else.
const ANCHOR = /(?<![^\s[{,])&([^\s,[\]{}]+)/g;
const ALIAS = /(?<![^\s[{,])\*([^\s,[\]{}]+)/g;

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

function indexAt(starts: readonly number[], offset: number): number {
  let low = 0;
  for (let high = starts.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle;
  }
  return low;
}

/** Makes the edits in order. @throws EditError, with its offset near where the entry was in `text`. */
export function editEntries(text: string, edits: readonly EntryEdit[]): string {
  const entries = entryTexts(text);
  // A last entry with no line break needs its neighbor, to learn which kind the file has.
  if (entries.length > 1 && !/[\r\n]/.test(entries.at(-1)!))
    entries.push(entries.splice(-2).join(''));
  let end = 0;
  const starts = entries.map((entry) => (end += entry.length) - entry.length);
  const holders = new Map<string, number[]>();
  entries.forEach((entry, index) => {
    for (const name of namesIn(entry, ANCHOR))
      holders.set(name, [...(holders.get(name) ?? []), index]);
  });
  const textsOf = (indexes: readonly number[]): string =>
    indexes.map((index) => entries[index]).join('');

  function contextOf(index: number): string {
    const needed = new Set([index]);
    for (const user of needed)
      for (const name of namesIn(textsOf([user]), ALIAS))
        for (const holder of holders.get(name) ?? []) if (holder < user) needed.add(holder);
    return textsOf([...needed].sort((a, b) => a - b).slice(0, -1));
  }

  for (const { offset, change } of edits) {
    const index = indexAt(starts, offset);
    const context = contextOf(index);
    const entry = textsOf([index]);
    try {
      let edited = change(context + entry).slice(context.length);
      // An anchor is lost, so whether the edit is safe depends on the entries after this one.
      if (namesIn(edited, ANCHOR).length < namesIn(entry, ANCHOR).length) {
        const before = entries.slice(0, index).join('');
        const after = entries.slice(index + 1).join('');
        const whole = change(before + entry + after);
        edited = whole.slice(before.length, whole.length - after.length);
      }
      entries[index] = edited;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      const within = Math.min(Math.max(0, error.offset - context.length), entry.length - 1);
      throw new EditError(error.message, starts[index]! + within);
    }
  }
  return entries.join('');
}
