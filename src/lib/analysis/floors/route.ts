// The way through a floor: to the stairs if they can be reached, and otherwise to the nearest key first.
import { own } from '../../model/data';
import { objectsOfClass, SOLID, type LevelMap, type MapObject } from '../../model/level-map';

export interface Walking {
  diagonals: boolean;
  /** By terrain id, whether a hero keeps off it. */
  shunned: Readonly<Record<string, boolean>>;
}

const [BARRIER, OBSTACLE, STAIRS, KEY, SEEN] = [1, 2, 4, 8, 16];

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

/** Gives a search for the cells after `from` on a shortest way to the stairs, or else to a key. */
function searcher(ground: Uint8Array, width: number, diagonals: boolean) {
  const marks = new Uint8Array(ground.length);
  const [queue, cameFrom] = [new Int32Array(ground.length), new Int32Array(ground.length)];
  let tail = 0;
  function step(from: number, to: number): void {
    if (marks[to]! & (BARRIER | OBSTACLE | SEEN)) return;
    marks[to]! |= SEEN;
    cameFrom[to] = from;
    queue[tail++] = to;
  }
  return (from: number): number[] => {
    marks.set(ground);
    tail = 0;
    step(from, from);
    let goal = from;
    for (let head = 0; head < tail && !(marks[goal]! & STAIRS); head++) {
      const cell = queue[head]!;
      if (marks[cell]! & (goal === from ? STAIRS | KEY : STAIRS)) goal = cell;
      step(cell, cell - width);
      step(cell, cell + 1);
      step(cell, cell + width);
      step(cell, cell - 1);
      // A diagonal passes obstacles, but not two barriers.
      for (let row = cell - width; diagonals && row <= cell + width; row += 2 * width) {
        const beside = marks[row]! & BARRIER;
        if (!(beside & marks[cell + 1]!)) step(cell, row + 1);
        if (!(beside & marks[cell - 1]!)) step(cell, row - 1);
      }
    }
    const way: number[] = [];
    for (let cell = goal; cell !== from; cell = cameFrom[cell]!) way.push(cell);
    return way.reverse();
  };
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
  for (const { door, key } of locks) {
    marks[door]! |= BARRIER;
    marks[key]! |= KEY;
  }
  const stairs = cellOf(objectsOfClass(map, 'stairs')[0]!);
  marks[stairs]! |= STAIRS;

  const route = [cellOf(objectsOfClass(map, 'start')[0]!)];
  const search = searcher(marks, width, walking.diagonals);
  while (route.at(-1) !== stairs) {
    const way = search(route.at(-1)!);
    // A vault may put its stairs beyond ground that is better kept off.
    if (way.length === 0)
      return Object.keys(walking.shunned).length > 0
        ? routeOf(map, { ...walking, shunned: {} }, solids)
        : route;
    for (const cell of way) route.push(cell);
    marks[route.at(-1)!]! &= ~KEY;
    for (const { door, key } of locks) if (key === route.at(-1)) marks[door]! &= ~BARRIER;
  }
  return route;
}
