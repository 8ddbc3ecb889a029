// A name, and a place where it is written.
import type { Point } from '../../grid/directions';
import type { KeyPath } from '../../model/data';
import type { RefTarget } from '../../model/fields';

/**
 * What can be named. Maps, pictures and all other files are named by their path, as `files`. The
 * `entries` of a list that gives them ids are named in full, as `npcs.q.dialogue.hello`.
 */
export type Target = RefTarget | 'objects' | 'files' | 'entries';

export interface Name {
  to: Target;
  id: string;
}

/** A name within some text. */
export interface Span extends Name {
  start: number;
  end: number;
}

export interface Mention extends Span {
  file: string;
  /** `game`, a definition such as `monsters.rat`, or a file's path. */
  owner: string;
  /** From the owner's root. */
  path: KeyPath;
  /** Whether this is where the name is given, and not a use of it. */
  isDeclaration: boolean;
  cell?: Point;
}

/** Finding and renaming are one pass over the text: a visit that returns an id writes it there. */
export interface Search {
  /** Lets text that cannot hold what is sought go unparsed. */
  mayBeIn(text: string): boolean;
  visit(mention: Mention): string | undefined | void;
  /** Told of text that may hold what is sought, but cannot be read or changed. */
  doubt(file: string, offset: number, cause: string): void;
}

export type Replacement = [start: number, end: number, text: string];

/** Of replacements that start at one place, only the last is made. */
export function replaced(text: string, replacements: Iterable<Replacement>): string {
  const byStart = new Map([...replacements].map((one) => [one[0], one]));
  let [result, from] = ['', 0];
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
