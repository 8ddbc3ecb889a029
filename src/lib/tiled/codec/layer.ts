import type { Layer, LayerBase, ObjectLayer, TiledMap } from '../model';
import type { Origin } from '../origin';
import { listOf, type List } from './attributes';
import { readImage, writeImage } from './image';
import { JsonInput, type Input } from './input';
import { readObject, writeObject } from './object';
import { JsonOutput, type Output } from './output';
import { readProperties, writeProperties } from './properties';
import { isOrphan, orphanMessage, readCells, type MapContext } from './read-cells';
import { IMAGE_LAYER, LAYER_LOOK, LAYER_NAME, OBJECT_LAYER, SIZE } from './tables';
import { writeCells } from './write-cells';

export const LAYER_TYPES = {
  tiles: { xml: 'layer', json: 'tilelayer' },
  objects: { xml: 'objectgroup', json: 'objectgroup' },
  image: { xml: 'imagelayer', json: 'imagelayer' },
  group: { xml: 'group', json: 'group' },
} as const;

export const LAYERS: List = {
  json: 'layers',
  tags: Object.values(LAYER_TYPES).map(({ xml }) => xml),
};
const OBJECTS = listOf('objects', 'object');

const readBase = (input: Input): LayerBase => ({
  ...input.read(LAYER_NAME),
  ...input.read(LAYER_LOOK),
  properties: readProperties(input),
});

export function readObjectLayer(input: Input, lowestGid = 1): ObjectLayer {
  if (input.format === 'json') input.string('type');
  const objects = input.many(OBJECTS).map((one) => {
    const object = readObject(one);
    if (object.gid && isOrphan(object.gid, lowestGid)) one.fail(orphanMessage(object.gid), 'gid');
    return object;
  });
  return { ...readBase(input), ...input.read(OBJECT_LAYER), kind: 'objects', objects };
}

/** In TMX, an image layer without `offsetx` takes its offset from `x` and `y`, as it once did. */
const isOldStyle = ({ element }: Origin): boolean =>
  !!element && !('offsetx' in element.attributes);

export const typeOfLayer = (input: Input): string | undefined =>
  input instanceof JsonInput ? input.string('type') : input.origin.element!.tag;

function readLayer(input: Input, context: MapContext): Layer {
  switch (typeOfLayer(input)) {
    case LAYER_TYPES.tiles[input.format]: {
      const { width = context.width, height = context.height } = input.read(SIZE);
      const data = readCells(input, { x: 0, y: 0, width, height }, context);
      return { ...readBase(input), kind: 'tiles', width, height, ...data };
    }
    case 'objectgroup':
      return readObjectLayer(input, context.lowestGid);
    case 'imagelayer': {
      const base = readBase(input);
      const offset = isOldStyle(input.origin) && { offsetX: base.x, offsetY: base.y };
      return { ...base, ...offset, ...input.read(IMAGE_LAYER), ...readImage(input), kind: 'image' };
    }
    case 'group':
      return { ...readBase(input), kind: 'group', layers: readLayers(input, context) };
    default: {
      const types = '"tilelayer", "objectgroup", "imagelayer" or "group"';
      return input.fail(`A layer's "type" must be ${types}.`, 'type');
    }
  }
}

export const readLayers = (parent: Input, context: MapContext): Layer[] =>
  parent.many(LAYERS).map((input) => readLayer(input, context));

function writeBase(output: Output, layer: Layer): void {
  if (output.format === 'json') output.set('type', LAYER_TYPES[layer.kind].json);
  output.write(LAYER_NAME, layer);
  if (layer.kind === 'tiles') output.write(SIZE, layer);
  output.write(LAYER_LOOK, layer);
  if (layer.offsetX || layer.offsetY || (layer.kind === 'image' && (layer.x || layer.y))) {
    output.set('offsetx', layer.offsetX);
    output.set('offsety', layer.offsetY);
  }
  writeProperties(output, layer.properties);
}

/** How a thing is written while an id that was mended on reading has stayed that way. */
export function unmended<T extends Pick<Layer, 'origin'>>(thing: T): T {
  const stated = [...(thing.origin?.mended ?? [])].flatMap(([key, { from, to }]) =>
    thing[key as keyof T] === to ? [[key, from]] : [],
  );
  return stated.length > 0 ? { ...thing, ...Object.fromEntries(stated) } : thing;
}

export function writeObjectLayer(output: Output, layer: ObjectLayer): void {
  writeBase(output.write(OBJECT_LAYER, layer), layer);
  if (output instanceof JsonOutput) output.list(OBJECTS.json);
  for (const object of layer.objects)
    output.add(OBJECTS, object.origin).fill = (one) => writeObject(one, unmended(object));
}

/** With no map, the cells are left out. */
export function writeLayers(
  parent: Output,
  layers: readonly Layer[],
  map: TiledMap | undefined,
): void {
  if (parent instanceof JsonOutput) parent.list(LAYERS.json);
  for (const layer of layers.map(unmended)) {
    const output = parent.add(LAYERS, layer.origin, LAYER_TYPES[layer.kind].xml);
    if (layer.kind === 'objects') writeObjectLayer(output, layer);
    else if (layer.kind === 'image') {
      if (output.format === 'json') output.set('image', '');
      writeImage(output, layer.image);
      writeBase(output, layer);
      output.write(IMAGE_LAYER, layer);
    } else {
      writeBase(output, layer);
      if (layer.kind === 'group') writeLayers(output, layer.layers, map);
      else if (map) writeCells(output, layer, map);
    }
  }
}
