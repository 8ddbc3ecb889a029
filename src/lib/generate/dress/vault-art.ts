// The tiles that vaults bring with them, turned as each vault is.
import { own } from '../../model/data';
import type { Dressing, Palette, TerrainSet } from '../../model/dressing';
import { SOLID, type LevelMap } from '../../model/level-map';
import { unpackCells, type TileArt } from '../../model/scenery';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, withoutFlags } from '../../tiled/gid';
import { MIRROR_X, MIRROR_Y, placedCells, SWAP } from '../turn';
import type { TileLayer } from './layers';
import { chooseTiles, tilesOfShape, turnedShape } from './tiles';

export interface VaultArt {
  layers: TileLayer[];
  /** What was drawn over the floor's kind of wall, to go over it again. */
  hangings: TileLayer[];
  /** Every cell of a vault that has art. */
  cells: Set<number>;
  /** The solid ones among them that are something other than the floor's kind of wall. */
  ownSolids: Set<number>;
}

const identity = ({ picture, x, y }: TileArt): string => `${x} ${y} ${picture}`;

function turnedGid(gid: number, turn: number): number {
  const across = gid & FLIP_HORIZONTAL;
  const down = gid & FLIP_VERTICAL;
  // Swapping comes first, so it also swaps the mirrors that the tile has already.
  const swapped =
    !across === !down ? FLIP_DIAGONAL : FLIP_DIAGONAL | FLIP_HORIZONTAL | FLIP_VERTICAL;
  const flips = (turn & MIRROR_X ? FLIP_HORIZONTAL : 0) | (turn & MIRROR_Y ? FLIP_VERTICAL : 0);
  return (gid ^ (turn & SWAP ? swapped : 0) ^ flips) >>> 0;
}

/**
 * A tile of the floor's own tileset stays upright, or if it is of a terrain set gives way to the
 * one of the turned shape. Walls are left to the floor, so that they join up. Any other tile turns.
 */
export function vaultArt(
  { width, height, rows }: LevelMap,
  { vaults, walls = '' }: Dressing,
  palette: Palette,
  maps: Readonly<Record<string, LevelMap>>,
): VaultArt {
  const ids = new Map(Object.entries(palette.arts).map(([id, art]) => [identity(art), Number(id)]));
  const shapes = new Map<number, [TerrainSet, number]>();
  for (const set of palette.sets)
    for (const [shape, tiles] of Object.entries(set.tiles))
      for (const id of tiles) if (!shapes.has(id)) shapes.set(id, [set, Number(shape)]);
  const choice = chooseTiles(palette, walls) ?? { ids: [] };
  const wallIds = new Set('ids' in choice ? choice.ids : Object.values(choice.set.tiles).flat());

  const layers = new Map<string, TileLayer & { order: number; isHung: boolean }>();
  function put(cell: number, gid: number, order: number, isHung: boolean, vault?: string): void {
    const key = JSON.stringify([order, isHung, vault]);
    const name = `${isHung ? 'Vault hangings' : 'Vaults'} ${order + 1}`;
    if (!layers.has(key))
      layers.set(key, { name, gids: new Uint32Array(width * height), vault, order, isHung });
    layers.get(key)!.gids[cell] = gid;
  }

  const covered = new Set<number>();
  const walled = new Set<number>();
  for (const placement of vaults) {
    const vault = own(maps, placement.map);
    if (!vault?.scenery) continue;
    const { scenery } = vault;
    const cells = placedCells(vault, placement, width);
    scenery.layers.forEach((layer, order) => {
      if (layer.kind !== 'tiles') return;
      unpackCells(layer.cells, cells.length).forEach((gid, i) => {
        const art = scenery.tiles[withoutFlags(gid)];
        const cell = cells[i]!;
        if (!art) return;
        covered.add(cell);
        const id = gid === withoutFlags(gid) ? ids.get(identity(art)) : undefined;
        if (id === undefined)
          return put(cell, turnedGid(gid, placement.turn), order, walled.has(cell), placement.map);
        if (wallIds.has(id)) return void walled.add(cell);
        const [set, shape = 0] = shapes.get(id) ?? [];
        const turned = turnedShape(shape, placement.turn);
        const shown = set && turned !== shape ? tilesOfShape(set, turned)[0]! : id;
        put(cell, shown + 1, order, walled.has(cell));
      });
    });
  }
  const isSolid = (cell: number): boolean =>
    rows[Math.floor(cell / width)]?.[cell % width] === SOLID;
  const sorted = [...layers.values()].sort((a, b) => a.order - b.order);
  return {
    layers: sorted.filter(({ isHung }) => !isHung),
    hangings: sorted.filter(({ isHung }) => isHung),
    cells: covered,
    ownSolids: new Set([...covered].filter((cell) => isSolid(cell) && !walled.has(cell))),
  };
}
