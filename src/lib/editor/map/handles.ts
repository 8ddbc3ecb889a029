// The spots by which a selected object is reshaped.
import { isAt } from '../../grid/directions';
import type { EffectiveObject, Point, TiledObject } from '../../tiled';
import type { CellSize } from '../../tiled/edit/cell-size';
import { rectangle } from '../../tiled/edit/shapes';
import { boxOf, fromFrame, toFrame, withBox, withPoints } from './reshape';

export interface Handle {
  /** In cells. */
  at: Point;
  /** The middle of a side becomes a new corner when it is dragged. */
  kind: 'box' | 'corner' | 'middle';
  /** On the side of a box, where the corners do its work too. */
  isSpare?: boolean;
  cursor: string;
  /** The object as it is stored, once the handle is dragged to a point, in cells. */
  drag(to: Point, snaps: boolean): TiledObject;
  /** The object without this corner, if it has one to spare. */
  without?: TiledObject;
}

export const FEWEST_CORNERS = { polygon: 3, polyline: 2 };

/** In the map's pixels: a point in cells, moved to the nearest corner or center of a cell, or else pixel. */
export function snapped(map: CellSize, at: Point, to: 'corners' | 'centers' | false): Point {
  const along = (cells: number, side: number): number => {
    if (!to) return Math.round(cells * side);
    return (to === 'corners' ? Math.round(cells) : Math.floor(cells) + 0.5) * side;
  };
  return { x: along(at.x, map.tileWidth), y: along(at.y, map.tileHeight) };
}

function inCells(map: CellSize, object: EffectiveObject, point: Point): Point {
  const { x, y } = fromFrame(object, point);
  return { x: x / map.tileWidth, y: y / map.tileHeight };
}

/** A box's start and length along one axis, with its first (-1) or last (1) side moved to `to`. */
function stretch(start: number, length: number, side: number, to: number, least: number) {
  if (side === 0) return [start, length] as const;
  const end = start + length;
  const wanted = side < 0 ? end - to : to - start;
  const kept = wanted > 0 ? wanted : Math.min(least, length || least);
  return [side < 0 ? end - kept : start, kept] as const;
}

function boxHandles(map: CellSize, object: EffectiveObject): Handle[] {
  const box = boxOf(object);
  if (box.width === 0 && box.height === 0) return [];
  return rectangle({ x: -1, y: -1, width: 3, height: 3 }, false).map((side) => ({
    kind: 'box',
    isSpare: side.x === 0 || side.y === 0,
    at: inCells(map, object, {
      x: box.x + (box.width * (side.x + 1)) / 2,
      y: box.y + (box.height * (side.y + 1)) / 2,
    }),
    cursor: `${['n', '', 's'][side.y + 1]}${['w', '', 'e'][side.x + 1]}-resize`,
    drag(at, snaps) {
      const to = toFrame(object, snapped(map, at, snaps && 'corners'));
      const [x, width] = stretch(box.x, box.width, side.x, to.x, snaps ? map.tileWidth : 1);
      const [y, height] = stretch(box.y, box.height, side.y, to.y, snaps ? map.tileHeight : 1);
      const isSame = isAt({ x, y }, box) && width === box.width && height === box.height;
      return isSame ? object.object : withBox(object, { x, y, width, height });
    },
  }));
}

export function handlesOf(map: CellSize, object: EffectiveObject): Handle[] {
  const { shape } = object;
  if (!('points' in shape)) return shape.kind === 'point' ? [] : boxHandles(map, object);
  const { points, kind } = shape;
  // A line goes through cells, and an outline round them.
  const grid = kind === 'polyline' || object.class === 'path' ? 'centers' : 'corners';
  const after = (i: number) => points[kind === 'polygon' ? (i + 1) % points.length : i + 1];
  const before = (i: number) => (kind === 'polygon' ? points.at(i - 1) : points[i - 1]);
  const target = (at: Point, snaps: boolean) => toFrame(object, snapped(map, at, snaps && grid));
  const isOn = (to: Point, ...others: (Point | undefined)[]): boolean =>
    others.some((other) => other && isAt(other, to));

  const corners = points.map((point, i): Handle => {
    const hasSpare = points.length > FEWEST_CORNERS[kind];
    const without = hasSpare ? withPoints(object, points.toSpliced(i, 1)) : undefined;
    return {
      kind: 'corner',
      at: inCells(map, object, point),
      cursor: 'move',
      without,
      drag(at, snaps) {
        const to = target(at, snaps);
        if (isAt(to, point)) return object.object;
        if (isOn(to, before(i), after(i))) return without ?? object.object;
        return withPoints(object, points.with(i, to));
      },
    };
  });
  const middles = points.flatMap((point, i): Handle | [] => {
    const next = after(i);
    if (!next) return [];
    return {
      kind: 'middle',
      at: inCells(map, object, { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }),
      cursor: 'copy',
      drag(at, snaps) {
        const to = target(at, snaps);
        return isOn(to, point, next)
          ? object.object
          : withPoints(object, points.toSpliced(i + 1, 0, to));
      },
    };
  });
  return [...corners, ...middles];
}

/** The nearest within `grip` cells. A small box keeps its middle free, to be moved by. */
export function handleAt(handles: readonly Handle[], at: Point, grip: number): Handle | undefined {
  const distance = (a: Point, b: Point) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const [first, second] = handles;
  const reach = first?.kind === 'box' ? Math.min(grip, distance(first.at, second!.at) / 2) : grip;
  return handles
    .filter((handle) => distance(handle.at, at) < reach)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}
