// What stops a body on a map as it is drawn.
import { Grid } from '../grid/grid';
import { classIn, type Format } from '../model/format';
import { SOLID, type LevelMap, type MapObject } from '../model/level-map';
import { getOrInsert } from '../model/memoize';
import { GROUND, type Solids } from './body';

/** `walls` has a 1 for each solid cell, and is taken over. */
export function solidsOfMap(
  { width, height, platforms = [] }: LevelMap,
  walls: Uint8Array,
): Solids {
  for (const cell of platforms) walls[cell] ||= GROUND.platform;
  return { width, height, cells: walls };
}

/** Most fixtures stand behind the path, and are walked past. */
export const blocksBodies = (format: Pick<Format, 'objects'>, object: MapObject): boolean =>
  classIn(format, object.class).blocksBodies?.(object) ?? false;

const ofLevels = new WeakMap<LevelMap, Solids>();

/** A map as it is drawn, with its blocks whole and its doors open. */
export function solidsOfLevel(format: Pick<Format, 'objects'>, map: LevelMap): Solids {
  return getOrInsert(ofLevels, map, () => {
    const walls = Grid.fromRows(map.rows, SOLID);
    for (const block of map.objects.filter((one) => blocksBodies(format, one)))
      walls.blocked[walls.cellAt(block)] = GROUND.solid;
    return solidsOfMap(map, walls.blocked);
  });
}
