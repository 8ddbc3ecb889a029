import type { Rectangle } from './cells';
import type { GroupLayer, Layer, TiledMap } from './model';

/** A layer with what its groups pass on to it. */
export interface PlacedLayer {
  readonly layer: Layer;
  /** From the outermost in. */
  readonly groups: readonly GroupLayer[];
  readonly visible: boolean;
  readonly locked: boolean;
  readonly opacity: number;
  /** In pixels. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  /** To be multiplied together. */
  readonly tintColors: readonly string[];
}

/** Every layer in drawing order, each group just before its contents. */
export function placeLayers(layers: readonly Layer[], parent?: PlacedLayer): PlacedLayer[] {
  return layers.flatMap((layer) => {
    const placed: PlacedLayer = {
      layer,
      groups: parent?.layer.kind === 'group' ? [...parent.groups, parent.layer] : [],
      visible: layer.visible && (parent?.visible ?? true),
      locked: layer.locked || (parent?.locked ?? false),
      opacity: layer.opacity * (parent?.opacity ?? 1),
      offsetX: layer.offsetX + (parent?.offsetX ?? 0),
      offsetY: layer.offsetY + (parent?.offsetY ?? 0),
      parallaxX: layer.parallaxX * (parent?.parallaxX ?? 1),
      parallaxY: layer.parallaxY * (parent?.parallaxY ?? 1),
      tintColors: [...(parent?.tintColors ?? []), ...(layer.tintColor ? [layer.tintColor] : [])],
    };
    return layer.kind === 'group' ? [placed, ...placeLayers(layer.layers, placed)] : [placed];
  });
}

export const allLayers = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) => (layer.kind === 'group' ? [layer, ...allLayers(layer.layers)] : layer));

export function union(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** The map's cells: for an infinite map, the smallest rectangle around its tiles, if it has any. */
export function mapBounds(map: TiledMap): Rectangle {
  const stated = { x: 0, y: 0, width: map.width, height: map.height };
  if (!map.infinite) return stated;
  const areas = allLayers(map.layers).flatMap((layer) =>
    layer.kind === 'tiles' ? (layer.cells.bounds() ?? []) : [],
  );
  return areas.length > 0 ? areas.reduce(union) : stated;
}
