// What stops a body in a side view.
import { Grid } from '../../../grid/grid';
import { SOLID, type LevelMap, type MapObject } from '../../../model/level-map';
import type { Terrain } from '../../systems/terrain';
import type { World } from '../../core/world';
import { GROUND, type Solids } from './body';

/** `walls` has a 1 for each solid cell, and is taken over. */
function solidsOfMap({ width, height, platforms = [] }: LevelMap, walls: Uint8Array): Solids {
  for (const cell of platforms) walls[cell] ||= GROUND.platform;
  return { width, height, cells: walls };
}

/** Chests, levers and bushes stand behind the path, and are walked past. */
export const blocksBodies = (object: MapObject): boolean =>
  object.class === 'block' || (object.class === 'stash' && object.breaks);

const ofLevels = new WeakMap<LevelMap, Solids>();

/** A map as it is drawn, with its blocks whole and its doors open. */
export function solidsOfLevel(map: LevelMap): Solids {
  if (!ofLevels.has(map)) {
    const walls = Grid.fromRows(map.rows, SOLID);
    for (const block of map.objects.filter(blocksBodies))
      walls.blocked[walls.cellAt(block)] = GROUND.solid;
    ofLevels.set(map, solidsOfMap(map, walls.blocked));
  }
  return ofLevels.get(map)!;
}

interface Known {
  locks: MapObject<'door'>[];
  /** By the ids of the doors that are passed. */
  solids: Map<string, Solids>;
}

const known = new WeakMap<Terrain, Known>();

function lay(terrain: Terrain, shut: readonly MapObject[]): Solids {
  const { walls } = terrain;
  const cells = walls.blocked.slice();
  for (const cell of terrain.ground.keys())
    if (terrain.stops(cell, false)) cells[cell] = GROUND.solid;
  for (const object of [...shut, ...terrain.fixtures.filter(blocksBodies)])
    cells[walls.cellAt(object)] = GROUND.solid;
  return solidsOfMap(terrain.map, cells);
}

/** For someone who carries `items`. */
export function solidsFor({ terrain }: World, items: readonly string[] = []): Solids {
  let here = known.get(terrain);
  if (!here) {
    const locks = terrain.fixtures
      .filter((door) => door.class === 'door')
      .filter((door) => !terrain.isSwitched(door) && (door.sealed || door.key !== undefined));
    known.set(terrain, (here = { locks, solids: new Map() }));
  }
  const shut = here.locks.filter(({ sealed, key }) => sealed || !items.includes(key!));
  const name = shut.map(({ id }) => id).join();
  if (!here.solids.has(name)) here.solids.set(name, lay(terrain, shut));
  return here.solids.get(name)!;
}
