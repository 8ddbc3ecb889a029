// A gid is a tile's number within one map, with four flags in its top bits. 0 is an empty cell.
export const FLIP_HORIZONTAL = 0x80000000;
export const FLIP_VERTICAL = 0x40000000;
/** Swaps x and y, before either mirror. On a hexagonal map it is a 60° turn instead. */
export const FLIP_DIAGONAL = 0x20000000;
export const TURN_HEXAGONAL = 0x10000000;

export const withoutFlags = (gid: number): number => gid & 0x0fffffff;

export const flagsOf = (gid: number): number => (gid & 0xf0000000) >>> 0;

export const withFlags = (gid: number, flags: number): number => (withoutFlags(gid) | flags) >>> 0;

/** The tileset with the highest `firstGid` not above the gid. Its tile count is no bound. */
export function tilesetOf<T extends { readonly firstGid: number }>(
  tilesets: readonly T[],
  gid: number,
): T | undefined {
  const number = withoutFlags(gid);
  let found: T | undefined;
  for (const tileset of tilesets) {
    if (tileset.firstGid <= number && tileset.firstGid >= (found?.firstGid ?? 1)) found = tileset;
  }
  return found;
}
