// What the hero takes the floor to be like. A change to a cell out of sight is not known until it is seen.
import type { Point } from '../../grid/directions';
import { isSameList } from '../../model/remember';
import type { FloorItem, FloorMemory } from '../state/state';
import { Terrain } from './terrain';
import type { World } from '../core/world';

/** A cell that was never seen holds no memory to be wrong, so it counts as up to date. */
export const isNoticed = (world: World, at: Point): boolean =>
  !world.floor.seen[world.terrain.walls.cellAt(at)] || world.isVisible(at);

const differing = (a: readonly string[], b: readonly string[]): string[] => [
  ...a.filter((key) => !b.includes(key)),
  ...b.filter((key) => !a.includes(key)),
];

const differingCells = (now: FloorMemory, then: FloorMemory): string[] =>
  Object.keys(now.changed).filter((cell) => now.changed[cell] !== then.changed[cell]);

const isSameSet = (a: readonly string[], b: readonly string[]): boolean =>
  isSameList(a, b) || differing(a, b).length === 0;

function isUpToDate(now: FloorMemory, then: FloorMemory): boolean {
  for (const cell in now.changed) if (now.changed[cell] !== then.changed[cell]) return false;
  return isSameSet(now.switched, then.switched) && isSameSet(now.absent, then.absent);
}

/** Brings the hero's memory up to date with whatever is in sight. */
export function updateMemory(world: World): void {
  const { floor, terrain } = world;
  const { recalled } = floor;
  for (const item of floor.items) if (item.isUnseen && world.isVisible(item)) delete item.isUnseen;
  if (isUpToDate(floor, recalled)) return;

  const caughtUp = (list: 'switched' | 'absent'): string[] => {
    const noticed = differing(floor[list], recalled[list]).filter((key) => {
      const object = floor.moved[key] ?? world.objectWithKey(key);
      return !object || isNoticed(world, object);
    });
    return differing(recalled[list], noticed);
  };
  const changed = { ...recalled.changed };
  for (const cell of differingCells(floor, recalled)) {
    if (isNoticed(world, terrain.walls.pointOf(Number(cell)))) changed[cell] = floor.changed[cell]!;
  }
  const next = { switched: caughtUp('switched'), absent: caughtUp('absent'), changed };
  if (!isUpToDate(next, recalled)) floor.recalled = next;
}

const remembered = new WeakMap<FloorMemory, { real: Terrain; known: Terrain }>();

/** The same object for as long as nothing in it changes. */
export function knownTerrain({ game, floor, terrain }: World): Terrain {
  if (isUpToDate(floor, floor.recalled)) return terrain;
  if (remembered.get(floor.recalled)?.real !== terrain) {
    remembered.set(floor.recalled, {
      real: terrain,
      known: new Terrain(game, { ...floor, ...floor.recalled }),
    });
  }
  return remembered.get(floor.recalled)!.known;
}

export const knownItems = ({ floor, terrain }: World): FloorItem[] =>
  floor.items.filter((item) => !item.isUnseen && floor.seen[terrain.walls.cellAt(item)]);
