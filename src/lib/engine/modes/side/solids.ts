// What stops a body in a side view.
import type { MapObject } from '../../../model/level-map';
import { getOrInsert } from '../../../model/memoize';
import { GROUND, type Solids } from '../../../physics/body';
import { blocksBodies, solidsOfMap } from '../../../physics/level-solids';
import type { World } from '../../core/world';
import { isSwitched } from '../../systems/switches';
import type { Terrain } from '../../systems/terrain';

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
  for (const object of [
    ...shut,
    ...terrain.fixtures.filter((one) => blocksBodies(terrain.game.format, one)),
  ])
    cells[walls.cellAt(object)] = GROUND.solid;
  return solidsOfMap(terrain.map, cells);
}

/** For someone who carries `items`. */
export function solidsFor({ terrain, floor }: World, items: readonly string[] = []): Solids {
  const here = getOrInsert(known, terrain, () => ({
    locks: terrain.fixtures
      .filter((door) => door.class === 'door')
      .filter((door) => !isSwitched(floor, door) && (door.sealed || door.key !== undefined)),
    solids: new Map(),
  }));
  const shut = here.locks.filter(({ sealed, key = '' }) => sealed || !items.includes(key));
  const name = shut.map(({ id }) => id).join();
  return getOrInsert(here.solids, name, () => lay(terrain, shut));
}
