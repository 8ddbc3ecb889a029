// What `import … from 'delvewright/tiled'` gives. Every name here is a promise: see docs/api.md.
export { TiledError } from '../lib/tiled/error';
export { flagsOf, tilesetOf, withoutFlags } from '../lib/tiled/gid';
export { allLayers } from '../lib/tiled/layers';
export type {
  Format,
  Layer,
  ObjectLayer,
  Property,
  Template,
  TiledMap,
  TiledObject,
  TileLayer,
  Tileset,
} from '../lib/tiled/model';
export { readMap, readTemplate, readTileset } from '../lib/tiled/read';
export { writeMap, writeTemplate, writeTileset } from '../lib/tiled/write';
