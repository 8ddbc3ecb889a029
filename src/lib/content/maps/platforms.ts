// Which cells of a map are one-way platforms, for a side view.
import { findTile, placeLayers } from '../../tiled';
import type { PlacedLayer, Rectangle, ResolvedMap, Tile } from '../../tiled';
import { forEachTile } from './geometry';
import { isSwitchedOn } from './solid';

export const PLATFORM = 'platform';

export const isPlatformTile = (tile: Tile | undefined): boolean =>
  tile !== undefined && (tile.class === PLATFORM || isSwitchedOn(tile.properties, PLATFORM));

export const isPlatformLayer = ({ layer, groups }: PlacedLayer): boolean =>
  [layer, ...groups].some(
    ({ name, properties }) =>
      /^\s*platforms?(\s+\d+)?\s*$/i.test(name) || isSwitchedOn(properties, PLATFORM),
  );

export function platformsOf({ map, tilesets }: ResolvedMap, area: Rectangle): number[] {
  const cells = new Set<number>();
  for (const placed of placeLayers(map.layers)) {
    const { layer } = placed;
    if (layer.kind !== 'tiles') continue;
    const bearing = new Set(
      [...layer.cells.distinct()].filter(
        (gid) => isPlatformLayer(placed) || isPlatformTile(findTile(tilesets, gid)?.tile),
      ),
    );
    if (bearing.size === 0) continue;
    forEachTile(map, placed, layer, (gid, x, y) => {
      const column = x - area.x;
      const row = y - area.y;
      if (bearing.has(gid) && column >= 0 && row >= 0 && column < area.width && row < area.height)
        cells.add(row * area.width + column);
    });
  }
  return [...cells];
}
