import { isSolidTile } from '../content/maps/solid';
import { createTile, propertyOf, type Tile, type Tileset } from '../tiled';

const saysNothing = (tile: Tile): boolean =>
  !tile.class &&
  tile.properties.size + tile.animation.length === 0 &&
  tile.probability === 1 &&
  !(tile.image ?? tile.collision ?? tile.terrain);

/** Marks tiles with the property `solid`, or takes away whatever made them solid. */
export function withSolidTiles(tileset: Tileset, ids: Iterable<number>, isSolid: boolean): Tileset {
  const changing = [...ids].filter((id) => isSolidTile(tileset.tiles.get(id)) !== isSolid);
  if (changing.length === 0) return tileset;
  const tiles = new Map(tileset.tiles);
  for (const id of changing) {
    const old = tiles.get(id) ?? createTile({ id });
    const properties = new Map(old.properties);
    if (isSolid) properties.set('solid', propertyOf(true));
    else properties.delete('solid');
    const tile = { ...old, properties, class: old.class === 'wall' ? '' : old.class };
    if (saysNothing(tile)) tiles.delete(id);
    else tiles.set(id, tile);
  }
  // The order of a collection's tiles is the designer's own.
  const isGrown = tiles.size > tileset.tiles.size;
  return { ...tileset, tiles: isGrown ? new Map([...tiles].sort(([a], [b]) => a - b)) : tiles };
}
