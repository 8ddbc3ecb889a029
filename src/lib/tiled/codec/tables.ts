// The attributes of every element, in the order in which Tiled writes them in TMX.
import type * as Model from '../model';
import type { Attribute, Table } from './attributes';

/** An element's attributes: all of its fields but those named. */
type Of<T, Children extends keyof T = never> = Table<
  Omit<T, Children | 'origin' | 'properties' | 'kind'>
>;

const INTEGER = { type: 'integer' } as const;
const COUNT = { ...INTEGER, min: 0 } as const;
const NUMBER = { type: 'number' } as const;
const TEXT = { type: 'string' } as const;
const COLOR = { type: 'color' } as const;
const OFF = { type: 'boolean', default: false } as const;
const ON = { type: 'boolean', default: true } as const;
const ZERO = { ...NUMBER, default: 0 } as const;
const ONE = { ...NUMBER, default: 1 } as const;
const ALWAYS = { always: 'both' } as const;
const IN_JSON = { always: 'json' } as const;
const NAME = { ...TEXT, default: '', ...ALWAYS } as const;
const CLASS = { ...TEXT, default: '' } as const;
/** Objects and tiles have a `type`, except in Tiled 1.9. */
const TYPE = { ...TEXT, name: 'type', alias: 'class' } as const;
const SHARE = { ...NUMBER, min: 0, max: 1 } as const;
const SIDE = { ...INTEGER, min: 1, required: true } as const;
const LOCAL_ID = { ...COUNT, required: true } as const;
const GID = { ...COUNT, max: 0xffffffff } as const;
const VERSIONS = { version: TEXT, tiledVersion: TEXT };

function choice(words: string): Attribute {
  const options = words.split(' ');
  return { ...TEXT, options, default: options[0] };
}

export const MAP: Of<
  Model.TiledMap,
  'tilesets' | 'layers' | 'editorSettings' | 'nextLayerId' | 'nextObjectId'
> = {
  ...VERSIONS,
  class: CLASS,
  orientation: { ...choice('orthogonal isometric staggered hexagonal oblique'), ...ALWAYS },
  renderOrder: { ...choice('right-down right-up left-down left-up'), ...ALWAYS },
  compressionLevel: { ...INTEGER, default: -1, ...IN_JSON },
  width: { ...COUNT, required: true },
  height: { ...COUNT, required: true },
  tileWidth: SIDE,
  tileHeight: SIDE,
  infinite: { ...OFF, ...ALWAYS },
  hexSideLength: INTEGER,
  staggerAxis: { ...TEXT, options: ['x', 'y'] },
  staggerIndex: { ...TEXT, options: ['odd', 'even'] },
  skewX: NUMBER,
  skewY: NUMBER,
  parallaxOriginX: ZERO,
  parallaxOriginY: ZERO,
  backgroundColor: COLOR,
};

export const NEXT_IDS: Table<{ nextLayerId?: number; nextObjectId?: number }> = {
  nextLayerId: COUNT,
  nextObjectId: COUNT,
};

export const SIZE: Table<{ width?: number; height?: number }> = { width: COUNT, height: COUNT };

export const EXPORT: Table<{ target?: string; format?: string }> = { target: TEXT, format: TEXT };

export const CHUNK: Table<{ x: number; y: number; width: number; height: number }> = {
  x: { ...INTEGER, default: 0, ...ALWAYS },
  y: { ...INTEGER, default: 0, ...ALWAYS },
  width: { ...COUNT, required: true },
  height: { ...COUNT, required: true },
};

export const LAYER_NAME: Table<Pick<Model.LayerBase, 'id' | 'name' | 'class' | 'x' | 'y'>> = {
  id: { ...COUNT, default: 0 },
  name: { ...CLASS, ...IN_JSON },
  class: CLASS,
  x: { ...ZERO, ...IN_JSON },
  y: { ...ZERO, ...IN_JSON },
};

export const LAYER_LOOK: Of<Model.LayerBase, 'id' | 'name' | 'class' | 'x' | 'y'> = {
  visible: { ...ON, ...IN_JSON },
  locked: OFF,
  opacity: { ...SHARE, default: 1, ...IN_JSON },
  tintColor: COLOR,
  offsetX: ZERO,
  offsetY: ZERO,
  parallaxX: ONE,
  parallaxY: ONE,
  blendMode: { ...TEXT, name: 'mode', default: 'normal' },
};

export const OBJECT_LAYER: Table<Pick<Model.ObjectLayer, 'color' | 'drawOrder'>> = {
  color: COLOR,
  drawOrder: { ...choice('topdown index'), ...IN_JSON },
};

export const IMAGE_LAYER: Table<Pick<Model.ImageLayer, 'repeatX' | 'repeatY'>> = {
  repeatX: OFF,
  repeatY: OFF,
};

export const POINT: Table<Model.Point> = { x: { ...ZERO, ...ALWAYS }, y: { ...ZERO, ...ALWAYS } };

/** Without defaults, since what a template's instance leaves out is inherited. */
export const OBJECT: Of<Model.TiledObject, 'shape'> = {
  id: { ...COUNT, default: 0 },
  template: TEXT,
  name: TEXT,
  class: TYPE,
  gid: GID,
  ...POINT,
  width: NUMBER,
  height: NUMBER,
  rotation: NUMBER,
  opacity: SHARE,
  visible: { type: 'boolean' },
};

/** How an object with no template is written. */
export const PLAIN_OBJECT: typeof OBJECT = {
  ...OBJECT,
  name: { ...CLASS, ...IN_JSON },
  class: { ...TYPE, default: '', ...IN_JSON },
  width: { ...ZERO, ...IN_JSON },
  height: { ...ZERO, ...IN_JSON },
  rotation: { ...ZERO, ...IN_JSON },
  opacity: { ...SHARE, default: 1 },
  visible: { ...ON, ...IN_JSON },
};

export const TEXT_STYLE: Of<Model.Text, 'text'> = {
  fontFamily: { ...TEXT, default: 'sans-serif' },
  pixelSize: { ...INTEGER, default: 16 },
  wrap: OFF,
  color: { ...COLOR, default: '#000000' },
  bold: OFF,
  italic: OFF,
  underline: OFF,
  strikeout: OFF,
  kerning: ON,
  horizontalAlignment: { ...choice('left center right justify'), name: 'halign' },
  verticalAlignment: { ...choice('top center bottom'), name: 'valign' },
};

export const IMAGE: Table<Partial<Omit<Model.Image, 'origin'>>> = {
  source: { ...TEXT, json: 'image' },
  transparentColor: { ...COLOR, name: 'trans', json: 'transparentcolor' },
  width: { ...INTEGER, json: 'imagewidth' },
  height: { ...INTEGER, json: 'imageheight' },
};

export const TILESET_REFERENCE: Table<{ firstGid: number; source?: string }> = {
  firstGid: { ...INTEGER, min: 1, max: 0x0fffffff, required: true },
  source: TEXT,
};

export const TILESET: Of<
  Model.Tileset,
  | 'tileOffset'
  | 'grid'
  | 'transformations'
  | 'image'
  | 'tiles'
  | 'terrains'
  | 'wangSets'
  | 'editorSettings'
> = {
  ...VERSIONS,
  name: NAME,
  class: CLASS,
  tileWidth: { ...COUNT, default: 0, ...ALWAYS },
  tileHeight: { ...COUNT, default: 0, ...ALWAYS },
  spacing: { ...COUNT, default: 0, ...IN_JSON },
  margin: { ...COUNT, default: 0, ...IN_JSON },
  tileCount: COUNT,
  columns: COUNT,
  backgroundColor: COLOR,
  objectAlignment: choice(
    'unspecified topleft top topright left center right bottomleft bottom bottomright',
  ),
  tileRenderSize: choice('tile grid'),
  fillMode: choice('stretch preserve-aspect-fit'),
};

export const GRID: Of<NonNullable<Model.Tileset['grid']>> = {
  orientation: { ...choice('orthogonal isometric'), ...ALWAYS },
  width: { ...COUNT, default: 0, ...ALWAYS },
  height: { ...COUNT, default: 0, ...ALWAYS },
};

export const TRANSFORMATIONS: Of<Model.Transformations> = {
  flipHorizontally: { ...OFF, ...ALWAYS, name: 'hflip' },
  flipVertically: { ...OFF, ...ALWAYS, name: 'vflip' },
  rotate: { ...OFF, ...ALWAYS },
  preferUntransformed: { ...OFF, ...ALWAYS },
};

export const TILE: Of<Model.Tile, 'id' | 'image' | 'collision' | 'animation' | 'terrain'> = {
  class: { ...TYPE, default: '' },
  probability: { ...ONE, min: 0 },
  x: INTEGER,
  y: INTEGER,
  ...SIZE,
};

export const TILE_ID: Table<{ id: number }> = { id: LOCAL_ID };

export const FRAME: Of<Model.Frame> = {
  tileId: LOCAL_ID,
  duration: { ...COUNT, default: 0, ...ALWAYS },
};

export const TERRAIN: Of<Model.Terrain> = {
  name: NAME,
  class: CLASS,
  tile: { ...INTEGER, default: -1, ...ALWAYS },
};

export const WANG_SET: Of<Model.WangSet, 'colors' | 'tiles'> = {
  name: NAME,
  class: CLASS,
  type: { ...choice('mixed corner edge'), ...ALWAYS },
  tile: TERRAIN.tile,
};

export const WANG_COLOR: Of<Model.WangColor> = {
  name: NAME,
  class: CLASS,
  color: { ...COLOR, default: '#000000', ...ALWAYS },
  tile: TERRAIN.tile,
  probability: { ...ONE, min: 0, ...ALWAYS },
};

export const WANG_TILE: Of<Model.WangTile, 'wangId'> = { tileId: LOCAL_ID };
