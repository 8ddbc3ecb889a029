// Joining two sets of edits that were made to one file at the same time.
import { diffArrays } from 'diff';
import type { ProjectFile } from '../content/files';

/** Past this many changed lines, a file counts as rewritten. */
const MOST_LINES = 2000;

/** `lines` take the place of the original's from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

const linesOf = (text: string): string[] => text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? [];

function hunksBetween(before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_LINES });
  if (!parts) return [{ start: 0, end: before.length, lines: after }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { value, added, removed } of parts) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === at ? last : { start: at, end: at, lines: [] };
      if (hunk !== last) hunks.push(hunk);
      if (added) hunk.lines = hunk.lines.concat(value);
      else hunk.end += value.length;
    }
    if (!added) at += value.length;
  }
  return hunks;
}

/** Lines that are added beside lines that the other side took away could join the wrong entry. */
function clash(first: Hunk, second: Hunk): boolean {
  if (first.end !== second.start) return first.end > second.start;
  const growth = [first, second].map(({ start, end, lines }) => lines.length - (end - start));
  const areBothAdded = first.start === first.end && second.start === second.end;
  return areBothAdded || (Math.min(...growth) < 0 && Math.max(...growth) > 0);
}

/** The text with both sides' edits, or nothing if they changed the same lines. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  const lines = linesOf(base);
  const hunks = [mine, theirs]
    .flatMap((side) => hunksBetween(lines, linesOf(side)))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let merged = '';
  let previous: Hunk | undefined;
  for (const hunk of hunks) {
    if (previous && clash(previous, hunk)) return undefined;
    merged += lines.slice(previous?.end, hunk.start).join('') + hunk.lines.join('');
    previous = hunk;
  }
  return merged + lines.slice(previous?.end).join('');
}

/** The same for files, in the encoding of `theirs`. A deleted or binary side cannot be merged. */
export function mergeFiles(
  base: ProjectFile | undefined,
  mine: ProjectFile | undefined,
  theirs: ProjectFile | undefined,
): ProjectFile | undefined {
  if (!(base && 'text' in base && mine && 'text' in mine && theirs && 'text' in theirs)) return;
  const text = mergeTexts(base.text, mine.text, theirs.text);
  return text === undefined ? undefined : { ...theirs, text };
}
