// Stairs up, added to a finished floor so that they change nothing else on it.
import { DX, DY, type Point } from '../grid/directions';
import {
  cellsUnder,
  completeObject,
  objectsOfClass,
  OPEN,
  type LevelMap,
  type ObjectFormat,
} from '../model/level-map';
import { isPlaced } from '../model/outline';

const SIDES = [0, 2, 4, 6];

/**
 * They lie under the start. Stepping onto them leaves the floor, so where they would block a
 * passage, both move to the nearest cell that can be walked round.
 */
export function withUpstairs(map: LevelMap, format: ObjectFormat): LevelMap {
  const [start] = objectsOfClass(map, 'start');
  if (!start) return map;
  const cellOf = ({ x, y }: Point): number => y * map.width + x;
  const others = map.objects.filter((one) => one !== start);
  const occupied = new Set(others.map(cellOf));
  const uneven = new Set(
    others.flatMap((one) =>
      isPlaced(one) && one.class !== 'npc' ? [] : cellsUnder(one).map(cellOf),
    ),
  );
  for (const cells of Object.values(map.terrain ?? {})) for (const cell of cells) uneven.add(cell);
  const isOpen = ({ x, y }: Point): boolean => map.rows[y]?.[x] === OPEN;
  const isPlain = (at: Point): boolean => isOpen(at) && !uneven.has(cellOf(at));
  const beside = ({ x, y }: Point, way: number): Point => ({
    x: x + DX[way % 8]!,
    y: y + DY[way % 8]!,
  });

  /** Its open sides are plain floor, and join one another by way of its corners. */
  function isAside(at: Point): boolean {
    const sides = SIDES.filter((way) => isOpen(beside(at, way)));
    const joins = sides.filter((way) => [1, 2].every((on) => isPlain(beside(at, way + on))));
    return sides.every((way) => isPlain(beside(at, way))) && sides.length - joins.length <= 1;
  }

  const reached = new Map<number, Point>([[cellOf(start), start]]);
  let found: Point = start;
  for (const [cell, at] of reached) {
    if (!occupied.has(cell) && isAside(at)) {
      found = at;
      break;
    }
    for (const next of SIDES.map((way) => beside(at, way)).filter(isPlain))
      if (!reached.has(cellOf(next))) reached.set(cellOf(next), next);
  }
  const { x, y } = found;
  const id = 1 + Math.max(...map.objects.map((one) => one.id));
  const objects = map.objects.map((one) => (one === start ? { ...one, x, y } : one));
  return { ...map, objects: [...objects, completeObject(format, 'upstairs', { id, x, y })] };
}
