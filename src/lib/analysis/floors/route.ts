// The way through a floor: to the stairs if they can be reached, and otherwise to the nearest key first.
import { FORMAT } from '../../engine';
import { lacks, SEEN } from '../../grid/flood';
import { scratchList } from '../../grid/scratch';
import { own } from '../../model/data';
import { classIn } from '../../model/format';
import { objectsOfClass, SOLID, type LevelMap, type MapObject } from '../../model/level-map';

export interface Walking {
  diagonals: boolean;
  /** By terrain id, whether a hero keeps off it. */
  shunned: Readonly<Record<string, boolean>>;
}

const BARRIER = 1;
const OBSTACLE = 2;
const STAIRS = 4;
const KEY = 8;

/** 1 for each solid cell. */
export function solidsOf({ rows, width, height }: LevelMap): Uint8Array {
  const solids = new Uint8Array(width * height);
  const code = SOLID.charCodeAt(0);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = rows[y]!;
    for (let x = 0; x < width; x++, cell++) solids[cell] = lacks(row.charCodeAt(x) ^ code, 0xffff);
  }
  return solids;
}

const isNew = (marks: number): number => lacks(marks, BARRIER | OBSTACLE | SEEN);

const queueList = scratchList(Int32Array);
const originList = scratchList(Int32Array);
const markList = scratchList(Uint8Array);

/** The cells after `from` on a shortest way to the stairs, or else to the nearest key. */
function search(ground: Uint8Array, width: number, diagonals: boolean, from: number): number[] {
  const marks = markList(ground.length);
  marks.set(ground);
  const queue = queueList(marks.length);
  // For each place in the queue, the place that it was reached from.
  const cameFrom = originList(marks.length);
  const steps = Int32Array.of(-width, 1, width, -1, 1 - width, -1 - width, width + 1, width - 1);
  marks[(queue[0] = from)]! |= SEEN;
  let goal = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head]!;
    if (marks[cell]! & (goal === 0 ? STAIRS | KEY : STAIRS)) goal = head;
    if (marks[cell]! & STAIRS) break;
    const north = marks[cell - width]!;
    const east = marks[cell + 1]!;
    const south = marks[cell + width]!;
    const west = marks[cell - 1]!;
    // A bit for each of `steps` that leads somewhere new.
    let directions = isNew(north) | (isNew(east) << 1) | (isNew(south) << 2) | (isNew(west) << 3);
    // A diagonal passes obstacles, but not two barriers.
    if (diagonals)
      directions |=
        (isNew(marks[cell - width + 1]! | (north & east & BARRIER)) << 4) |
        (isNew(marks[cell - width - 1]! | (north & west & BARRIER)) << 5) |
        (isNew(marks[cell + width + 1]! | (south & east & BARRIER)) << 6) |
        (isNew(marks[cell + width - 1]! | (south & west & BARRIER)) << 7);
    for (; directions !== 0; directions &= directions - 1) {
      const next = cell + steps[31 - Math.clz32(directions & -directions)]!;
      marks[next]! |= SEEN;
      cameFrom[tail] = head;
      queue[tail++] = next;
    }
  }
  const path: number[] = [];
  for (let at = goal; at > 0; at = cameFrom[at]!) path.push(queue[at]!);
  return path.reverse();
}

/** Every cell of the walk, the start first. The floor's edge must be solid. */
export function routeOf(map: LevelMap, walking: Walking, solids = solidsOf(map)): number[] {
  const { width, objects } = map;
  const cellOf = ({ x, y }: MapObject): number => y * width + x;
  const marks = solids.slice();
  for (const [ref, cells] of Object.entries(map.terrain ?? {}))
    if (own(walking.shunned, ref)) for (const cell of cells) marks[cell]! |= OBSTACLE;
  for (const object of objects) {
    const { isSolid, givesWay } = classIn(FORMAT, object.class);
    if (isSolid && !givesWay) marks[cellOf(object)]! |= BARRIER;
  }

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
  while (route.at(-1) !== stairs) {
    const path = search(marks, width, walking.diagonals, route.at(-1)!);
    // A vault may put its stairs beyond ground that is better kept off.
    if (path.length === 0)
      return Object.keys(walking.shunned).length > 0
        ? routeOf(map, { ...walking, shunned: {} }, solids)
        : route;
    for (const cell of path) route.push(cell);
    marks[route.at(-1)!]! &= ~KEY;
    for (const { door, key } of locks) if (key === route.at(-1)) marks[door]! &= ~BARRIER;
  }
  return route;
}
