import { findTile, type PlacedLayer, type ResolvedTileset, type TileLayer } from '../../tiled';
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

/** The name of the layer that a tile asks for, in its `layer` property. */
export const homeLayerOf = (tilesets: readonly ResolvedTileset[], gid: number): unknown =>
  findTile(tilesets, gid)?.tile?.properties.get('layer')?.value;

export const isHomeLayer = (tilesets: readonly ResolvedTileset[], name: string): boolean =>
  tilesets.some(({ tileset }) =>
    [...(tileset?.tiles.values() ?? [])].some(
      (tile) => tile.properties.get('layer')?.value === name,
    ),
  );

/** Of the layers that can be painted on, the one with the most kinds of a terrain's tiles. */
export function layerShowing(
  layers: readonly PlacedLayer[],
  { brush }: Terrain,
): TileLayer | undefined {
  const counted = layers.flatMap(({ layer, visible, locked }) => {
    if (layer.kind !== 'tiles' || !visible || locked) return [];
    const kinds = [...layer.cells.distinct()].filter((gid) => brush.showsIn(gid)).length;
    return kinds > 0 ? { layer, kinds } : [];
  });
  return counted.toSorted((a, b) => a.kinds - b.kinds).at(-1)?.layer;
}
