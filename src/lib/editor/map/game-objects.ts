// The objects that mean something in a game, as they are put on a Tiled map.
import { isObjectClass } from '../../content/maps/game-objects';
import { isSolidLayer, type On } from '../../content/maps/solid';
import { createProperties, findTile, placeLayers } from '../../tiled';
import type {
  EffectiveObject,
  PlacedLayer,
  Point,
  Rectangle,
  ResolvedMap,
  TiledMap,
  TiledObject,
} from '../../tiled';
import { addLayer, updateLayer } from '../../tiled/edit/layers';
import { addToLayers, shifted } from '../../tiled/edit/objects';
import { anchorOf } from '../../tiled/objects';
import { boxAround, fromFrame } from './reshape';

export const CLASS_OF_KIND = { monsters: 'monster', npcs: 'npc', items: 'item' } as const;
export type PlaceableKind = keyof typeof CLASS_OF_KIND;

export const isPlaceableKind = (kind: string): kind is PlaceableKind =>
  Object.hasOwn(CLASS_OF_KIND, kind);

export const kindOfClass = (name: string): PlaceableKind | undefined =>
  (Object.keys(CLASS_OF_KIND) as PlaceableKind[]).find((kind) => CLASS_OF_KIND[kind] === name);

export interface Placeable {
  /** One of the game's, or of the project's own. */
  class: string;
  ref?: string;
  /** The tile that it is drawn as, and where in its box such an object has its position. */
  tile?: { gid: number; anchor: Point };
}

/** What a tile stands for, if its class is one of the game's objects. */
export function placeableOf(
  { map, tilesets }: Pick<ResolvedMap, 'map' | 'tilesets'>,
  gid: number,
): Placeable | undefined {
  const found = findTile(tilesets, gid);
  const name = found?.tile?.class ?? '';
  if (!found || !isObjectClass(name)) return undefined;
  const anchor = anchorOf(found.from.tileset?.objectAlignment, map.orientation);
  const ref = found.tile?.properties.get('ref')?.value;
  return { class: name, ...(typeof ref === 'string' && { ref }), tile: { gid, anchor } };
}

export const textProperty = ({ properties }: EffectiveObject, name: string): string => {
  const value = properties.get(name)?.value;
  return value === undefined || typeof value === 'object' ? '' : String(value);
};

export const isWithinReach = ({ visible, locked }: PlacedLayer): boolean => visible && !locked;

/** An object in map pixels, and what is wanted of the layer that it goes on. */
export interface Drop {
  object: TiledObject;
  /** Whether it is a shape that blocks the way, and so belongs on a collision layer. */
  blocks?: boolean;
  preferred?: number;
}

/** Adds each to the layer that it prefers, if that can take it, or else to the topmost that can. */
export function dropEach(map: TiledMap, drops: readonly Drop[], on?: On): TiledMap {
  let grown = map;
  const entries = drops.map(({ object, blocks = false, preferred }) => {
    const free = placeLayers(grown.layers).filter(
      (placed) =>
        placed.layer.kind === 'objects' &&
        isWithinReach(placed) &&
        isSolidLayer(placed, on) === blocks,
    );
    const target = free.find(({ layer }) => layer.id === preferred) ?? free.at(-1);
    if (target) {
      const back = { x: -target.offsetX, y: -target.offsetY };
      return { layerId: target.layer.id, object: shifted(object, back) };
    }
    const layerId = grown.nextLayerId;
    grown = addLayer(grown, 'objects', blocks ? 'Collision' : 'Objects');
    // Its name may have been taken, and "Collision 2" blocks nothing.
    if (blocks)
      grown = updateLayer(grown, layerId, { properties: createProperties({ solid: true }) });
    return { layerId, object };
  });
  return addToLayers(grown, entries);
}

export const dropObjects = (
  map: TiledMap,
  objects: readonly TiledObject[],
  preferred?: number,
): TiledMap =>
  dropEach(
    map,
    objects.map((object) => ({ object, preferred })),
  );

export const gameObject = (
  { tileWidth, tileHeight }: TiledMap,
  what: Placeable,
  cell: Point,
): TiledObject => ({
  id: 0,
  class: what.class,
  ...(what.tile && { gid: what.tile.gid }),
  x: (cell.x + (what.tile?.anchor.x ?? 0)) * tileWidth,
  y: (cell.y + (what.tile?.anchor.y ?? 0)) * tileHeight,
  width: tileWidth,
  height: tileHeight,
  properties: createProperties(what.ref === undefined ? {} : { ref: what.ref }),
});

/** The corners of an object's shape or box, in pixels from its anchor, before it is turned. */
export function outlineOf({ shape, left, top, width, height }: EffectiveObject): readonly Point[] {
  if ('points' in shape) return shape.points;
  const right = left + width;
  const bottom = top + height;
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The box around an object, in cells. A point fills the cell that it lies in. */
export function boundsOf({ tileWidth, tileHeight }: TiledMap, object: EffectiveObject): Rectangle {
  const box = boxAround(outlineOf(object).map((corner) => fromFrame(object, corner)));
  const [x, width] = [box.x / tileWidth, box.width / tileWidth];
  const [y, height] = [box.y / tileHeight, box.height / tileHeight];
  if (width > 0 || height > 0)
    return { x, y, width: Math.max(width, 0.2), height: Math.max(height, 0.2) };
  return {
    x: Math.floor(object.x / tileWidth),
    y: Math.floor(object.y / tileHeight),
    width: 1,
    height: 1,
  };
}

export const countOf = (ids: readonly number[]): string =>
  ids.length === 1 ? 'an object' : `${ids.length} objects`;
