import type { Override } from '../model/bundle';
import type { Outlines } from '../model/outline';
import type { Versioned } from '../model/renames';
import type { Fingerprint } from '../play/fingerprint';
import type { MoveCount } from '../replay/move-count';

/** The version of the records below. The state inside a save has a version of its own. */
export const PLAY_DATA_FORMAT = 1;

/** What a player picked before starting. */
export interface RunChoices {
  name: string;
  seed: number;
  difficulty: string;
  overrides: Override[];
  /** One of the game's `heroes`; left out, its `hero`. */
  hero?: string;
}

/** Tells whether a record follows from the save that is stored, since two tabs may play one run. */
export interface Stamp {
  /** One for each time that a run is started or loaded. */
  writer: string;
  /** Counts the run's records. */
  revision: number;
  /** The revision that the writer went on from. */
  loaded: number;
}

/** By id, each level that has been reached, with the fewest moves that it has been solved in. */
export type Progress = Record<string, { best?: number }>;

export interface RunRecord extends Versioned {
  format: number;
  /** A run keeps one id, from its first save to its score. */
  id: string;
  /** Early records have none. */
  stamp?: Stamp;
  /** When it was written, in milliseconds since 1970. */
  time: number;
  choices: RunChoices;
  depth: number;
  turn: number;
  /** Only in a game with a level list. */
  progress?: Progress;
}

export interface SavedGame extends RunRecord {
  /** From `encodeState`. */
  state: string;
  /** The hash of `state`, by which damage is told. Early saves have none. */
  checksum?: string;
  /** Of the content that it was played on. Early saves have none. */
  content?: Fingerprint;
  /** Of its drawn maps, by which later edits to them are told. Early saves have none. */
  outlines?: Outlines;
  /** Early saves have none. */
  count?: MoveCount;
  log: string[];
}

export interface Score extends RunRecord {
  won: boolean;
  /** What killed the hero, in the game's own words, if that has a name. */
  cause?: string;
}

/** A record is `superseded`, and not written, if its run has gone on or ended somewhere else. */
export type Written = 'kept' | 'superseded';

/** What a store answers in place of writing `record`, given what it has of that run; nothing, if it is to write. */
export function answerInstead(
  { stamp }: RunRecord,
  save: RunRecord | undefined,
  score: RunRecord | undefined,
): Written | undefined {
  const stored = (score ?? save)?.stamp;
  const isOwn = stamp !== undefined && stored?.writer === stamp.writer;
  // A write can arrive late, or twice.
  if (isOwn) return score || stored.revision >= stamp.revision ? 'kept' : undefined;
  if (score) return 'superseded';
  return save && stamp && (stored?.revision ?? 0) !== stamp.loaded ? 'superseded' : undefined;
}

/** The saves and scores of one game. Lists come in no set order. A failure rejects. */
export interface SaveStore {
  saves(): Promise<SavedGame[]>;
  /** Replaces the run's earlier save. */
  save(game: SavedGame): Promise<Written>;
  deleteSave(id: string): Promise<void>;
  scores(): Promise<Score[]>;
  /** Records a score, and deletes the save of the same run. */
  finish(score: Score): Promise<Written>;
}
