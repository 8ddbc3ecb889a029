import { unpackCells, type SceneryLayers, type Scenery, type TileSource } from '../model/scenery';
import { Cells } from '../tiled/cells';

export function unpackScenery(scenery: Scenery): {
  scene: SceneryLayers<Cells>;
  tiles: TileSource;
} {
  const { area, overhang } = scenery;
  const layers = scenery.layers.map((layer) =>
    layer.kind === 'tiles'
      ? { ...layer, cells: Cells.from(area, unpackCells(layer.cells, area.width * area.height)) }
      : layer,
  );
  return { scene: { ...scenery, layers }, tiles: { overhang, artOf: (gid) => scenery.tiles[gid] } };
}
