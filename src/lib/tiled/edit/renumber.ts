// A tile's id counts along the rows of its sheet, so ids and gids must follow a sheet that is resized.
import { flagsOf, withFlags } from '../gid';
import { allLayers } from '../layers';
import type { Terrain, TiledMap, Tileset } from '../model';
import { findTile, type FoundTile, type ResolvedMap, type ResolvedTileset } from '../resolved';
import { sheetGrid, type Size } from '../sheet';
import { mapLayers } from './layers';

export type Grid = ReturnType<typeof sheetGrid>;

export type NewId = (id: number) => number;

export const SAME_ID: NewId = (id) => id;

type Position = [column: number, row: number];

/**
 * From here on, past the end of any sheet, are the ids of tiles whose column was cut off. They
 * count along the diagonals, so that they tell a tile's position whatever the sheet's width.
 */
const FIRST_CUT_ID = 500_000;

const cellsBefore = (diagonal: number): number => (diagonal * (diagonal + 1)) / 2;

function idAt([column, row]: Position, { columns }: Grid): number {
  return column < columns ? row * columns + column : FIRST_CUT_ID + cellsBefore(column + row) + row;
}

function positionOf(id: number, { columns, tileCount }: Grid): Position {
  if (id < Math.max(FIRST_CUT_ID, tileCount)) return [id % columns, Math.floor(id / columns)];
  const count = id - FIRST_CUT_ID;
  const diagonal = Math.floor((Math.sqrt(8 * count + 1) - 1) / 2);
  const row = count - cellsBefore(diagonal);
  return [diagonal - row, row];
}

/** Each tile keeps its row and column. One that is cut off comes back when the picture has it again. */
export function idsAfterResize(from: Grid, to: Grid): NewId {
  return from.columns === to.columns ? SAME_ID : (id) => idAt(positionOf(id, from), to);
}

/** The tileset for a picture of this size. */
export function renumberTileset(tileset: Tileset, picture: Size, newId: NewId): Tileset {
  const shownBy = <T extends Terrain>(one: T): T =>
    one.tile < 0 ? one : { ...one, tile: newId(one.tile) };
  const withTileId = <T extends { readonly tileId: number }>(one: T): T => ({
    ...one,
    tileId: newId(one.tileId),
  });
  const tiles = [...tileset.tiles.values()].map((tile) => ({
    ...tile,
    id: newId(tile.id),
    animation: tile.animation.map(withTileId),
  }));
  return {
    ...tileset,
    ...sheetGrid(tileset, picture),
    image: tileset.image && { ...tileset.image, ...picture },
    tiles: new Map(tiles.map((tile) => [tile.id, tile])),
    terrains: tileset.terrains.map(shownBy),
    wangSets: tileset.wangSets.map((set) => ({
      ...shownBy(set),
      colors: set.colors.map(shownBy),
      tiles: set.tiles.map(withTileId),
    })),
  };
}

function gidsIn(map: TiledMap): number[] {
  return allLayers(map.layers).flatMap((layer) => {
    if (layer.kind === 'tiles') return [...layer.cells.distinct()];
    return layer.kind === 'objects' ? layer.objects.flatMap(({ gid }) => gid || []) : [];
  });
}

function withGids(map: TiledMap, changed: ReadonlyMap<number, number>): TiledMap {
  return mapLayers(map, (layer) => {
    if (layer.kind === 'objects') {
      const objects = layer.objects.map((object) =>
        changed.has(object.gid ?? 0) ? { ...object, gid: changed.get(object.gid ?? 0) } : object,
      );
      return { ...layer, objects };
    }
    if (layer.kind !== 'tiles') return layer;
    const cells = layer.cells.edit((editor) =>
      layer.cells.forEach((gid, x, y) => editor.set(x, y, changed.get(gid) ?? gid)),
    );
    return { ...layer, cells };
  });
}

/** How many gids a map must leave for a tileset. */
export type SpanOf = (from: ResolvedTileset) => number;

/**
 * The map with the tilesets `kept`, and each tile as `move` gives it, or else erased. A tileset is
 * moved up as far as it must be to clear the one before. It is the same map if nothing has to change.
 */
export function withTilesMoved(
  { map, tilesets }: ResolvedMap,
  kept: readonly ResolvedTileset[],
  spanOf: SpanOf,
  move: (tile: FoundTile) => FoundTile | undefined,
): TiledMap {
  const used = gidsIn(map).flatMap((gid) => {
    const found = findTile(tilesets, gid);
    return found ? { gid, to: move(found) } : [];
  });
  const firstGids = new Map<ResolvedTileset, number>();
  let next = 1;
  for (const one of kept.toSorted((a, b) => a.firstGid - b.firstGid)) {
    const firstGid = Math.max(next, one.firstGid);
    const ids = used.flatMap(({ to }) => (to?.from === one ? to.id : []));
    firstGids.set(one, firstGid);
    next = firstGid + ids.reduce((span, id) => Math.max(span, id + 1), spanOf(one));
  }
  const firstGidOf = (one: ResolvedTileset): number => firstGids.get(one) ?? one.firstGid;
  const changed = used
    .map(
      ({ gid, to }) =>
        [gid, to ? withFlags(firstGidOf(to.from) + to.id, flagsOf(gid)) : 0] as const,
    )
    .filter(([was, now]) => was !== now);
  const isInPlace = (one: ResolvedTileset, i: number): boolean =>
    one === kept[i] && firstGidOf(one) === one.firstGid;
  if (changed.length === 0 && tilesets.every(isInPlace)) return map;
  const references = kept.map((one) => ({ ...one.reference, firstGid: firstGidOf(one) }));
  return { ...withGids(map, new Map(changed)), tilesets: references };
}

/** The map with its tiles' new ids, and with room for all the tiles of each tileset. */
export const renumberMap = (
  resolved: ResolvedMap,
  spanOf: SpanOf,
  idsOf: (from: ResolvedTileset) => NewId = () => SAME_ID,
): TiledMap =>
  withTilesMoved(resolved, resolved.tilesets, spanOf, ({ from, id }) => ({
    from,
    id: idsOf(from)(id),
  }));

/** Whether a tileset has tiles whose gids belong to the next one. */
export function isCrowded(tilesets: readonly ResolvedTileset[], spanOf: SpanOf): boolean {
  return tilesets.some((one) =>
    tilesets.some(
      ({ firstGid }) => firstGid > one.firstGid && firstGid < one.firstGid + spanOf(one),
    ),
  );
}
