import { allLayers } from '../layers';
import type { Template, TiledMap } from '../model';
import { admitCells } from './admit-cells';
import { listOf } from './attributes';
import { withIds } from './ids';
import type { Input } from './input';
import { readLayers, unmended, writeLayers } from './layer';
import { readObject, writeObject } from './object';
import { JsonOutput, type Output } from './output';
import { readProperties, writeProperties } from './properties';
import { isOrphan, orphanMessage } from './read-cells';
import { readSettings, writeSettings } from './settings';
import { MAP, NEXT_IDS } from './tables';
import { readReference, writeReference } from './tileset';

const TILESETS = listOf('tilesets', 'tileset');

const lowestGidOf = (tilesets: TiledMap['tilesets']): number =>
  tilesets.reduce((lowest, { firstGid }) => Math.min(lowest, firstGid), Infinity);

export function readMapFrom(input: Input, before?: TiledMap): TiledMap {
  const map = input.read(MAP);
  admitCells(input, map);
  const tilesets = input.many(TILESETS).map(readReference);
  const lowestGid = lowestGidOf(tilesets);
  const isAlike =
    before?.width === map.width &&
    before.height === map.height &&
    lowestGidOf(before.tilesets) === lowestGid;
  const earlier = allLayers(isAlike ? before.layers : []).filter((one) => one.kind === 'tiles');
  const layers = readLayers(input, { ...map, lowestGid, earlier });
  return {
    ...map,
    ...readSettings(input),
    ...withIds(layers, input.read(NEXT_IDS), input.origin),
    properties: readProperties(input),
    tilesets,
  };
}

export function writeMapTo(output: Output, map: TiledMap, withCells = true): void {
  output.write(MAP, map).write(NEXT_IDS, unmended(map));
  writeSettings(output, map.editorSettings);
  writeProperties(output, map.properties);
  if (output instanceof JsonOutput) output.list(TILESETS.json);
  for (const reference of map.tilesets)
    writeReference(output.add(TILESETS, reference.origin), reference);
  writeLayers(output, map.layers, withCells ? map : undefined);
}

export function readTemplateFrom(input: Input): Template {
  const reference = input.one('tileset');
  const tileset = reference && readReference(reference);
  const source = input.one('object') ?? input.fail('This template has no object.');
  const object = readObject(source);
  if (object.gid && isOrphan(object.gid, tileset?.firstGid ?? Infinity)) {
    source.fail(orphanMessage(object.gid), 'gid');
  }
  return { ...(tileset && { tileset }), object, origin: input.origin };
}

export function writeTemplateTo(output: Output, { tileset, object }: Template): void {
  if (tileset) writeReference(output.one('tileset', tileset.origin), tileset);
  writeObject(output.one('object', object.origin), object);
}
