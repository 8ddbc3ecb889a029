import type { Destination, TestCommand } from '../engine';
import type { RunChoices } from '../storage/save-store';

export interface NewGame extends RunChoices {
  /** Where to start in place of the first level. Such a test run is neither saved nor scored. */
  from?: Destination;
  /** Whether a player picked `from` in the level list, which makes it no test run. */
  isPicked?: boolean;
  /** What is done for the hero of a test run before its first move. */
  loadout?: TestCommand[];
}

/** Short enough to read out to a friend. */
export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);
