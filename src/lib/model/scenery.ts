// How a drawn map looks, with all of Tiled's indirection worked out. Lengths are in map pixels.

/** Data URLs, by the picture's path in the project. */
export type PictureUrls = Record<string, string>;

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A part of a picture. One with no size is the whole of it. */
export interface Cutting extends Area {
  /** A path in the project. Empty for a tile that has no art by design. */
  picture: string;
  /** `#RRGGBB`, drawn as clear. */
  transparent?: string;
}

export interface TileArt extends Cutting {
  offset?: [x: number, y: number];
  /** Drawn at the size of a cell, and not at its own. */
  fillsCell?: boolean;
  keepsAspect?: boolean;
  frames?: (Cutting & { duration: number })[];
}

/** A tile that stands free of the grid, in a box that turns about an anchor. */
export interface Prop extends Area {
  art: TileArt;
  /** The flip bits of a gid. */
  flags: number;
  /** The box's corner from the anchor, which is `x`, `y`. */
  left: number;
  top: number;
  rotation: number;
  opacity: number;
  /** The id of the door, block or the like that it is the art of. */
  fixture?: number;
  /** What it shows while that is open, pulled or pressed. */
  switchedArt?: TileArt;
}

/** Red, green, blue and alpha, each from 0 to 1, to multiply by. */
export type Tint = number[];

/** A visible layer, with what its groups pass on to it. `Grid` is how its cells are kept. */
export type SceneLayer<Grid> = {
  id: number;
  opacity: number;
  blendMode: string;
  tint?: Tint;
  offset: [x: number, y: number];
  parallax: [x: number, y: number];
  /** Set if it shows only then. */
  when?: 'day' | 'night';
} & (
  | { kind: 'tiles'; cells: Grid }
  | { kind: 'props'; props: Prop[] }
  | { kind: 'image'; image: Cutting; repeat: [x: boolean, y: boolean] }
);

export interface SceneryLayers<Grid> {
  tileWidth: number;
  tileHeight: number;
  renderOrder: string;
  /** In cells. An infinite map's need not start at 0. */
  area: Area;
  /** A CSS color. */
  background?: string;
  parallaxOrigin: [x: number, y: number];
  layers: SceneLayer<Grid>[];
}

export interface TileSource {
  /** For a gid without its flags. The same gid gives the same object. */
  artOf(gid: number): TileArt | undefined;
  /** How many cells a tile may reach beyond its own. */
  overhang: number;
}

/** The gids of the scene's area, row by row. `-n` repeats the one before it n more times. */
export type PackedCells = number[];

/** A scene as plain JSON, for the player. */
export interface Scenery extends SceneryLayers<PackedCells> {
  tiles: Record<number, TileArt>;
  overhang: number;
  pictures: PictureUrls;
}

export function packCells(gids: Uint32Array): PackedCells {
  const packed: PackedCells = [];
  for (let i = 0; i < gids.length;) {
    const start = i++;
    while (gids[i] === gids[start]) i++;
    packed.push(gids[start]!);
    if (i - start > 1) packed.push(start + 1 - i);
  }
  return packed;
}

export function unpackCells(packed: PackedCells, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let end = 0;
  for (const value of packed) {
    if (value >= 0) gids[end++] = value;
    else gids.fill(gids[end - 1]!, end, (end -= value));
  }
  return gids;
}

type Maps = Record<string, { scenery?: Pick<Scenery, 'pictures'> }>;

function withPictures<M extends Maps>(maps: M, urlOf: (path: string, url: string) => string): M {
  const changed = Object.entries(maps).map(([name, map]) => {
    if (!map.scenery) return [name, map];
    const pictures = Object.entries(map.scenery.pictures).map(([path, url]) => [
      path,
      urlOf(path, url),
    ]);
    return [name, { ...map, scenery: { ...map.scenery, pictures: Object.fromEntries(pictures) } }];
  });
  return Object.fromEntries(changed);
}

/** For writing out: only the first map that shows a picture keeps its data. */
export function withPicturesOnce<M extends Maps>(maps: M): M {
  const seen = new Set<string>();
  return withPictures(maps, (path, url) => (seen.has(path) ? '' : (seen.add(path), url)));
}

/** Undoes `withPicturesOnce`. */
export function withPicturesShared<M extends Maps>(maps: M): M {
  const first = new Map<string, string>();
  return withPictures(maps, (path, url) => first.get(path) ?? (first.set(path, url), url));
}
