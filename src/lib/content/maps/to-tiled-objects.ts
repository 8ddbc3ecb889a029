// A floor's objects as Tiled objects that read back the same.
import { FORMAT } from '../../engine';
import type { Point } from '../../grid/directions';
import { mapValues, own, type Data } from '../../model/data';
import type { Field } from '../../model/fields';
import { classIn } from '../../model/format';
import { ownProperties, type MapObject } from '../../model/level-map';
import { createProperties, type TiledMap, type TiledObject } from '../../tiled';
import { isWrittenAsYaml } from './game-objects';

type CellSize = Pick<TiledMap, 'tileWidth' | 'tileHeight'>;

function written(value: Data, field: Field): string | number | boolean {
  if (typeof value !== 'object') return value;
  return isWrittenAsYaml(field) ? JSON.stringify(value) : (value as string[]).join(', ');
}

/** One polygon round any cells: a box for each, reached and left along the lines between cells. */
const outlineOf = (cells: Point[]): Point[] =>
  cells.flatMap(({ x, y }) =>
    [
      [0, 0],
      [x, 0],
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
      [x, 0],
    ].map(([a, b]) => ({ x: a!, y: b! })),
  );

function geometryOf({ class: name, cells, x, y }: MapObject, { tileWidth, tileHeight }: CellSize) {
  const all = cells ?? [{ x, y }];
  const xs = all.map((cell) => cell.x);
  const ys = all.map((cell) => cell.y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left + 1;
  const height = Math.max(...ys) - top + 1;
  const inPixels = (at: Point): Point => ({ x: at.x * tileWidth, y: at.y * tileHeight });
  const corner = inPixels({ x: left, y: top });
  if (name !== 'path' && all.length === width * height)
    return { ...corner, width: width * tileWidth, height: height * tileHeight };
  const inside = all.map((cell) => ({ x: cell.x - left, y: cell.y - top }));
  const [kind, points] =
    name === 'path'
      ? (['polyline', inside.map((cell) => ({ x: cell.x + 0.5, y: cell.y + 0.5 }))] as const)
      : (['polygon', outlineOf(inside)] as const);
  return { ...corner, shape: { kind, points: points.map(inPixels) } };
}

export function tiledObject(object: MapObject, size: CellSize): TiledObject {
  const { fields } = classIn(FORMAT, object.class);
  const values = mapValues(ownProperties(FORMAT, object), (value, key) =>
    written(value, own<Field>(fields, key)!),
  );
  return {
    id: object.id,
    class: object.class,
    name: object.name,
    ...geometryOf(object, size),
    properties: createProperties(values),
  };
}
