// The way through a floor: to the stairs if they can be reached, and otherwise to the nearest key first.
import { own } from '../../model/data';
import { objectsOfClass, SOLID, type LevelMap, type MapObject } from '../../model/level-map';

export interface Walking {
  diagonals: boolean;
  /** By terrain id, whether a hero keeps off it. */
  shunned: Readonly<Record<string, boolean>>;
}

const [BARRIER, OBSTACLE, GOAL] = [1, 2, 4];

/** 1 for each solid cell. */
export function solidsOf({ rows, width, height }: LevelMap): Uint8Array {
  const solids = new Uint8Array(width * height);
  const code = SOLID.charCodeAt(0);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = rows[y]!;
    for (let x = 0; x < width; x++, cell++) if (row.charCodeAt(x) === code) solids[cell] = 1;
  }
  return solids;
}

/** The cells after `from` on a shortest way to a goal. Diagonals pass obstacles, but not two barriers. */
function wayToGoal(marks: Uint8Array, width: number, from: number, ways: number): number[] {
  const across = [0, 1, 0, -1, 1, 1, -1, -1];
  const down = [-width, 0, width, 0, -width, width, width, -width];
  const cameFrom = new Int32Array(marks.length);
  const queue = [from];
  cameFrom[from] = from;
  for (const cell of queue) {
    if (marks[cell]! & GOAL) {
      const way: number[] = [];
      for (let at = cell; at !== from; at = cameFrom[at]!) way.push(at);
      return way.reverse();
    }
    for (let i = 0; i < ways; i++) {
      const next = cell + across[i]! + down[i]!;
      if (cameFrom[next] || marks[next]! & (BARRIER | OBSTACLE)) continue;
      if (i >= 4 && marks[cell + across[i]!]! & marks[cell + down[i]!]! & BARRIER) continue;
      cameFrom[next] = cell;
      queue.push(next);
    }
  }
  return [];
}

/** Every cell of the walk, the start first. The floor's edge must be solid. */
export function routeOf(map: LevelMap, walking: Walking, solids = solidsOf(map)): number[] {
  const { width, objects } = map;
  const cellOf = ({ x, y }: MapObject): number => y * width + x;
  const marks = solids.slice();
  for (const [ref, cells] of Object.entries(map.terrain ?? {}))
    if (own(walking.shunned, ref)) for (const cell of cells) marks[cell]! |= OBSTACLE;
  for (const object of objects)
    if (object.class === 'chest' || object.class === 'lever') marks[cellOf(object)]! |= BARRIER;

  // What opens a door in some other way is not followed, so that door counts as open.
  const locks = objectsOfClass(map, 'door').flatMap((door) => {
    const key = door.key && objectsOfClass(map, 'item').find(({ ref }) => ref === door.key);
    return key ? { door: cellOf(door), key: cellOf(key) } : [];
  });
  for (const { door } of locks) marks[door]! |= BARRIER;
  const stairs = cellOf(objectsOfClass(map, 'stairs')[0]!);
  marks[stairs]! |= GOAL;

  const route = [cellOf(objectsOfClass(map, 'start')[0]!)];
  const walk = (): number[] => wayToGoal(marks, width, route.at(-1)!, walking.diagonals ? 8 : 4);
  while (route.at(-1) !== stairs) {
    let way = walk();
    if (way.length === 0) {
      const keys = locks.filter(({ door }) => marks[door]! & BARRIER).map(({ key }) => key);
      for (const key of keys) marks[key]! |= GOAL;
      way = walk();
      for (const key of keys) marks[key]! &= ~GOAL;
    }
    // A vault may put its stairs beyond ground that is better kept off.
    if (way.length === 0)
      return Object.keys(walking.shunned).length > 0
        ? routeOf(map, { ...walking, shunned: {} }, solids)
        : route;
    for (const cell of way) route.push(cell);
    for (const { door, key } of locks) if (key === route.at(-1)) marks[door]! &= ~BARRIER;
  }
  return route;
}
