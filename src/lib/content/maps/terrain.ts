// Which cells of a map are of which terrain.
import {
  findTile,
  placeLayers,
  type Properties,
  type Rectangle,
  type ResolvedMap,
} from '../../tiled';
import { forEachTile } from './geometry';

export const TERRAIN_PROPERTY = 'terrain';

export const terrainIn = (properties: Properties | undefined): string | undefined =>
  String(properties?.get(TERRAIN_PROPERTY)?.value ?? '')
    .trim()
    .normalize('NFC') || undefined;

/** A tile's own terrain wins over its layer's, and a higher layer's over a lower one's. */
export function terrainOf(
  { map, tilesets }: ResolvedMap,
  area: Rectangle,
): Record<string, number[]> {
  const byCell = new Map<number, string>();
  const byGid = new Map<number, string | undefined>();
  const hasTerrainTiles = tilesets.some(({ tileset }) =>
    [...(tileset?.tiles.values() ?? [])].some((tile) => terrainIn(tile.properties)),
  );
  for (const placed of placeLayers(map.layers)) {
    const { layer, groups } = placed;
    const ofLayer = [layer, ...groups.toReversed()]
      .map((one) => terrainIn(one.properties))
      .find(Boolean);
    if (layer.kind !== 'tiles' || !(ofLayer || hasTerrainTiles)) continue;
    forEachTile(map, placed, layer, (gid, x, y) => {
      if (!byGid.has(gid)) byGid.set(gid, terrainIn(findTile(tilesets, gid)?.tile?.properties));
      const ref = byGid.get(gid) ?? ofLayer;
      const column = x - area.x;
      const row = y - area.y;
      if (ref && column >= 0 && row >= 0 && column < area.width && row < area.height)
        byCell.set(row * area.width + column, ref);
    });
  }
  const cells = new Map([...new Set(byCell.values())].map((ref) => [ref, [] as number[]]));
  for (const [cell, ref] of byCell) cells.get(ref)!.push(cell);
  return Object.fromEntries(cells);
}
