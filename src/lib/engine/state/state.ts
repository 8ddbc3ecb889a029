// A game in progress: plain data that names content by id and holds only what play changed.
// A field is one line of a schema here or in the files beside this one. Its type, its check on
// loading, its encoding, its copy in a fork and its part of the search key all follow from that.
import {
  count,
  creatureId,
  flag,
  immutable,
  list,
  nullable,
  number,
  oneOf,
  optional,
  record,
  text,
  timer,
  unkeyed,
  where,
  whole,
  type Codec,
  type TypeOf,
} from './codec';
import { creature, mark, tally } from './creature';
import { floor } from './floor';
import { modeStack } from './modes';
import { packed } from './packed';
import type { Tally } from './tally';

/** Raise it, and add a migration, with any change that an older state does not fit. */
export const STATE_FORMAT = 2;

/** A wait that is over is as none. */
const graceTurn: Codec<number | undefined> = {
  ...optional(timer),
  key: (turn = -1, { now }) => (turn >= now ? `${turn - now},` : ''),
};

export const gameState = record({
  format: unkeyed(oneOf(STATE_FORMAT)),
  seed: whole,
  outcome: oneOf('playing', 'won', 'dead'),
  /** `searchKey` adds it in a game whose future can depend on it. */
  turn: unkeyed(count),
  /** Floors entered so far, across levels. */
  depth: count,
  modes: modeStack,
  random: unkeyed(immutable(where(list(whole), (words) => words.length === 4))),
  nextId: unkeyed(count),
  hero: where(creature, ({ kind }) => kind === 'hero'),
  /** The disguised items that the hero has seen through. */
  identified: unkeyed(immutable(list(text))),
  xp: number,
  heroLevel: count,
  floor,
  /** Floors that can be come back to, as they were. One is copied before anything changes it. */
  left: { ...list(packed(floor, ({ layout }) => layout !== null)), copy: undefined },
  /** Flags and counters. A flag is a counter that is not 0. */
  story: tally,
  /** The character that the hero has just bumped into, and will squeeze past next. */
  greeted: nullable(creatureId),
  /** Encoded states to go back to: after a knockout, and on restarting the level. `searchKey` adds them. */
  checkpoint: unkeyed(nullable(text)),
  entrance: unkeyed(nullable(text)),
  /** The ids of the level-up choices made so far. */
  picks: optional(immutable(list(text))),
  /** The last turn on which no foe may open a battle. */
  safeUntil: graceTurn,
  /** When a rule last set the time of day, and to what. `searchKey` adds the hour. */
  daytime: unkeyed(optional(immutable(record({ turn: count, isNight: flag })))),
  /** Whether each move in a battle waits for `timed` or `untimed`. */
  isPaced: optional(flag),
  /** In a game that `openingsOf` began, how the luck of each `when` fell. In any other, the seed fixes that. */
  drawn: {
    ...optional(tally),
    key: (drawn = {}, context) => tally.key?.(drawn, context) ?? '',
  } as Codec<Tally | undefined>,
  /** Set by a tester. */
  isInvulnerable: mark,
});

export type GameState = TypeOf<typeof gameState>;
