// A door or an exit that is put on a wall cuts a doorway there, and closes the one that it left.
import type { ProjectMap } from '../../content/maps/conventions';
import { isObjectClass, wideCells } from '../../content/maps/game-objects';
import { cellOfObject } from '../../content/maps/geometry';
import { FORMAT } from '../../engine';
import { isAt } from '../../grid/directions';
import { classIn } from '../../model/format';
import { effectiveObjects, mapBounds, union } from '../../tiled';
import type { EffectiveObject, Point, Rectangle, ResolvedMap, TiledMap } from '../../tiled';
import { contains, spanning } from '../../tiled/edit/shapes';
import type { Terrain } from './terrains';
import { wallsAt } from './walls';

export interface Doorways {
  map: TiledMap;
  /** Why a wall is still in the way, if one is. */
  fault?: string;
}

const opensWall = ({ class: name }: EffectiveObject): boolean =>
  isObjectClass(name) && !!classIn(FORMAT, name).opensWall;

const cellsUnder = (on: ProjectMap, door: EffectiveObject, area: Rectangle): Point[] =>
  wideCells(on, door, area) ?? [cellOfObject(on.map, door)];

/** The cells at the two ends of a gap, across and then down. A doorway is one cell thick. */
function jambsOf({ x, y, width, height }: Rectangle): [Point, Point][] {
  const across: [Point, Point] = [
    { x: x - 1, y },
    { x: x + width, y },
  ];
  const down: [Point, Point] = [
    { x, y: y - 1 },
    { x, y: y + height },
  ];
  return [...(height === 1 ? [across] : []), ...(width === 1 ? [down] : [])];
}

/** Continues the wall that stands at both ends of a gap. With no such wall, it was no doorway. */
function closed(resolved: ResolvedMap, gap: Point[], terrains: readonly Terrain[]): TiledMap {
  const box = gap.map((cell) => spanning(cell, cell)).reduce(union);
  const jambs = jambsOf(box).find((both) =>
    both.every((cell) => wallsAt(resolved, cell, terrains).length > 0),
  );
  const walls = jambs ? wallsAt(resolved, jambs[0], terrains) : [];
  return walls.reduce((map, wall) => wall.extend?.(map, box) ?? map, resolved.map);
}

/** `after` is the map once the objects with these ids have been added, moved or resized. */
export function withDoorways(
  before: ProjectMap,
  after: TiledMap,
  ids: readonly number[],
  terrains: readonly Terrain[],
): Doorways {
  if (after === before.map) return { map: after };
  const doorsOf = (map: TiledMap) => effectiveObjects({ ...before, map }).filter(opensWall);
  const [earlier, doors] = [doorsOf(before.map), doorsOf(after)];
  const result: Doorways = { map: after };
  const now = (): ResolvedMap => ({ ...before, map: result.map });
  const bounds = mapBounds(after);
  const moves = doors.flatMap((door) => {
    if (!ids.includes(door.object.id)) return [];
    const was = earlier.find(({ object }) => object.id === door.object.id);
    const left = was ? cellsUnder(before, was, bounds) : [];
    const cells = cellsUnder(before, door, bounds).filter((cell) => contains(bounds, cell));
    const reached = cells.filter((cell) => !left.some((one) => isAt(one, cell)));
    const walls = reached.flatMap((cell) => wallsAt(now(), cell, terrains));
    result.fault ??= walls.find(({ fault }) => fault)?.fault;
    const canCut = walls.length > 0 && walls.every(({ fault }) => !fault);
    return canCut ? { door, left, cells } : [];
  });
  for (const { door, left } of moves) {
    const isShared = (other: EffectiveObject): boolean =>
      other !== door && left.some((cell) => isAt(cell, cellOfObject(after, other)));
    if (left.length > 0 && !doors.some(isShared)) result.map = closed(now(), left, terrains);
  }
  for (const cell of moves.flatMap(({ cells }) => cells))
    for (const wall of wallsAt(now(), cell, terrains))
      result.map = wall.cut?.(result.map) ?? result.map;
  return result;
}
