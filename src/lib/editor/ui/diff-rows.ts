import { diffLines } from 'diff';

const CONTEXT = 2;

/** Past this many changed lines, the texts are shown as wholly different. */
const MOST_EDITS = 2000;

export interface Side {
  line: number;
  text: string;
}

/** A line of either text or of both, or how many unchanged lines are left out. */
export type Row = { left?: Side; right?: Side; isChanged: boolean } | { skipped: number };

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Two texts side by side, with only a little of what they share. */
export function diffRows(before: string, after: string): Row[] {
  const parts = diffLines(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const next = { left: 1, right: 1 };
  const side = (name: keyof typeof next, text: string | undefined): Side | undefined =>
    text === undefined ? undefined : { line: next[name]++, text: text.replace(/\r?\n$/, '') };

  return parts.flatMap((part, index): Row[] => {
    const lines = linesOf(part.value);
    if (part.added && parts[index - 1]?.removed) return [];
    if (part.added || part.removed) {
      const partner = parts[index + 1]?.added ? linesOf(parts[index + 1]!.value) : [];
      const [removed, added] = part.removed ? [lines, partner] : [[], lines];
      return Array.from({ length: Math.max(removed.length, added.length) }, (_, at) => ({
        left: side('left', removed[at]),
        right: side('right', added[at]),
        isChanged: true,
      }));
    }
    const rows = lines.map((text) => ({
      left: side('left', text),
      right: side('right', text),
      isChanged: false,
    }));
    const head = index > 0 ? CONTEXT : 0;
    const tail = index < parts.length - 1 ? CONTEXT : 0;
    const skipped = rows.length - head - tail;
    if (skipped < 2) return rows;
    return [...rows.slice(0, head), { skipped }, ...rows.slice(head + skipped)];
  });
}
