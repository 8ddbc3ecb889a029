import type { Point } from '../../grid/directions';
import { isMap, type DataMap } from '../../model/data';
import type { Body } from '../../physics/body';
import {
  content,
  count,
  creatureId,
  flag,
  immutable,
  inOrder,
  integer,
  list,
  nullable,
  number,
  oneOf,
  optional,
  record,
  table,
  text,
  timer,
  unkeyed,
  whole,
  type Codec,
  type TypeOf,
} from './codec';

export const coordinates = { x: count, y: count };
export const point: Codec<Point> = { ...record(coordinates), copy: undefined };

/** Numbers by a designer's names. */
export const tally = table(number);

/** Present or not, so that the usual case takes no room. */
export const mark = optional(oneOf(true));

export const itemFields = {
  ref: text,
  /** Missing until it has been used. */
  chargesUsed: optional(count),
  /** Its own, if its definition has any. They are missing only until they have been rolled. */
  stats: optional(tally),
  /** The hero knows its stats. */
  isKnown: mark,
};

const item = record(itemFields);

/** One copy of an item. It is replaced, and never changed in place. */
export type Item = Readonly<TypeOf<typeof item>>;

const activeStatus = record({
  ref: text,
  /** `null` until it is cured. */
  turnsLeft: nullable(whole),
  stacks: count,
});

export type ActiveStatus = TypeOf<typeof activeStatus>;

const body: Codec<Body> = record({
  x: integer(),
  y: integer(),
  vx: integer(),
  vy: integer(),
  facing: oneOf(1, -1),
  air: count,
  wish: count,
  isJumpHeld: flag,
});

export const creature = record({
  /** Unique within a game. */
  id: unkeyed(count),
  kind: oneOf('hero', 'monsters', 'npcs'),
  /** Its definition's id; empty for the game's own hero. */
  ref: text,
  ...coordinates,
  /** Hit points lost, so that a change to its definition carries over. */
  wounds: whole,
  /** Wounds that would have killed it when its most hit points fell, as on taking off a ring. */
  sparedWounds: optional(count),
  /** Speed saved up toward its next action. */
  energy: integer(),
  awake: flag,
  /** The indexes of the trades that it has made. */
  traded: immutable(inOrder(list(count), (a, b) => a - b)),
  /** The list is replaced at each change, so that a turn can tell which it began with. */
  statuses: list(activeStatus),
  /** The game's own stats, where play has changed them. */
  stats: tally,
  /** The turn on which each thing that it waits for is ready again. */
  readyAt: table(timer),
  /** In the order gained, equipment included. A worn copy is the first of its kind. */
  inventory: immutable(list<Item>(item)),
  /** The ids of the items that it wears, in the order put on. */
  equipped: immutable(list(text)),
  /** The key of the map object that placed it. */
  placement: nullable(text),
  /** The `override` of that object, once it has left the object's floor. */
  override: optional(content<DataMap>(isMap)),
  /** The side that it was summoned to, if that is not its own. */
  faction: nullable(text),
  home: point,
  /** How many corners of its path it has passed. */
  waypoint: count,
  /** Its exact place in a side view. It is made anew whenever it is not in the cell `x`, `y`. */
  body: optional({ ...body, copy: undefined }),
  /** Which way it is walking in a side view, and for how many more steps if it wanders. */
  pace: optional(record({ heading: integer(), steps: integer() })),
  /** It goes wherever the hero does, and fights in every battle. */
  isCompanion: mark,
  /** It is here for one battle only, and shares a cell with whoever brought it. */
  isGuest: mark,
  /** It lurks, but has given itself away by a blow. */
  isUnmasked: mark,
  /** Who summoned it, or whom it came with. */
  leader: optional(creatureId),
});

export type Creature = TypeOf<typeof creature>;

export const HERO_ID = 0;

export function newCreature(id: number, kind: Creature['kind'], ref: string, at: Point): Creature {
  const { x, y } = at;
  return {
    id,
    kind,
    ref,
    x,
    y,
    wounds: 0,
    energy: 0,
    awake: false,
    traded: [],
    statuses: [],
    stats: {},
    readyAt: {},
    inventory: [],
    equipped: [],
    placement: null,
    faction: null,
    home: { x, y },
    waypoint: 0,
  };
}
