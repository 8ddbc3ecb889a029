// Takes a tileset out of a map, or puts other tiles in place of its own.
import { relativePath } from '../file-paths';
import { withoutFlags } from '../gid';
import { allLayers } from '../layers';
import type { TiledMap } from '../model';
import { effectiveObjects } from '../objects';
import { findTile, type FoundTile, type ResolvedMap, type ResolvedTileset } from '../resolved';
import { changeObjects } from './objects';
import { withTilesMoved, type SpanOf } from './renumber';
import { sameTileset, withTileset } from './tilesets';

/** A tile, by its tileset as any map has it. */
export type TileOf = Pick<FoundTile, 'from' | 'id'>;

/** How many of a map's cells and objects show a tile of a tileset that passes the test. */
export function countTiles(
  resolved: ResolvedMap,
  of: ResolvedTileset,
  isCounted: (id: number) => boolean = () => true,
): number {
  const own = sameTileset(resolved, of);
  let count = 0;
  const note = (gid: number): void => {
    const isOwn = findTile(resolved.tilesets, gid)?.from === own;
    if (isOwn && isCounted(withoutFlags(gid) - own!.firstGid)) count++;
  };
  for (const layer of own ? allLayers(resolved.map.layers) : []) {
    if (layer.kind === 'tiles') layer.cells.forEach(note);
    if (layer.kind === 'objects') for (const { gid } of layer.objects) if (gid) note(gid);
  }
  return count;
}

/** Each keeps its flips. A map that does not show the tile stays as it is. */
export function replaceTile(
  resolved: ResolvedMap,
  old: TileOf,
  fresh: TileOf,
  spanOf: SpanOf,
): TiledMap {
  if (countTiles(resolved, old.from, (id) => id === old.id) === 0) return resolved.map;
  const grown = withTileset(resolved, fresh.from).resolved;
  const [from, to] = [sameTileset(grown, old.from), sameTileset(grown, fresh.from)!];
  return withTilesMoved(grown, grown.tilesets, spanOf, (tile) =>
    tile.from === from && tile.id === old.id ? { from: to, id: fresh.id } : tile,
  );
}

/** Each tile gives way to the one of the same id in the tileset file `fresh`. */
export function replaceTileset(
  resolved: ResolvedMap,
  old: ResolvedTileset,
  fresh: Pick<ResolvedTileset, 'path' | 'tileset'>,
  spanOf: SpanOf,
): TiledMap {
  const from = sameTileset(resolved, old);
  if (!from) return resolved.map;
  const { firstGid } = from;
  const reference = { firstGid, source: relativePath(resolved.path, fresh.path) };
  const added = { ...fresh, firstGid, reference };
  const had = sameTileset(resolved, added);
  if (had === from) return resolved.map;
  const tilesets = resolved.tilesets.flatMap((one) => (one !== from ? one : had ? [] : added));
  return withTilesMoved(resolved, tilesets, spanOf, (tile) =>
    tile.from === from ? { ...tile, from: had ?? added } : tile,
  );
}

/** Its tiles go with it. An object that has a class or a name stays, and only loses its picture. */
export function removeTileset(
  resolved: ResolvedMap,
  old: ResolvedTileset,
  spanOf: SpanOf,
): TiledMap {
  const from = sameTileset(resolved, old);
  if (!from) return resolved.map;
  const pictured = new Map(
    // What is written back is the map's own word, and not what a project makes of it.
    effectiveObjects({ ...resolved, interpret: undefined }).flatMap((one) =>
      one.tile?.from === from ? [[one.object.id, one] as const] : [],
    ),
  );
  const map = changeObjects(resolved.map, [...pictured.keys()], (object) => {
    const { name, class: kind, properties, left, top, width, height } = pictured.get(object.id)!;
    const box = { x: object.x + left, y: object.y + top, width, height };
    return name || kind ? { ...object, ...box, gid: undefined, class: kind, properties } : [];
  });
  const others = resolved.tilesets.filter((one) => one !== from);
  return withTilesMoved({ ...resolved, map }, others, spanOf, (tile) =>
    tile.from === from ? undefined : tile,
  );
}
