// How a generated floor looks: a short recipe that a save can hold, and the tilesets that it names.
import type { PictureUrls, TileArt } from './scenery';

/** One color of a Wang set. */
export interface TerrainSet {
  /** The color's name, then the set's if this is its first color. */
  names: string[];
  /** `corner`, `edge` or `mixed`. */
  type: string;
  /** The tiles for each shape: a bit for each place that has the color, clockwise from the top. */
  tiles: Record<number, number[]>;
}

/** A tileset as plain JSON, for the player. */
export interface Palette {
  tileWidth: number;
  tileHeight: number;
  overhang: number;
  /** By tile id. */
  arts: Record<number, TileArt>;
  /** The tiles that block the way by themselves. */
  solid: number[];
  /** The tiles that are picked more or less often than others, in hundredths. */
  odds: Record<number, number>;
  sets: TerrainSet[];
  pictures: PictureUrls;
}

/** Where a vault's top left corner lies, and how it was turned. */
export interface VaultPlacement {
  map: string;
  x: number;
  y: number;
  /** A bit each: mirror left to right, mirror top to bottom, and before either swap x and y. */
  turn: number;
}

/** Each choice of tiles is a terrain set's name, or tile ids such as `0-7, 12`. */
export interface Dressing {
  /** Without one, the floor gets the built-in look. */
  tileset?: string;
  floor: string;
  walls?: string;
  /** Makes one floor's scatter differ from the next one's. */
  salt: number;
  pools: { tiles?: string; cells: number[]; bridges?: { tiles?: string; cells: number[] } }[];
  decoration: { tiles: string; amount: number; on: 'floor' | 'wall' }[];
  vaults: VaultPlacement[];
}
