// A place in a project where a name is written.
import type { Point } from '../../grid/directions';
import type { KeyPath } from '../../model/data';
import type { Span } from '../../model/names';
import type { Versioned } from '../../model/renames';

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
  /** The renames that the project will have recorded, once the visits have changed it. */
  version?: Versioned;
  /** Told of text that may hold what is sought, but cannot be read or changed. */
  doubt(file: string, offset: number, cause: string): void;
}
