import type { Fingerprint } from '../engine/fingerprint';
import type { Override } from '../model/bundle';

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

interface RunRecord {
  format: number;
  /** A run keeps one id, from its first save to its score. */
  id: string;
  /** When it was written, in milliseconds since 1970. */
  time: number;
  choices: RunChoices;
  depth: number;
  turn: number;
}

export interface SavedGame extends RunRecord {
  /** From `encodeState`. */
  state: string;
  /** The hash of `state`, by which damage is told. Early saves have none. */
  checksum?: string;
  /** Of the content that it was played on. Early saves have none. */
  content?: Fingerprint;
  log: string[];
}

export interface Score extends RunRecord {
  won: boolean;
}

/** The saves and scores of one game. Lists come in no set order. A failure rejects. */
export interface SaveStore {
  saves(): Promise<SavedGame[]>;
  /** Replaces the run's earlier save. */
  save(game: SavedGame): Promise<void>;
  deleteSave(id: string): Promise<void>;
  scores(): Promise<Score[]>;
  /** Records a score, and deletes the save of the same run. */
  finish(score: Score): Promise<void>;
}
