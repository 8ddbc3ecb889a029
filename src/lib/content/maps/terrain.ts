// Which cells of a map are of which terrain.
import { findTile, placeLayers } from '../../tiled';
import type { Layer, Properties, Rectangle, Tile } from '../../tiled';
import type { ProjectMap } from './conventions';
import { forEachTile } from './geometry';
import { propertiesOf } from './solid';

export const TERRAIN_PROPERTY = 'terrain';

export const terrainIn = (properties: Properties | undefined): string | undefined =>
  String(properties?.get(TERRAIN_PROPERTY)?.value ?? '')
    .trim()
    .normalize('NFC') || undefined;

/** A tile's own terrain wins over its layer's, and a higher layer's over a lower one's. */
export function terrainOf(resolved: ProjectMap, area: Rectangle): Record<string, number[]> {
  const { map, tilesets } = resolved;
  const terrainOn = (thing: Tile | Layer | undefined): string | undefined =>
    terrainIn(thing && propertiesOf(thing, resolved));
  const byCell = new Map<number, string>();
  const byGid = new Map<number, string | undefined>();
  const hasTerrainTiles = tilesets.some(({ tileset }) =>
    [...(tileset?.tiles.values() ?? [])].some(terrainOn),
  );
  for (const placed of placeLayers(map.layers)) {
    const { layer, groups } = placed;
    const ofLayer = [layer, ...groups.toReversed()].map(terrainOn).find(Boolean);
    if (layer.kind !== 'tiles' || !(ofLayer || hasTerrainTiles)) continue;
    forEachTile(map, placed, layer, (gid, x, y) => {
      if (!byGid.has(gid)) byGid.set(gid, terrainOn(findTile(tilesets, gid)?.tile));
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
