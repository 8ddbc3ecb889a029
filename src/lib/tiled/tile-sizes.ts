import type { Layer, TiledMap } from './model';
import { effectiveObjects } from './objects';
import type { ResolvedMap } from './resolved';

/** Tiled gives a tile object with no size its tile's when it reads TMX, but not when it reads JSON. */
export function withTileSizes(resolved: ResolvedMap): TiledMap {
  const sized = new Map(
    effectiveObjects(resolved)
      .filter(({ object, tile }) => !object.template && tile?.from.tileset)
      .map(({ object, width, height }) => [object, { ...object, width, height }]),
  );
  const inLayer = (layer: Layer): Layer => {
    if (layer.kind === 'group') return { ...layer, layers: layer.layers.map(inLayer) };
    if (layer.kind !== 'objects') return layer;
    return { ...layer, objects: layer.objects.map((object) => sized.get(object) ?? object) };
  };
  return { ...resolved.map, layers: resolved.map.layers.map(inLayer) };
}
