import type { Data, DataMap } from './data';
import type { Palette } from './dressing';
import type { Kind } from './fields';
import type { LevelMap } from './level-map';
import type { OwnTypes } from './own-types';
import type { Versioned } from './renames';
import type { Page } from './sheet';

export const BUNDLE_FORMAT = 1;

/**
 * Checked content as plain JSON: all that a player needs. Definitions still inherit, because a
 * difficulty applies before inheritance and is only known when a game starts. It is never changed
 * in place, so that the same object always resolves to the same values.
 */
export interface Bundle extends Versioned {
  format: typeof BUNDLE_FORMAT;
  game: DataMap;
  definitions: Partial<Record<Kind, Record<string, DataMap>>>;
  types?: OwnTypes;
  /** By path within the project. */
  maps: Record<string, LevelMap>;
  /** By path, those that generators dress their floors with. */
  tilesets?: Record<string, Palette>;
  /** By path, the data URL of each picture and piece of music that a definition or a level names. */
  assets?: Record<string, string>;
  /** By path, where the frames lie in each atlas that a sprite names. */
  atlases?: Record<string, Page[]>;
}

export type Art = Pick<Bundle, 'assets' | 'atlases'>;

export interface Override {
  path: string;
  value: Data;
}

/** What is picked before a game starts, apart from its seed. */
export interface Choices {
  /** Left out, the game's default; `null` for none at all. */
  difficulty?: string | null;
  /** One of `heroes`; left out, the game's `hero`. */
  hero?: string;
  /** Settings, then `--set` flags, in written order. */
  overrides?: readonly Override[];
}
