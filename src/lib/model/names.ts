// A name that content gives and refers to, and where it stands in some text.
import type { RefTarget } from './fields';

/**
 * What can be named. Maps, pictures and all other files are named by their path, as `files`. The
 * `entries` of a list that gives them ids are named in full, as `npcs.q.dialogue.hello`.
 */
export type Target = RefTarget | 'objects' | 'files' | 'entries' | OwnTarget;

/** An own field goes by its `ownName`, and an own enum's value by that of its field, a dot and itself. */
export type OwnTarget = 'ownFields' | 'ownValues';

export interface Name {
  to: Target;
  id: string;
}

/** A name within some text. */
export interface Span extends Name {
  start: number;
  end: number;
  /** It stands in a formula, where not every id can. */
  isInFormula?: boolean;
  /** For a step of a path: the entry that it names in place of this, if there is such an entry. */
  unlessEntry?: string;
  /** For a step of a path that starts at the definition which it is written in. */
  isRelative?: boolean;
}

/** What is written of a name: an entry's list is known from where it stands. */
export const ownPart = ({ to, id }: Name): string =>
  to === 'entries' || to === 'ownFields' ? id.slice(id.lastIndexOf('.') + 1) : id;

export type Replacement = [start: number, end: number, text: string];

/** Of replacements that start at one place, only the last is made. */
export function replaced(text: string, replacements: Iterable<Replacement>): string {
  const byStart = new Map([...replacements].map((one) => [one[0], one]));
  let result = '';
  let from = 0;
  for (const [start, end, inserted] of [...byStart.values()].sort((a, b) => a[0] - b[0])) {
    result += text.slice(from, start) + inserted;
    from = end;
  }
  return result + text.slice(from);
}

/** `text` with each span as `visit` would have it. */
export const visitSpans = (
  text: string,
  spans: readonly Span[],
  visit: (span: Span) => string | undefined | void,
): string =>
  replaced(
    text,
    spans.flatMap((span): Replacement[] => {
      const id = visit(span);
      return typeof id === 'string' ? [[span.start, span.end, id]] : [];
    }),
  );
