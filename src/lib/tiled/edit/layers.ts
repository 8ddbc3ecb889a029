// Edits of a map's tree of layers.
import type { Cells } from '../cells';
import { createGroupLayer, createImageLayer, createObjectLayer, createTileLayer } from '../create';
import { allLayers } from '../layers';
import type { Image, ImageLayer, Layer, TiledMap } from '../model';

export const findLayer = (map: TiledMap, id: number | undefined): Layer | undefined =>
  allLayers(map.layers).find((layer) => layer.id === id);

/** Replaces each layer with what `change` gives for it. What stays the same keeps its identity. */
export function mapLayers<T extends { readonly layers: readonly Layer[] }>(
  parent: T,
  change: (layer: Layer) => Layer | Layer[],
): T {
  const layers = parent.layers.flatMap((layer) =>
    change(layer.kind === 'group' ? mapLayers(layer, change) : layer),
  );
  const isSame =
    layers.length === parent.layers.length &&
    layers.every((layer, i) => layer === parent.layers[i]);
  return isSame ? parent : { ...parent, layers };
}

const replaceLayer = (
  map: TiledMap,
  id: number,
  change: (layer: Layer) => Layer | Layer[],
): TiledMap => mapLayers(map, (layer) => (layer.id === id ? change(layer) : layer));

export type Settings = Partial<
  Pick<
    ImageLayer,
    | 'name'
    | 'visible'
    | 'locked'
    | 'opacity'
    | 'properties'
    | 'parallaxX'
    | 'parallaxY'
    | 'offsetY'
    | 'repeatX'
    | 'repeatY'
  >
>;

export const updateLayer = (map: TiledMap, id: number, settings: Settings): TiledMap =>
  replaceLayer(map, id, (layer) =>
    Object.entries(settings).every(
      ([key, value]) => (layer as Settings)[key as keyof Settings] === value,
    )
      ? layer
      : { ...layer, ...settings },
  );

export const editCells = (map: TiledMap, id: number, change: (cells: Cells) => Cells): TiledMap =>
  replaceLayer(map, id, (layer) => {
    if (layer.kind !== 'tiles') return layer;
    const cells = change(layer.cells);
    if (cells === layer.cells) return layer;
    if (map.infinite) return { ...layer, cells };
    // Only a layer's own area is saved, and a file may make that smaller than the map.
    const width = Math.max(layer.width, map.width);
    const height = Math.max(layer.height, map.height);
    return { ...layer, cells, width, height };
  });

export const removeLayer = (map: TiledMap, id: number): TiledMap => replaceLayer(map, id, () => []);

function freeName(map: TiledMap, name: string): string {
  const taken = new Set(allLayers(map.layers).map((layer) => layer.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** Adds a picture that repeats across and drifts, before the backgrounds that the map has and behind all else. */
export function addBackground(map: TiledMap, name: string, image: Image): TiledMap {
  const given = { id: map.nextLayerId, name: freeName(map, name), image };
  const added = createImageLayer({ ...given, repeatX: true, parallaxX: 0.5 });
  const at = map.layers.findIndex(({ kind }) => kind !== 'image');
  return {
    ...map,
    nextLayerId: map.nextLayerId + 1,
    layers: map.layers.toSpliced(at < 0 ? map.layers.length : at, 0, added),
  };
}

/** Adds an empty layer above another, or at the top. Its id is the map's `nextLayerId`. */
export function addLayer(
  map: TiledMap,
  kind: 'tiles' | 'objects' | 'group',
  name: string,
  above?: number,
): TiledMap {
  const given = { id: map.nextLayerId, name: freeName(map, name) };
  const encoding = allLayers(map.layers).find((layer) => layer.kind === 'tiles')?.encoding ?? 'csv';
  const added = {
    tiles: createTileLayer({ ...given, width: map.width, height: map.height, encoding }),
    objects: createObjectLayer(given),
    group: createGroupLayer(given),
  }[kind];
  const grown = { ...map, nextLayerId: map.nextLayerId + 1 };
  return above !== undefined && findLayer(map, above)
    ? replaceLayer(grown, above, (layer) => [layer, added])
    : { ...grown, layers: [...map.layers, added] };
}

/** Puts a layer into a new group, whose id is the map's `nextLayerId`. */
export function groupLayer(map: TiledMap, id: number): TiledMap {
  const grown = addLayer(map, 'group', 'Group', id);
  return moveLayer(grown, id, map.nextLayerId, 'inside');
}

export type Placement = 'above' | 'below' | 'inside' | 'inside-bottom';

export function moveLayer(map: TiledMap, id: number, target: number, where: Placement): TiledMap {
  const moved = findLayer(map, id);
  const rest = removeLayer(map, id);
  // The target is gone if it lay within the moved layer.
  if (!moved || !findLayer(rest, target)) return map;
  return replaceLayer(rest, target, (layer) => {
    if (where === 'below') return [moved, layer];
    if (where === 'above' || layer.kind !== 'group') return [layer, moved];
    return {
      ...layer,
      layers: where === 'inside' ? [...layer.layers, moved] : [moved, ...layer.layers],
    };
  });
}

/** Moves a layer one step up or down, into and out of the groups on its way. */
export function stepLayer(map: TiledMap, id: number, step: 1 | -1): TiledMap {
  const groups = allLayers(map.layers).filter((layer) => layer.kind === 'group');
  const parent = groups.find((group) => group.layers.some((layer) => layer.id === id));
  const siblings = (parent ?? map).layers;
  const next = siblings[siblings.findIndex((layer) => layer.id === id) + step];
  if (next?.kind === 'group')
    return moveLayer(map, id, next.id, step > 0 ? 'inside-bottom' : 'inside');
  const passed = next ?? parent;
  return passed ? moveLayer(map, id, passed.id, step > 0 ? 'above' : 'below') : map;
}
