// What the solver is asked, and what it answers. Plain data, so that a worker can pass it on.
import type { Point } from '../../grid/directions';
import type { Bundle, Choices } from '../../model/bundle';
import type { Data } from '../../model/data';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** A floor, or a cell of one. */
export interface Place extends Partial<Point> {
  level: string;
  floor: number;
}

export interface Finding {
  text: string;
  place?: Place;
}

export interface Step {
  /** In a few words. */
  title: string;
  text: string;
  place: Place;
  /** The cells walked to do it. */
  trail: Required<Place>[];
  /** How many of the actions have been played by its end. */
  actions: number;
  /** The earlier steps that give what it needs, counted from 0. */
  after: number[];
}

/** Actions that the engine has played, with all that it takes to watch them. */
export interface Playthrough {
  actions: string;
  seed: number;
  invulnerable: boolean;
  /** How many turns they take. */
  turns: number;
  steps: Step[];
}

export type DeadEnd = Finding & Playthrough;

/** A lock, a lever, a plate or a boss that `win` does without. */
export interface Skippable extends Finding {
  class: string;
  place: Required<Place>;
  win: Playthrough;
}

/** A change to a drawn map. Cells are counted from the top left of what is played. */
export type MapEdit = { map: string } & (
  | { type: 'move'; object: number; to: Point }
  | { type: 'property'; object: number; name: string; value: boolean }
  | { type: 'remove'; object: number }
  | { type: 'openWall'; at: Point }
);

/** A small edit that was tried, and found to mend the game. It has values to `set` by path, or an `edit`. */
export interface Repair {
  text: string;
  set?: Record<string, Data>;
  edit?: MapEdit;
}

/** With a verdict that is not `winnable`, its actions go as far as was got. */
export interface Proof extends Playthrough {
  verdict: Verdict;
  /** The verdict for a hero who cannot die. */
  route: Verdict;
  /** It has no end by design, and so no win. */
  isEndless: boolean;
  /** Why it cannot be won, or why that is not known. */
  cause?: Finding;
  /** The win needs luck that the seed asked for was not found to give, so `seed` is another. */
  needsLuck: boolean;
  /** No win takes fewer turns. */
  shortest: boolean;
  states: number;
  /** A search ran out of its budget, so a larger one may tell more. */
  isCutShort: boolean;
  deadEnds: DeadEnd[];
  /** Why there may be dead ends that are not listed, if there may. */
  doubt?: Finding;
  unreachable: Finding[];
  skippable: Skippable[];
  /** The least change comes first. */
  repairs: Repair[];
}

export interface Question {
  bundle: Bundle;
  choices?: Choices;
  seed?: number;
  /** Asks about the route alone. */
  invulnerable?: boolean;
  /** In seconds, which are turned into a count of states. */
  budget?: number;
  /** Asks how to get from the start of this level to any other, or to a win. */
  level?: string;
  /** Actions to try before any search, such as those that won before an edit. */
  hints?: readonly string[];
}
