// New documents and their parts, with Tiled's defaults for all that is not given.
import { Cells } from './cells';
import type {
  GroupLayer,
  ImageLayer,
  LayerBase,
  ObjectLayer,
  Properties,
  Property,
  Tile,
  TiledMap,
  TileLayer,
  Tileset,
} from './model';

/** The fields `K` of `T`, and any of its others. */
type With<T, K extends keyof T> = Pick<T, K> & Partial<T>;

export const NO_PROPERTIES: Properties = new Map();

export function propertyOf(value: string | number | boolean): Property {
  if (typeof value === 'string') return { type: 'string', value };
  if (typeof value === 'boolean') return { type: 'bool', value };
  return { type: value === (value | 0) ? 'int' : 'float', value };
}

export const createProperties = (values: Record<string, string | number | boolean>): Properties =>
  new Map(Object.entries(values).map(([name, value]) => [name, propertyOf(value)]));

const DESCRIBED = { class: '', properties: NO_PROPERTIES };

const LAYER: Omit<LayerBase, 'id' | 'name'> = {
  ...DESCRIBED,
  visible: true,
  locked: false,
  opacity: 1,
  blendMode: 'normal',
  x: 0,
  y: 0,
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
};

export function createTileLayer(
  given: With<TileLayer, 'id' | 'name' | 'width' | 'height'>,
): TileLayer {
  return { ...LAYER, kind: 'tiles', encoding: 'csv', cells: Cells.EMPTY, ...given };
}

export function createObjectLayer(given: With<ObjectLayer, 'id' | 'name'>): ObjectLayer {
  return { ...LAYER, kind: 'objects', drawOrder: 'topdown', objects: [], ...given };
}

export function createImageLayer(given: With<ImageLayer, 'id' | 'name'>): ImageLayer {
  return { ...LAYER, kind: 'image', repeatX: false, repeatY: false, ...given };
}

export function createGroupLayer(given: With<GroupLayer, 'id' | 'name'>): GroupLayer {
  return { ...LAYER, kind: 'group', layers: [], ...given };
}

export function createTile(given: With<Tile, 'id'>): Tile {
  return { ...DESCRIBED, probability: 1, animation: [], ...given };
}

export function createTileset(given: With<Tileset, 'name' | 'tileWidth' | 'tileHeight'>): Tileset {
  return {
    ...DESCRIBED,
    spacing: 0,
    margin: 0,
    objectAlignment: 'unspecified',
    tileRenderSize: 'tile',
    fillMode: 'stretch',
    tiles: new Map(),
    terrains: [],
    wangSets: [],
    ...given,
  };
}

export function createMap(
  given: With<TiledMap, 'width' | 'height' | 'tileWidth' | 'tileHeight'>,
): TiledMap {
  return {
    ...DESCRIBED,
    orientation: 'orthogonal',
    renderOrder: 'right-down',
    infinite: false,
    parallaxOriginX: 0,
    parallaxOriginY: 0,
    compressionLevel: -1,
    nextLayerId: 1,
    nextObjectId: 1,
    tilesets: [],
    layers: [],
    ...given,
  };
}
