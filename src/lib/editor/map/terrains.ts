import type { ResolvedTileset } from '../../tiled';
import { TerrainBrush } from '../../tiled/edit/terrain';

export interface Terrain {
  /** Stays the same while the map is edited. */
  key: string;
  name: string;
  /** The tile that stands for it. */
  gid: number;
  brush: TerrainBrush;
}

/** Every color of every Wang set that a map can paint with. */
export function terrainsOf(tilesets: readonly ResolvedTileset[]): Terrain[] {
  return tilesets.flatMap(({ tileset, firstGid }) =>
    (tileset?.wangSets ?? []).flatMap((set, setIndex) =>
      set.colors.map((color, index): Terrain => {
        const share = (wangId: readonly number[]): number =>
          wangId.filter((one) => one === index + 1).length;
        const fullest = set.tiles.toSorted((a, b) => share(b.wangId) - share(a.wangId))[0];
        return {
          key: `${firstGid} ${setIndex} ${index}`,
          name: color.name || `${set.name} ${index + 1}`,
          gid: firstGid + (color.tile >= 0 ? color.tile : (fullest?.tileId ?? 0)),
          brush: new TerrainBrush(tileset!, firstGid, set, index + 1),
        };
      }),
    ),
  );
}
