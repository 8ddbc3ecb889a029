// Tiled's documents as immutable values. An edit is `{ ...thing, field }`, which shares the rest.
// Colors are as Tiled writes them (`#RRGGBB` or `#AARRGGBB`), and paths are relative to their file.
import type { Cells } from './cells';
import type { Origin } from './origin';

export type Format = 'xml' | 'json';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Anything read from a file remembers where it stood and how it was written. */
export interface Sourced {
  readonly origin?: Origin;
}

export type Property = Sourced & { readonly propertyType?: string } & (
    | { readonly type: 'string' | 'color' | 'file'; readonly value: string }
    | { readonly type: 'int' | 'float' | 'object'; readonly value: number }
    | { readonly type: 'bool'; readonly value: boolean }
    | { readonly type: 'class'; readonly value: Properties }
    | { readonly type: 'list'; readonly value: readonly Property[] }
  );

export type Properties = ReadonlyMap<string, Property>;

interface Described extends Sourced {
  /** Empty for none. */
  readonly class: string;
  readonly properties: Properties;
}

export interface Image extends Sourced {
  /** A path, or a `data:` URL for an embedded picture. */
  readonly source: string;
  readonly width?: number;
  readonly height?: number;
  /** `#RRGGBB`, drawn as clear. */
  readonly transparentColor?: string;
}

export interface Text extends Sourced {
  readonly text: string;
  readonly fontFamily: string;
  readonly pixelSize: number;
  readonly wrap: boolean;
  readonly color: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly horizontalAlignment: string;
  readonly verticalAlignment: string;
}

export type Shape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly kind: 'text'; readonly text: Text };

/** An object as stored: what it leaves out comes from its template, its tile or a default. */
export interface TiledObject extends Sourced {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly template?: string;
  readonly name?: string;
  readonly class?: string;
  readonly gid?: number;
  readonly width?: number;
  readonly height?: number;
  /** Degrees clockwise about `x`, `y`. */
  readonly rotation?: number;
  readonly opacity?: number;
  readonly visible?: boolean;
  readonly shape?: Shape;
  readonly properties: Properties;
}

export interface LayerBase extends Described {
  readonly id: number;
  readonly name: string;
  readonly visible: boolean;
  readonly locked: boolean;
  readonly opacity: number;
  readonly tintColor?: string;
  readonly blendMode: string;
  /** In cells; 0 in all but very old files. */
  readonly x: number;
  readonly y: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
}

export type Encoding = 'csv' | 'elements' | 'base64' | 'zlib' | 'gzip' | 'zstd';

export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  /** On a finite map, only the cells within this size are saved. */
  readonly width: number;
  readonly height: number;
  readonly encoding: Encoding;
  readonly cells: Cells;
}

export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly color?: string;
  /** `topdown` or `index`. */
  readonly drawOrder: string;
  readonly objects: readonly TiledObject[];
}

export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image?: Image;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export interface GroupLayer extends LayerBase {
  readonly kind: 'group';
  readonly layers: readonly Layer[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

export interface Frame extends Sourced {
  readonly tileId: number;
  /** In milliseconds. */
  readonly duration: number;
}

export interface Tile extends Described {
  readonly id: number;
  readonly probability: number;
  /** In an image collection: the picture, and the part of it that is the tile. */
  readonly image?: Image;
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  readonly collision?: ObjectLayer;
  readonly animation: readonly Frame[];
  /** Before Tiled 1.5: an index into `terrains` for each corner, or -1. */
  readonly terrain?: readonly number[];
}

export interface Terrain extends Described {
  readonly name: string;
  readonly tile: number;
}

export interface WangColor extends Terrain {
  readonly color: string;
  readonly probability: number;
}

export interface WangTile extends Sourced {
  readonly tileId: number;
  /** Eight colors, clockwise from the top edge, counted from 1. 0 is none. */
  readonly wangId: readonly number[];
}

export interface WangSet extends Terrain {
  /** `corner`, `edge` or `mixed`. */
  readonly type: string;
  readonly colors: readonly WangColor[];
  readonly tiles: readonly WangTile[];
}

export interface Transformations extends Sourced {
  readonly flipHorizontally: boolean;
  readonly flipVertically: boolean;
  readonly rotate: boolean;
  readonly preferUntransformed: boolean;
}

/** What Tiled remembers about saving a file. */
export interface EditorSettings {
  readonly chunkSize?: { readonly width?: number; readonly height?: number };
  readonly export?: Sourced & { readonly target?: string; readonly format?: string };
}

interface Saved extends Described {
  /** Of the format. */
  readonly version?: string;
  readonly tiledVersion?: string;
  readonly editorSettings?: EditorSettings;
}

export interface Tileset extends Saved {
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly spacing: number;
  readonly margin: number;
  /** As the file has them, perhaps stale: `sheetGrid` gives the true ones. */
  readonly tileCount?: number;
  readonly columns?: number;
  readonly objectAlignment: string;
  readonly tileRenderSize: string;
  readonly fillMode: string;
  readonly backgroundColor?: string;
  readonly tileOffset?: Point & Sourced;
  readonly grid?: Sourced & {
    readonly orientation: string;
    readonly width: number;
    readonly height: number;
  };
  readonly transformations?: Transformations;
  /** The sheet. An image collection has none, and nor has a tileset without art. */
  readonly image?: Image;
  /** By id. A sheet lists only the tiles that have something to say. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly terrains: readonly Terrain[];
  readonly wangSets: readonly WangSet[];
}

/** A map's use of a tileset: another file, or one embedded in the map. */
export type TilesetReference = Sourced & { readonly firstGid: number } & (
    | { readonly source: string; readonly tileset?: undefined }
    | { readonly source?: undefined; readonly tileset: Tileset }
  );

export interface TiledMap extends Saved {
  /** `orthogonal`, `isometric`, `staggered`, `hexagonal` or `oblique`. */
  readonly orientation: string;
  readonly renderOrder: string;
  /** In cells. They do not bound an infinite map. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly hexSideLength?: number;
  readonly staggerAxis?: string;
  readonly staggerIndex?: string;
  readonly skewX?: number;
  readonly skewY?: number;
  readonly parallaxOriginX: number;
  readonly parallaxOriginY: number;
  readonly backgroundColor?: string;
  readonly compressionLevel: number;
  /** Above every id in use. Ids are never reused, since properties point at them. */
  readonly nextLayerId: number;
  readonly nextObjectId: number;
  readonly tilesets: readonly TilesetReference[];
  /** From the bottom up. */
  readonly layers: readonly Layer[];
}

export interface Template extends Sourced {
  /** What the object's gid counts from. */
  readonly tileset?: TilesetReference;
  readonly object: TiledObject;
}
