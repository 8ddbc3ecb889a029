// What is left of a shape when a box is cut out of it. All is in pixels.
import { isAt } from '../../grid/directions';
import type { EffectiveObject, Point, Rectangle, TiledObject } from '../../tiled';
import { shifted } from '../../tiled/edit/objects';
import { contains, intersection } from '../../tiled/edit/shapes';
import { outlineOf } from './game-objects';
import { boxAround, fromFrame, tidy } from './reshape';

/** The parts of a box above, below, left and right of a hole. */
function around(box: Rectangle, hole: Rectangle): Rectangle[] {
  const { x, y, width, height } = intersection(box, hole) ?? { ...box, width: 0, height: 0 };
  return [
    { ...box, height: y - box.y },
    { ...box, y: y + height, height: box.y + box.height - y - height },
    { x: box.x, y, width: x - box.x, height },
    { x: x + width, y, width: box.x + box.width - x - width, height },
  ].filter((piece) => piece.width > 0 && piece.height > 0);
}

/** For each side of a box, how far a point is on its inner side. */
const depthsIn = ({ x, y, width, height }: Rectangle): ((point: Point) => number)[] => [
  (point) => point.x - x,
  (point) => point.y - y,
  (point) => x + width - point.x,
  (point) => y + height - point.y,
];

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** How far from `a` to `b` a side is crossed, if it is. */
function crossing(depth: (point: Point) => number, a: Point, b: Point): number[] {
  return depth(a) * depth(b) < 0 ? [depth(a) / (depth(a) - depth(b))] : [];
}

const clipPolygon = (corners: Point[], box: Rectangle): Point[] =>
  depthsIn(box).reduce(
    (points, depth) =>
      points.flatMap((point, i) => {
        const before = points.at(i - 1)!;
        const crossed = crossing(depth, before, point).map((at) => between(before, point, at));
        return depth(point) >= 0 ? [...crossed, point] : crossed;
      }),
    corners,
  );

/** The stretches of a line that are outside a hole. */
function splitLine(corners: Point[], hole: Rectangle): Point[][] {
  const lines: Point[][] = [];
  corners.slice(1).forEach((to, i) => {
    const from = corners[i]!;
    const cuts = depthsIn(hole).flatMap((depth) => crossing(depth, from, to));
    const ends = [0, ...cuts.sort((a, b) => a - b), 1];
    const inside = ends
      .slice(1)
      .flatMap((end, j) =>
        contains(hole, between(from, to, (ends[j]! + end) / 2)) ? [ends[j]!, end] : [],
      );
    const outside = [
      [0, inside[0] ?? 1],
      [inside.at(-1) ?? 1, 1],
    ] as const;
    for (const [start, end] of outside.filter(([start, end]) => start < end)) {
      const [a, b] = [between(from, to, start), end === 1 ? to : between(from, to, end)];
      const last = lines.at(-1);
      if (last && isAt(last.at(-1)!, a)) last.push(b);
      else lines.push([a, b]);
    }
  });
  return lines;
}

/** The pieces as they would be stored. Nothing for a picture or a round shape, which cannot be cut. */
export function cutShape(one: EffectiveObject, hole: Rectangle): TiledObject[] | undefined {
  const { object, shape, layer } = one;
  if (one.tile || !['rectangle', 'polygon', 'polyline'].includes(shape.kind)) return undefined;
  const corners = outlineOf(one).map((corner) => fromFrame(one, corner));
  const boxes = around(boxAround(corners), hole);
  if (shape.kind === 'rectangle' && one.rotation === 0)
    return boxes.map((box) =>
      shifted({ ...object, ...box }, { x: -layer.offsetX, y: -layer.offsetY }),
    );
  const kind = shape.kind === 'polyline' ? 'polyline' : 'polygon';
  const pieces =
    kind === 'polyline'
      ? splitLine(corners, hole)
      : boxes.map((box) => clipPolygon(corners, box)).filter((points) => points.length > 2);
  return pieces.map((piece) => {
    const points = piece.map(({ x, y }) => ({ x: tidy(x - one.x), y: tidy(y - one.y) }));
    return { ...object, width: 0, height: 0, rotation: 0, shape: { kind, points } };
  });
}
