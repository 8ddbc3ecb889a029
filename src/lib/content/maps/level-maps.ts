// The floors that the engine plays: each map, with what the other maps add to it.
import {
  cellOfArrival,
  objectsOfClass,
  type LevelMap,
  type MapObject,
} from '../../model/level-map';
import { memoize } from '../../model/memoize';
import { cellFault } from './check-objects';
import type { LevelName } from './class-mapping';
import { namedObjects } from './connections';
import type { Edges } from './edges';
import { cellOfObject } from './geometry';
import type { MapUnit } from './map-unit';

/** An exit or a rule may name an object of any class. The engine knows such a one as a further start. */
function arrivalsIn(unit: MapUnit, names: ReadonlySet<string>): MapObject[] {
  const { level, solid } = unit.play!;
  if (names.size === 0) return [];
  return [...namedObjects(unit)].flatMap(([name, object]) => {
    if (!names.has(name) || level.objects.some((one) => one.name === name)) return [];
    const { x, y } = cellOfObject(unit.resolved!.map, object);
    if (cellFault(solid, { x, y })) return [];
    return { class: 'start', id: object.object.id, name, x: x - solid.area.x, y: y - solid.area.y };
  });
}

/** A map's cells may start anywhere, and a floor's start at 0. The cell is kept on the floor, too. */
function aimed(object: MapObject, targets: ReadonlyMap<string, MapUnit | undefined>): MapObject {
  if (object.class !== 'exit') return object;
  const cell = cellOfArrival(object);
  const area = targets.get(object.to)?.play?.solid.area;
  if (!cell || !area) return object;
  const toX = Math.max(0, Math.min(area.width - 1, cell.x - area.x));
  const toY = Math.max(0, Math.min(area.height - 1, cell.y - area.y));
  return toX === cell.x && toY === cell.y ? object : { ...object, toX, toY };
}

/** The same object for as long as it holds the same, since much is memoized by it. */
const withObjects = memoize((level: LevelMap, json: string): LevelMap => ({
  ...level,
  objects: JSON.parse(json),
}));

/** The floor of every map that can be played, by its path. `warpedTo` lists, as JSON, the names that rules arrive at. */
export function levelMaps(
  maps: ReadonlyMap<string, MapUnit>,
  levels: readonly LevelName[],
  edges: Edges,
  warpedTo = '[]',
): Record<string, LevelMap> {
  const playable = [...maps.values()].filter((unit) => unit.play);
  const exits = playable.flatMap((unit) => objectsOfClass(unit.play!.level, 'exit'));
  const names = new Set<string>([...exits.flatMap(({ at }) => at ?? []), ...JSON.parse(warpedTo)]);
  const targets = new Map(levels.map(({ id, map }) => [id, maps.get(map)]));
  return Object.fromEntries(
    playable.map((unit) => {
      const { level } = unit.play!;
      const objects = [
        ...level.objects.map((object) => aimed(object, targets)),
        ...arrivalsIn(unit, names),
        ...(edges.get(unit.file) ?? []),
      ];
      const isSame = objects.every((object, index) => object === level.objects[index]);
      return [unit.file, isSame ? level : withObjects(level, JSON.stringify(objects))];
    }),
  );
}
