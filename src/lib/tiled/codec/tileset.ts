import { createTile } from '../create';
import type { Tile, Tileset, TilesetReference } from '../model';
import { Fault, shown } from '../syntax/fault';
import { entryOf, type JsonEntry } from '../syntax/json';
import { listOf } from './attributes';
import { readImage, writeImage } from './image';
import { JsonInput, type Input } from './input';
import { readObjectLayer, writeObjectLayer } from './layer';
import { JsonOutput, type Output } from './output';
import { keyedProperties, readProperties, writeProperties } from './properties';
import { readSettings, writeSettings } from './settings';
import * as Tables from './tables';
import { readWangSets, writeWangSets } from './wang';

const TILES = listOf('tiles', 'tile');
const FRAMES = listOf('animation', 'frame', 'animation');
const TERRAINS = listOf('terrains', 'terrain', 'terraintypes');

function readCorners(tile: Input): number[] {
  if (tile instanceof JsonInput) return tile.integers('terrain');
  const corners = tile.string('terrain')?.split(',') ?? [];
  return corners.map((corner) => (/^\d+$/.test(corner) ? Number(corner) : -1));
}

function readTile(input: Input, id: number): Tile {
  const collision = input.one('objectgroup');
  const terrain = readCorners(input);
  return {
    id,
    ...input.read(Tables.TILE),
    ...readImage(input),
    ...(collision && { collision: readObjectLayer(collision) }),
    ...(terrain.length > 0 && { terrain }),
    animation: input.many(FRAMES).map((frame) => frame.read(Tables.FRAME)),
    properties: readProperties(input),
  };
}

function idOf({ key, offset }: JsonEntry): number {
  if (/^\d{1,9}$/.test(key)) return Number(key);
  throw new Fault(`${shown(key)} is not a tile's id.`, offset);
}

function readTiles(input: Input): Map<number, Tile> {
  // Before Tiled 1.2, JSON had tiles and their properties in separate objects, keyed by id.
  const member = (name: string) => (input instanceof JsonInput ? input.node(name) : undefined);
  const keyed = member('tiles');
  const listed =
    keyed?.kind === 'object'
      ? keyed.entries.map((entry) => readTile(new JsonInput(entry.node), idOf(entry)))
      : input.many(TILES).map((tile) => readTile(tile, tile.read(Tables.TILE_ID).id));
  const tiles = new Map(listed.map((tile) => [tile.id, tile]));
  const types = member('tilepropertytypes');
  for (const entry of member('tileproperties')?.entries ?? []) {
    const id = idOf(entry);
    const properties = keyedProperties(entry.node, entryOf(types, entry.key)?.node);
    tiles.set(id, createTile({ ...tiles.get(id), id, properties }));
  }
  return tiles;
}

export function readTilesetFrom(input: Input): Tileset {
  if (input.format === 'json') input.string('type');
  const tileOffset = input.one('tileoffset')?.read(Tables.POINT);
  const grid = input.one('grid')?.read(Tables.GRID);
  const transformations = input.one('transformations')?.read(Tables.TRANSFORMATIONS);
  const tileset: Tileset = {
    ...input.read(Tables.TILESET),
    ...readSettings(input),
    ...(tileOffset && { tileOffset }),
    ...(grid && { grid }),
    ...(transformations && { transformations }),
    ...readImage(input),
    properties: readProperties(input),
    terrains: input
      .many(TERRAINS)
      .map((one) => ({ ...one.read(Tables.TERRAIN), properties: readProperties(one) })),
    tiles: readTiles(input),
    wangSets: readWangSets(input),
  };
  // An image collection needs no tile size, but a sheet cannot be cut without one.
  const lacking = ['tilewidth', 'tileheight'].find(
    (name) => input.get(name, 'integer') === undefined,
  );
  if (lacking && (tileset.image || tileset.tiles.size === 0))
    input.fail(`"${lacking}" is missing here.`);
  return tileset;
}

export function readReference(input: Input): TilesetReference {
  const { firstGid, source, origin } = input.read(Tables.TILESET_REFERENCE);
  if (firstGid < 1) input.fail('"firstgid" must be 1 or more.', 'firstgid');
  return source
    ? { firstGid, source, origin }
    : { firstGid, tileset: readTilesetFrom(input), origin };
}

function writeTile(output: Output, tile: Tile): void {
  const { terrain, collision } = tile;
  output.write(Tables.TILE_ID, tile).write(Tables.TILE, tile);
  if (terrain && output instanceof JsonOutput) output.put('terrain', terrain);
  else output.set('terrain', terrain?.map((corner) => (corner < 0 ? '' : corner)).join());
  writeProperties(output, tile.properties);
  writeImage(output, tile.image);
  if (collision) writeObjectLayer(output.one('objectgroup', collision.origin), collision);
  for (const frame of tile.animation) output.add(FRAMES, frame.origin).write(Tables.FRAME, frame);
}

/** Tiled refuses a JSON tileset with no tile size. A collection's is that of its largest picture. */
function withTileSize(tileset: Tileset): Tileset {
  const largest = (side: 'width' | 'height'): number =>
    [...tileset.tiles.values()].reduce(
      (most, tile) => Math.max(most, tile[side] ?? tile.image?.[side] ?? 0),
      1,
    );
  const { tileWidth: width, tileHeight: height, image } = tileset;
  if (image || (width && height)) return tileset;
  return {
    ...tileset,
    tileWidth: width || largest('width'),
    tileHeight: height || largest('height'),
  };
}

export function writeTilesetTo(output: Output, given: Tileset): void {
  const isNewToJson = output.format === 'json' && !given.origin?.json;
  const tileset = isNewToJson ? withTileSize(given) : given;
  const { tileOffset, grid, transformations } = tileset;
  output.write(Tables.TILESET, tileset);
  writeSettings(output, tileset.editorSettings);
  if (tileOffset) output.one('tileoffset').write(Tables.POINT, tileOffset);
  if (grid) output.one('grid').write(Tables.GRID, grid);
  if (transformations) output.one('transformations').write(Tables.TRANSFORMATIONS, transformations);
  writeProperties(output, tileset.properties);
  writeImage(output, tileset.image);
  for (const terrain of tileset.terrains) {
    writeProperties(
      output.add(TERRAINS, terrain.origin).write(Tables.TERRAIN, terrain),
      terrain.properties,
    );
  }
  for (const tile of tileset.tiles.values()) writeTile(output.add(TILES, tile.origin), tile);
  writeWangSets(output, tileset.wangSets);
}

export function writeReference(output: Output, reference: TilesetReference): void {
  output.write(Tables.TILESET_REFERENCE, reference);
  if (reference.tileset) writeTilesetTo(output, reference.tileset);
}
