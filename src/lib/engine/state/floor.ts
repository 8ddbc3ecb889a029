import { isMap } from '../../model/data';
import type { LevelMap } from '../../model/level-map';
import {
  bits,
  byText,
  content,
  count,
  immutable,
  inOrder,
  list,
  nullable,
  optional,
  record,
} from './codec';
import { table, text, unkeyed, timer, type Codec, type TypeOf } from './codec';
import { coordinates, creature, itemFields, mark, point } from './creature';

const layoutFields = record({
  width: count,
  height: count,
  rows: list(text),
  objects: list(record({ ...coordinates, id: count, class: text })),
  terrain: optional(table(list(count))),
  platforms: optional(list(count)),
  scenery: optional(content(isMap)),
  dressing: optional(content(isMap)),
});

function isLayout(json: unknown): boolean {
  const { width, height, rows, objects } = layoutFields.read(json);
  return (
    rows.length === height &&
    rows.every((row) => row.length === width) &&
    objects.every(({ x, y }) => x < width && y < height)
  );
}

const floorItem = record({
  ...itemFields,
  ...coordinates,
  /** It came to a known cell while the hero was not looking. */
  isUnseen: unkeyed(mark),
});

export type FloorItem = Readonly<TypeOf<typeof floorItem>>;

/** Their order counts only within one cell. */
const floorItems = inOrder(list<FloorItem>(floorItem), (a, b) => a.y - b.y || a.x - b.x);

/** Their order is of no account. */
const objectKeys = immutable(inOrder(list(text), byText));

const cover = record({
  cell: count,
  ref: text,
  /** Missing until its first turn rolls it, and for terrain that lasts for good. */
  turnsLeft: optional(count),
});

/** Living terrain on one cell. It lies over the ground, and counts in its place. */
export type Cover = Readonly<TypeOf<typeof cover>>;

/** What a floor has come to, and so what the hero can remember wrongly. */
const changes = {
  /** By key, the objects that are open, pulled, pressed down or sprung. */
  switched: objectKeys,
  /** The fixtures whose `when` does not hold. */
  absent: objectKeys,
  /** By cell, what rules have made of it: `SOLID`, `OPEN` or a terrain's id. */
  changed: immutable(table(text)),
  /** In the order of their cells, and missing while there are none. A table by cell is slower on a larger floor. */
  covers: optional(immutable(list<Cover>(cover))),
};

/** Unlike a creature's, a wait that is over still counts: the thing has yet to appear. */
const dueTurn: Codec<number> = { ...timer, key: (turn, { now }) => `${Math.max(0, turn - now)},` };

export const floor = record({
  level: text,
  /** Counted within the level, from 1. */
  number: count,
  /** How many floors the hero had entered on first coming here, this one included. */
  depth: count,
  /**
   * A generated floor's walls and fixtures, kept so that a changed generator cannot move them.
   * Within one game they follow from the seed, the level and the number.
   */
  layout: unkeyed(nullable(content<LevelMap>(isLayout))),
  /** In the order that they act. */
  creatures: list(creature),
  items: immutable(floorItems),
  /** 1 for each cell that the hero knows. */
  seen: bits,
  ...changes,
  /** By key, the creatures and items that are still to appear, each with the first turn it may. */
  pending: table(dueTurn),
  /** By key, the blocks that have been pushed. `searchKey` adds where blocks are, whichever they are. */
  moved: unkeyed(immutable(table(point))),
  /** The changes as the hero last saw them. */
  memory: unkeyed(immutable(record(changes))),
});

export type Floor = TypeOf<typeof floor>;

export type FloorMemory = Floor['memory'];

/** As a floor holds them, so that equal floors have equal lists. */
export const coversOf = (covers: readonly Cover[]): Floor['covers'] =>
  covers.length > 0 ? covers.toSorted((a, b) => a.cell - b.cell) : undefined;

export const copyFloor = (original: Floor): Floor => floor.copy?.(original) ?? original;
