// Whether a drawn map can serve as a vault: all of it must be open to a hero who walks in with nothing.
import { DX, DY, type Point } from '../grid/directions';
import { Grid } from '../grid/grid';
import { own } from '../model/data';
import type { MonsterDefinition } from '../model/definitions/creatures';
import type { TerrainDefinition } from '../model/definitions/terrain';
import { mentions, type Footprint } from '../model/footprint';
import { classIn, type Format } from '../model/format';
import { SOLID, type LevelMap, type MapObject } from '../model/level-map';
import type { ObjectSpec } from '../model/object-class';

export interface VaultFault {
  message: string;
  object?: MapObject;
}

interface Definitions {
  monsters: Readonly<Record<string, MonsterDefinition>>;
  terrain: Readonly<Record<string, TerrainDefinition>>;
  format: Format;
  footprintOf(object: MapObject): Footprint;
}

/** It is used from beside it, and cannot be got past. */
const isTouched = ({ isSolid, givesWay }: ObjectSpec): boolean => !!isSolid && !givesWay;

function neighbors(grid: Grid, { x, y }: Point): number[] {
  return [0, 2, 4, 6]
    .map((direction) => ({ x: x + DX[direction]!, y: y + DY[direction]! }))
    .flatMap((at) => (grid.contains(at.x, at.y) ? grid.cellAt(at) : []));
}

/** The cells that a walk from outside comes to, and `isBarred` ends a walk on. */
function reach(grid: Grid, isBarred: (cell: number) => boolean): Set<number> {
  const isOnEdge = (cell: number): boolean => neighbors(grid, grid.pointOf(cell)).length < 4;
  const reached = new Set(grid.openCells().filter(isOnEdge));
  for (const cell of reached) {
    if (grid.blocked[cell] || isBarred(cell)) continue;
    for (const next of neighbors(grid, grid.pointOf(cell))) reached.add(next);
  }
  return reached;
}

/** Whether getting to `helper` gives what it takes to open `lock`. */
function opens(
  helper: MapObject,
  lock: MapObject,
  { monsters, footprintOf }: Definitions,
): boolean {
  const key = 'key' in lock ? lock.key : undefined;
  const isSealed = lock.class === 'door' && lock.sealed;
  const wanted = isSealed ? lock.name : key;
  if (helper === lock || wanted === undefined) return false;
  const drops = helper.class === 'monster' ? (own(monsters, helper.ref)?.drops ?? []) : [];
  if (drops.some(({ item, chance }) => item === key && chance === 1)) return !isSealed;
  return mentions(footprintOf(helper).adds, isSealed ? 'door' : 'item', wanted);
}

export function vaultFaults(vault: LevelMap, definitions: Definitions): VaultFault[] {
  const grid = Grid.fromRows(vault.rows, SOLID);
  const open = reach(grid, () => false);
  if (open.size === 0)
    return [
      { message: 'A vault needs a way in. Open a cell in its outer wall, or put a door there.' },
    ];
  const cutOff = grid.openCells().find((cell) => !open.has(cell));
  if (cutOff !== undefined) {
    const { x, y } = grid.pointOf(cutOff);
    return [{ message: `The cell at ${x}, ${y} is walled off from this vault's ways in.` }];
  }

  const impassable = Object.entries(vault.terrain ?? {}).flatMap(([ref, cells]) =>
    own(definitions.terrain, ref)?.blocksWalking ? cells : [],
  );
  const specOf = (object: MapObject) => classIn(definitions.format, object.class);
  const ends = vault.objects.filter(
    (one) => isTouched(specOf(one)) || ['stairs', 'exit'].includes(one.class),
  );
  const barred = new Set([...impassable, ...ends.map((one) => grid.cellAt(one))]);
  let locks = vault.objects.filter(
    (one) => ('key' in one && one.key) || ('sealed' in one && one.sealed),
  );
  for (;;) {
    const shut = locks.map((lock) => grid.cellAt(lock));
    const reached = reach(grid, (cell) => barred.has(cell) || shut.includes(cell));
    const isReached = (object: MapObject): boolean =>
      reached.has(grid.cellAt(object)) && !impassable.includes(grid.cellAt(object));
    const helpers = vault.objects.filter((one) => isReached(one) && !locks.includes(one));
    const stuck = locks.filter((lock) => !helpers.some((one) => opens(one, lock, definitions)));
    if (stuck.length < locks.length) {
      locks = stuck;
      continue;
    }
    const object =
      stuck.find(isReached) ??
      vault.objects.find((one) => !isReached(one) && !specOf(one).isOptional);
    if (!object) return [];
    const cause = stuck.includes(object)
      ? 'cannot be opened. Put its key or lever in the vault, on the near side of it'
      : 'cannot be reached from outside the vault';
    return [{ object, message: `The ${object.class} at ${object.x}, ${object.y} ${cause}.` }];
  }
}
