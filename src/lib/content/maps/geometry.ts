// Which cell an object stands on, and which cells a shape covers.
import type {
  EffectiveObject,
  PlacedLayer,
  TileLayer,
  Point,
  Rectangle,
  TiledMap,
} from '../../tiled';

type CellSize = Pick<TiledMap, 'tileWidth' | 'tileHeight'>;

/** By its series, because `Math.sin` differs between engines; exact for quarter turns. */
function sine(degrees: number): number {
  const angle = ((degrees % 360) + 360) % 360;
  if (angle % 90 === 0) return [0, 1, 0, -1][angle / 90]!;
  const x = ((180 - angle) * Math.PI) / 180;
  let sum = 0;
  let term = x;
  for (let power = 1; power < 30; power += 2) {
    sum += term;
    term *= (-x * x) / ((power + 1) * (power + 2));
  }
  return sum;
}

function turning(degrees: number): (point: Point) => Point {
  const sin = sine(degrees);
  const cos = sine(degrees + 90);
  return ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos });
}

function boxAround(points: readonly Point[]): Rectangle {
  const extreme = (axis: keyof Point, pick: typeof Math.min): number =>
    points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis] ?? 0);
  const x = extreme('x', Math.min);
  const y = extreme('y', Math.min);
  return { x, y, width: extreme('x', Math.max) - x, height: extreme('y', Math.max) - y };
}

/** From the object's anchor, before it is turned. */
function boxOf({ shape, left, top, width, height }: EffectiveObject): Rectangle {
  if ('points' in shape) return boxAround(shape.points);
  const far = shape.kind === 'point' ? { x: left, y: top } : { x: left + width, y: top + height };
  return boxAround([{ x: left, y: top }, far]);
}

/** A point stands on the cell it lies in, anything else on the cell under its center. */
export function cellOfObject(map: CellSize, object: EffectiveObject): Point {
  const { x, y, width, height } = boxOf(object);
  const center = turning(object.rotation)({ x: x + width / 2, y: y + height / 2 });
  // Adding 0 turns -0 into 0.
  return {
    x: Math.floor((object.x + center.x) / map.tileWidth) + 0,
    y: Math.floor((object.y + center.y) / map.tileHeight) + 0,
  };
}

function isInPolygon(points: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  points.forEach((a, index) => {
    const b = points.at(index - 1)!;
    const crosses = a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    if (crosses) isInside = !isInside;
  });
  return isInside;
}

function contains({ shape }: EffectiveObject, box: Rectangle, point: Point): boolean {
  const halfWidth = box.width / 2;
  const halfHeight = box.height / 2;
  const dx = point.x - box.x - halfWidth;
  const dy = point.y - box.y - halfHeight;
  switch (shape.kind) {
    case 'rectangle':
      return dx >= -halfWidth && dx < halfWidth && dy >= -halfHeight && dy < halfHeight;
    case 'ellipse':
      return (dx * dx) / (halfWidth * halfWidth) + (dy * dy) / (halfHeight * halfHeight) <= 1;
    case 'capsule': {
      const radius = Math.min(halfWidth, halfHeight);
      const pastX = Math.max(0, Math.abs(dx) - halfWidth + radius);
      const pastY = Math.max(0, Math.abs(dy) - halfHeight + radius);
      return radius > 0 && pastX * pastX + pastY * pastY <= radius * radius;
    }
    case 'polygon':
      return isInPolygon(shape.points, point);
    default:
      return false;
  }
}

/** Tells whether a shape holds a point, in the pixels that the shape is placed in. */
export function holderOf(object: EffectiveObject): (point: Point) => boolean {
  const box = boxOf(object);
  const turnBack = turning(-object.rotation);
  return ({ x, y }) => contains(object, box, turnBack({ x: x - object.x, y: y - object.y }));
}

/** Where a point of the map lies in an object's box, from 0 to 1 along each side. */
export function shareOfBox(object: EffectiveObject, { x, y }: Point): Point {
  const inside = turning(-object.rotation)({ x: x - object.x, y: y - object.y });
  return { x: (inside.x - object.left) / object.width, y: (inside.y - object.top) / object.height };
}

/** The cells of `area` that a shape may cover. */
function reachOf(map: CellSize, object: EffectiveObject, area: Rectangle) {
  const box = boxOf(object);
  const corners = [0, box.width].flatMap((dx) =>
    [0, box.height].map((dy) => ({ x: box.x + dx, y: box.y + dy })),
  );
  const reach = boxAround(corners.map(turning(object.rotation)));
  const { tileWidth, tileHeight } = map;
  const left = Math.max(area.x, Math.floor((object.x + reach.x) / tileWidth));
  const top = Math.max(area.y, Math.floor((object.y + reach.y) / tileHeight));
  const right = Math.min(area.x + area.width, (object.x + reach.x + reach.width) / tileWidth);
  const bottom = Math.min(area.y + area.height, (object.y + reach.y + reach.height) / tileHeight);
  return { left, top, right, bottom };
}

/** A polygon's cells count again for each this many corners. */
const CORNERS = 16;

/** About how many cells `forEachCovered` would have to try. */
export function costOfCovering(map: CellSize, object: EffectiveObject, area: Rectangle): number {
  const { left, top, right, bottom } = reachOf(map, object, area);
  if (object.shape.kind === 'polyline')
    return object.shape.points.length * Math.ceil(Math.max(0, right - left + bottom - top));
  const times = object.shape.kind === 'polygon' ? object.shape.points.length / CORNERS : 1;
  return (
    Math.ceil(Math.max(0, right - left)) * Math.ceil(Math.max(0, bottom - top)) * Math.ceil(times)
  );
}

/** Visits the cells of `area` whose centers the shape contains. */
export function forEachCovered(
  map: CellSize,
  object: EffectiveObject,
  area: Rectangle,
  visit: (x: number, y: number) => void,
): void {
  const { left, top, right, bottom } = reachOf(map, object, area);
  const holds = holderOf(object);
  const { tileWidth, tileHeight } = map;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++)
      if (holds({ x: (x + 0.5) * tileWidth, y: (y + 0.5) * tileHeight })) visit(x, y);
}

/** How far along from `from` to `to` each line between cells is crossed, from `low` to `high`. */
function crossings(from: number, to: number, low: number, high: number): number[] {
  const first = Math.max(low, Math.floor(Math.min(from, to)) + 1);
  const last = Math.min(high, Math.ceil(Math.max(from, to)) - 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i - from) / (to - from));
}

/**
 * Visits the cells that a polyline runs through, and perhaps a few outside `area`. Where it runs
 * between cells, it has those below it or to its right.
 */
export function forEachOnLine(
  map: CellSize,
  object: EffectiveObject,
  area: Rectangle,
  visit: (x: number, y: number) => void,
): void {
  const corners = ('points' in object.shape ? object.shape.points : [])
    .map(turning(object.rotation))
    .map(({ x, y }) => ({ x: (object.x + x) / map.tileWidth, y: (object.y + y) / map.tileHeight }));
  corners.slice(1).forEach((to, index) => {
    const from = corners[index]!;
    const cuts = [
      ...crossings(from.x, to.x, area.x, area.x + area.width),
      ...crossings(from.y, to.y, area.y, area.y + area.height),
    ];
    const ends = [...new Set([0, 1, ...cuts])].sort((a, b) => a - b);
    ends.slice(1).forEach((end, i) => {
      const middle = (ends[i]! + end) / 2;
      const along = (axis: keyof Point) =>
        Math.floor(from[axis] + (to[axis] - from[axis]) * middle);
      visit(along('x'), along('y'));
    });
  });
}

/** The cells of a line's or a polygon's corners in order. A polygon ends where it began. */
export function cornerCells(map: CellSize, object: EffectiveObject): Point[] {
  const { shape } = object;
  if (!('points' in shape)) return [cellOfObject(map, object)];
  const points =
    shape.kind === 'polygon' ? [...shape.points, ...shape.points.slice(0, 1)] : shape.points;
  return points.map(turning(object.rotation)).map(({ x, y }) => ({
    x: Math.floor((object.x + x) / map.tileWidth) + 0,
    y: Math.floor((object.y + y) / map.tileHeight) + 0,
  }));
}

/** By how many cells a layer's tiles are shifted. Each counts for the cell whose center it covers. */
export const shiftOf = (map: CellSize, placed: PlacedLayer, layer: TileLayer): Point => ({
  x: Math.ceil(layer.x + placed.offsetX / map.tileWidth - 0.5),
  y: Math.ceil(layer.y + placed.offsetY / map.tileHeight - 0.5),
});

/** Visits a layer's tiles, at the cells that they count for. */
export function forEachTile(
  map: CellSize,
  placed: PlacedLayer,
  layer: TileLayer,
  visit: (gid: number, x: number, y: number) => void,
): void {
  const { x: dx, y: dy } = shiftOf(map, placed, layer);
  layer.cells.forEach((gid, x, y) => visit(gid, x + dx, y + dy));
}
