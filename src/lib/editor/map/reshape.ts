// An object's box and corners, and the object with other ones. All is in the map's pixels.
import type { EffectiveObject, Point, Rectangle, TiledObject } from '../../tiled';
import { shifted } from '../../tiled/edit/objects';

/** So that a turned object is not saved at 31.999999999999996. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: tidy(x * cos - y * sin), y: tidy(x * sin + y * cos) };
}

/** An object's own frame counts from its anchor, and turns with it. */
export function fromFrame(object: EffectiveObject, point: Point): Point {
  const { x, y } = turned(point, object.rotation);
  return { x: object.x + x, y: object.y + y };
}

export const toFrame = (object: EffectiveObject, { x, y }: Point): Point =>
  turned({ x: x - object.x, y: y - object.y }, -object.rotation);

export function boxAround(points: readonly Point[]): Rectangle {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** In the object's frame. */
export function boxOf({ shape, left, top, width, height }: EffectiveObject): Rectangle {
  const hasPoints = 'points' in shape && shape.points.length > 0;
  return hasPoints ? boxAround(shape.points) : { x: left, y: top, width, height };
}

/** The object as it is stored, with these corners in its frame. */
export function withPoints({ object, shape }: EffectiveObject, points: Point[]): TiledObject {
  return 'points' in shape ? { ...object, shape: { ...shape, points } } : object;
}

/** The object as it is stored, filling this box of its frame. */
export function withBox(effective: EffectiveObject, box: Rectangle): TiledObject {
  const { object, shape, rotation } = effective;
  const old = boxOf(effective);
  const stretched = ({ x, y }: Point): Point => ({
    x: tidy(box.x + (old.width && ((x - old.x) * box.width) / old.width)),
    y: tidy(box.y + (old.height && ((y - old.y) * box.height) / old.height)),
  });
  if ('points' in shape) return withPoints(effective, shape.points.map(stretched));
  // A tile's anchor is not at its top left, and keeps its place within the box.
  const moved = shifted(object, turned(stretched({ x: 0, y: 0 }), rotation));
  return { ...moved, width: tidy(box.width), height: tidy(box.height) };
}

/** Where the top left corner of its box is on the map, and how large the box is. */
export function placementOf(object: EffectiveObject): Rectangle {
  const box = boxOf(object);
  return { ...box, ...fromFrame(object, box) };
}

export function withPlacement(object: EffectiveObject, change: Partial<Rectangle>): TiledObject {
  const old = placementOf(object);
  const { x, y, width, height } = { ...old, ...change };
  const isResized = width !== old.width || height !== old.height;
  const sized = isResized ? withBox(object, { ...boxOf(object), width, height }) : object.object;
  return shifted(sized, { x: tidy(x - old.x), y: tidy(y - old.y) });
}
