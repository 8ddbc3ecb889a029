import { placeLayers } from './layers';
import type { Layer, TiledMap, TiledObject } from './model';
import { effectiveObject } from './objects';
import type { ResolvedMap } from './resolved';

/** Tiled gives a tile object with no size its tile's when it reads TMX, but not when it reads JSON. */
export function withTileSizes(resolved: ResolvedMap): TiledMap {
  const places = new Map(placeLayers(resolved.map.layers).map((placed) => [placed.layer, placed]));
  function sized(object: TiledObject, layer: Layer): TiledObject {
    if (!object.gid || object.template) return object;
    const { tile, width, height } = effectiveObject(resolved, places.get(layer)!, object);
    return tile?.from.tileset ? { ...object, width, height } : object;
  }
  const inLayer = (layer: Layer): Layer => {
    if (layer.kind === 'group') return { ...layer, layers: layer.layers.map(inLayer) };
    if (layer.kind !== 'objects') return layer;
    return { ...layer, objects: layer.objects.map((object) => sized(object, layer)) };
  };
  return { ...resolved.map, layers: resolved.map.layers.map(inLayer) };
}
