import { Cells, type Rectangle } from '../cells';
import { allLayers } from '../layers';
import type { Layer, Point, TiledMap } from '../model';
import { mapLayers } from './layers';
import { shifted } from './objects';
import { contains } from './shapes';

/** How many tiles a map would lose if it kept only these cells. */
export function tilesOutside(map: TiledMap, kept: Rectangle): number {
  let count = 0;
  for (const layer of allLayers(map.layers))
    if (layer.kind === 'tiles')
      layer.cells.forEach((_, x, y) => (count += Number(!contains(kept, { x, y }))));
  return count;
}

/**
 * Gives a finite map a new size, with its old top left cell at `offset`. Tiles that no longer fit
 * are cut off. Objects are all kept, since other things may point at them.
 */
export function resizeMap(map: TiledMap, width: number, height: number, offset: Point): TiledMap {
  const pixels = { x: offset.x * map.tileWidth, y: offset.y * map.tileHeight };
  return mapLayers({ ...map, width, height }, (layer): Layer => {
    switch (layer.kind) {
      case 'tiles': {
        const kept = layer.cells.copy({ x: -offset.x, y: -offset.y, width, height });
        return { ...layer, width, height, cells: Cells.from({ x: 0, y: 0, width, height }, kept) };
      }
      case 'objects':
        return { ...layer, objects: layer.objects.map((object) => shifted(object, pixels)) };
      case 'image':
        return { ...layer, offsetX: layer.offsetX + pixels.x, offsetY: layer.offsetY + pixels.y };
      case 'group':
        return layer;
    }
  });
}
