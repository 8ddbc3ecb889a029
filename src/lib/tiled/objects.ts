// Objects as they take effect: with their template, their tile, their anchor and their groups.
import { placeLayers, type PlacedLayer } from './layers';
import type { Point, Properties, Shape, TiledObject } from './model';
import { findTile, type FoundTile, type ResolvedMap } from './resolved';
import { tileRectangle } from './sheet';

export interface EffectiveObject {
  /** As stored: what an edit changes. */
  readonly object: TiledObject;
  readonly layer: PlacedLayer;
  readonly name: string;
  readonly class: string;
  /** The class that the map gives it, if the project reads it as another. */
  readonly mappedFrom?: string;
  readonly properties: Properties;
  readonly shape: Shape;
  /** `gid` is for its flags: it may count from a template's tileset, not the map's. */
  readonly tile?: FoundTile & { readonly gid: number };
  /** The anchor in map pixels, layer offsets included. The object turns about it. */
  readonly x: number;
  readonly y: number;
  /** The box's top left corner from the anchor, before turning: 0, 0 for all but tiles. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly opacity: number;
  readonly visible: boolean;
}

/** Where in its box a tile object's anchor lies, from 0 to 1 along each side. */
export function anchorOf(alignment: string | undefined, orientation: string): Point {
  if (!alignment || alignment === 'unspecified') {
    return { x: orientation === 'isometric' ? 0.5 : 0, y: 1 };
  }
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  };
}

export function effectiveObject(
  resolved: ResolvedMap,
  layer: PlacedLayer,
  object: TiledObject,
): EffectiveObject {
  const template = object.template ? resolved.templates.get(object.template) : undefined;
  const base = template?.template.object;
  const gid = object.gid || base?.gid;
  const tilesets = object.gid ? resolved.tilesets : (template?.tilesets ?? []);
  const found = gid ? findTile(tilesets, gid) : undefined;
  const tileset = found?.from.tileset;
  const { tileWidth, tileHeight, orientation } = resolved.map;
  const natural = tileset && tileRectangle(tileset, found.id);
  const width = object.width || base?.width || (gid ? (natural?.width ?? tileWidth) : 0);
  const height = object.height || base?.height || (gid ? (natural?.height ?? tileHeight) : 0);
  const anchor = gid ? anchorOf(tileset?.objectAlignment, orientation) : { x: 0, y: 0 };
  const effective: EffectiveObject = {
    object,
    layer,
    name: object.name || base?.name || '',
    class: object.class || base?.class || found?.tile?.class || '',
    properties: new Map([found?.tile, base, object].flatMap((of) => [...(of?.properties ?? [])])),
    shape: object.shape ?? base?.shape ?? { kind: 'rectangle' },
    tile: gid && found ? { ...found, gid } : undefined,
    x: object.x + layer.offsetX,
    y: object.y + layer.offsetY,
    left: 0 - anchor.x * width,
    top: 0 - anchor.y * height,
    width,
    height,
    rotation: object.rotation ?? base?.rotation ?? 0,
    opacity: object.opacity ?? base?.opacity ?? 1,
    visible: object.visible ?? base?.visible ?? true,
  };
  return resolved.interpret?.(effective) ?? effective;
}

/** Every object of the map, in the file's order. */
export const effectiveObjects = (resolved: ResolvedMap): EffectiveObject[] =>
  placeLayers(resolved.map.layers).flatMap((placed) =>
    placed.layer.kind === 'objects'
      ? placed.layer.objects.map((object) => effectiveObject(resolved, placed, object))
      : [],
  );
