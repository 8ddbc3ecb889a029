// Objects are placed in pixels, so they must be scaled to stay on cells of another size.
import type { Layer, Point, TiledMap, TiledObject } from '../model';
import { effectiveObjects, type EffectiveObject } from '../objects';
import type { ResolvedMap } from '../resolved';
import { mapLayers } from './layers';

export type CellSize = Pick<TiledMap, 'tileWidth' | 'tileHeight'>;

const isSameSize = (a: CellSize, b: CellSize): boolean =>
  a.tileWidth === b.tileWidth && a.tileHeight === b.tileHeight;

const scaled = ({ x, y }: Point, from: CellSize, to: CellSize): Point => ({
  x: (x * to.tileWidth) / from.tileWidth,
  y: (y * to.tileHeight) / from.tileHeight,
});

/** Where an object is and how large, to cover the same cells when they have another size. */
export function placeOnCells(
  { x, y, width, height, shape }: EffectiveObject,
  from: CellSize,
  to: CellSize,
): Pick<TiledObject, 'x' | 'y' | 'width' | 'height' | 'shape'> {
  if (isSameSize(from, to)) return { x, y };
  const size = scaled({ x: width, y: height }, from, to);
  return {
    ...scaled({ x, y }, from, to),
    ...(width > 0 && { width: size.x }),
    ...(height > 0 && { height: size.y }),
    ...('points' in shape && {
      shape: { ...shape, points: shape.points.map((point) => scaled(point, from, to)) },
    }),
  };
}

/** The map with cells of another size. Its objects and layers stay on the same cells. */
export function withCellSize(resolved: ResolvedMap, { tileWidth, tileHeight }: CellSize): TiledMap {
  const { map: from } = resolved;
  const to = { ...from, tileWidth, tileHeight };
  if (isSameSize(from, to)) return from;
  const effective = new Map(effectiveObjects(resolved).map((one) => [one.object, one]));
  const onCells = (object: TiledObject): TiledObject => ({
    ...object,
    // Without its layer's offset, which is scaled too.
    ...placeOnCells({ ...effective.get(object)!, x: object.x, y: object.y }, from, to),
  });
  return mapLayers(to, (layer): Layer => {
    const offset = scaled({ x: layer.offsetX, y: layer.offsetY }, from, to);
    const moved = { ...layer, offsetX: offset.x, offsetY: offset.y };
    return moved.kind === 'objects' ? { ...moved, objects: moved.objects.map(onCells) } : moved;
  });
}
