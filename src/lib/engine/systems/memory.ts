// What the hero takes the floor to be like. A change to a cell out of sight is not known until it is seen.
import { DIRECTIONS, neighbor, type Point } from '../../grid/directions';
import { isSameList } from '../../model/memoize';
import type { World } from '../core/world';
import { coversOf, type Cover, type FloorItem, type FloorMemory } from '../state/floor';
import { Terrain } from './terrain';

/** A cell that was never seen holds no memory to be wrong, so it counts as up to date. */
export const isNoticed = (world: World, at: Point): boolean =>
  !world.floor.seen[world.terrain.walls.cellAt(at)] || world.isVisible(at);

const differing = (a: readonly string[], b: readonly string[]): string[] => [
  ...a.filter((key) => !b.includes(key)),
  ...b.filter((key) => !a.includes(key)),
];

const isSameSet = (a: readonly string[], b: readonly string[]): boolean =>
  isSameList(a, b) || differing(a, b).length === 0;

const looksAlike = (now: FloorMemory['covers'], then: FloorMemory['covers']): boolean =>
  now === then ||
  (now?.length === then?.length &&
    !!now?.every(
      ({ cell, ref }, index) => cell === then?.[index]?.cell && ref === then[index].ref,
    ));

function isUpToDate(now: FloorMemory, then: FloorMemory): boolean {
  if (!looksAlike(now.covers, then.covers)) return false;
  for (const cell in now.changed) if (now.changed[cell] !== then.changed[cell]) return false;
  return isSameSet(now.switched, then.switched) && isSameSet(now.absent, then.absent);
}

const isUnseen = (item: FloorItem): boolean => item.isUnseen === true;

/** Brings the hero's memory up to date with whatever is in sight. */
export function updateMemory(world: World): void {
  if (world.floor.items.some(isUnseen)) noticeItems(world);
  if (!isUpToDate(world.floor, world.floor.memory)) noticeChanges(world);
}

function noticeItems(world: World): void {
  const { floor } = world;
  const isFound = (item: FloorItem): boolean => isUnseen(item) && world.isVisible(item);
  if (floor.items.some(isFound))
    floor.items = floor.items.map((item) =>
      isFound(item) ? { ...item, isUnseen: undefined } : item,
    );
}

function noticedCovers(world: World): FloorMemory['covers'] {
  const { covers, memory } = world.floor;
  if (looksAlike(covers, memory.covers)) return memory.covers;
  const isSeen = ({ cell }: Cover): boolean => isNoticed(world, world.terrain.walls.pointOf(cell));
  return coversOf([
    ...(memory.covers ?? []).filter((cover) => !isSeen(cover)),
    ...(covers ?? []).filter(isSeen).map(({ cell, ref }) => ({ cell, ref })),
  ]);
}

function noticeChanges(world: World): void {
  const { floor, terrain } = world;
  const { memory } = floor;
  const caughtUp = (list: 'switched' | 'absent'): string[] => {
    const noticed = differing(floor[list], memory[list]).filter((key) => {
      const object = floor.moved[key] ?? world.objectWithKey(key);
      return !object || isNoticed(world, object);
    });
    return differing(memory[list], noticed);
  };
  const changed = { ...memory.changed };
  for (const [cell, ground] of Object.entries(floor.changed))
    if (isNoticed(world, terrain.walls.pointOf(Number(cell)))) changed[cell] = ground;
  const covers = noticedCovers(world);
  const next = {
    switched: caughtUp('switched'),
    absent: caughtUp('absent'),
    changed,
    ...(covers && { covers }),
  };
  if (!isUpToDate(next, memory)) floor.memory = next;
}

const knownTerrains = new WeakMap<FloorMemory, { real: Terrain; known: Terrain }>();

/** The same object for as long as nothing in it changes. */
export function knownTerrain({ game, floor, terrain }: World): Terrain {
  if (isUpToDate(floor, floor.memory)) return terrain;
  const cached = knownTerrains.get(floor.memory);
  if (cached?.real === terrain) return cached.known;
  const known = new Terrain(game, { ...floor, covers: undefined, ...floor.memory }, terrain);
  knownTerrains.set(floor.memory, { real: terrain, known });
  return known;
}

export const knownItems = ({ floor, terrain }: World): FloorItem[] =>
  floor.items.filter((item) => !item.isUnseen && floor.seen[terrain.walls.cellAt(item)]);

export function revealFloor(world: World): void {
  const { walls } = world.terrain;
  const { seen } = world.state.floor;
  for (const cell of walls.openCells()) {
    seen[cell] = 1;
    const around = DIRECTIONS.map((direction) => neighbor(walls.pointOf(cell), direction));
    for (const near of around) if (walls.contains(near.x, near.y)) seen[walls.cellAt(near)] = 1;
  }
  world.emit({ type: 'revealed' });
}
