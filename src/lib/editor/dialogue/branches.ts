// A dialogue as a tree of who says what.
import { openingsOf } from '../../content/checks/rules';
import { sentenceOf } from '../../play/sentence';
import type { Data } from '../../model/data';
import type { DialogueLine } from '../../model/definitions/characters';

export interface Branch {
  /** The line's index in the dialogue. */
  line: number;
  /** Whether it is drawn in full elsewhere, so that loops end. */
  isRepeat: boolean;
  /** For each choice, the branch that it leads to, if any. */
  next: (Branch | undefined)[];
}

export const lineAfter = (lines: readonly DialogueLine[], { goto }: { goto?: string }): number =>
  goto === undefined ? -1 : lines.findIndex(({ id }) => id === goto);

/** The lines that open a talk, then any that nothing leads to. */
export function branchesOf(lines: readonly DialogueLine[]): {
  openings: Branch[];
  strays: Branch[];
} {
  const starts = openingsOf(lines);
  const drawn = new Set(starts);
  const grow = (line: number): Branch => {
    drawn.add(line);
    const next = lines[line]!.choices.map((choice) => {
      const after = lineAfter(lines, choice);
      if (after < 0) return undefined;
      return drawn.has(after) ? { line: after, isRepeat: true, next: [] } : grow(after);
    });
    return { line, isRepeat: false, next };
  };
  const openings = starts.map(grow);
  return {
    openings,
    strays: [...lines.keys()].flatMap((line) => (drawn.has(line) ? [] : grow(line))),
  };
}

/** "if met is set → give the hero 1 key" */
export function notesOn(guarded: { if: Data[]; do: Data[] }): string {
  const conditions = guarded.if.map((use) => sentenceOf('condition', use)).join(', ');
  const effects = guarded.do.map((use) => sentenceOf('effect', use)).join(', ');
  return [conditions, effects && `→ ${effects}`].filter(Boolean).join(' ');
}
