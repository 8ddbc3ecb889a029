// A game in progress: plain data that names content by id and holds only what play changed.
import type { Point } from '../../grid/directions';
import type { DataMap } from '../../model/data';
import type { LevelMap } from '../../model/level-map';
import type { RandomState } from '../../model/random';
import type { Beat } from '../core/events';
import type { Body } from '../modes/side/body';
import type { Tally } from './tally';

export const STATE_FORMAT = 1;

export type Outcome = 'playing' | 'won' | 'dead';

/** What the player is doing now. The last of the stack takes the next action. */
export type Mode = { type: 'grid' } | SideMode | DialogueMode | Battle | CutsceneMode;

/** The hero's hold on a side-view world. */
export interface SideMode {
  type: 'side';
  /** Steps into the present turn, which is one second. */
  steps: number;
  /** Steps left of a swing. */
  swing: number;
  /** The keys of the objects that the hero overlaps, each of which has been set off already. */
  touching: string[];
  /** The ids of the foes that the hero came at from below, and passes through. */
  beneath: number[];
  /** Where a fall into a pit ends. */
  safe: Point;
  /** The cell that the hero put something down on, and has not left since. */
  droppedAt: Point | null;
}

/** A move that has been chosen, and has not landed. */
export interface Blow {
  /** Empty for a plain attack. */
  move: string;
  targets: number[];
  /** What good timing adds to its damage. */
  edge: number;
}

/** Creatures are named by id, and stay on their floor. */
export interface Battle {
  type: 'battle';
  fighters: number[];
  /** The monsters for which the stage has no room yet, by their definitions' ids. */
  reserves?: string[];
  /** Those still to act in this round. It is the first one's turn. */
  queue: number[];
  defending: number[];
  blow: Blow | null;
  canFlee: boolean;
  /** What the beaten foes are worth, if the battle is won. */
  spoils: { xp: number[]; rewards: Tally };
}

/** A scene that is being played. */
export interface CutsceneMode {
  type: 'scene';
  scene: string;
  /** The index of its next effect. */
  next: number;
  /** The ids of the parties to the rule that started it. */
  self: number;
  other: number | null;
  /** What it is showing, while it waits for `next`. */
  beat: Beat | null;
  isDark: boolean;
}

export interface DialogueMode {
  type: 'dialogue';
  /** The id of the creature that is talked to. */
  speaker: number;
  /** The index of its line that waits for an answer. */
  line: number;
}

export interface ActiveStatus {
  ref: string;
  /** `null` until it is cured. */
  turnsLeft: number | null;
  stacks: number;
}

export interface Creature extends Point {
  /** Unique within a game. */
  id: number;
  kind: 'hero' | 'monsters' | 'npcs';
  /** Its definition's id; empty for the game's own hero. */
  ref: string;
  /** Hit points lost, so that a change to its definition carries over. */
  wounds: number;
  /** Wounds that would have killed it when its most hit points fell, as on taking off a ring. */
  sparedWounds?: number;
  /** Speed saved up toward its next action. */
  energy: number;
  awake: boolean;
  /** The indexes of the trades that it has made. */
  traded: number[];
  /** Replaced and never changed in place, so that a turn can tell which it began with. */
  statuses: ActiveStatus[];
  /** The game's own stats, where play has changed them. */
  stats: Tally;
  /** The turn on which each thing that it waits for is ready again. */
  readyAt: Tally;
  /** What it has stolen or been given. The hero's are in `belongings`. */
  carried: string[];
  /** The key of the map object that placed it. */
  placement: string | null;
  /** The `override` of that object, once it has left the object's floor. */
  override?: DataMap;
  /** The side that it was summoned to, if that is not its own. */
  faction: string | null;
  home: Point;
  /** How many corners of its path it has passed. */
  waypoint: number;
  /** Its exact place in a side view. It is made anew whenever it is not in the cell `x`, `y`. */
  body?: Body;
  /** Which way it is walking in a side view, and for how many more steps if it wanders. */
  pace?: { heading: number; steps: number };
  /** It goes wherever the hero does, and fights in every battle. */
  isCompanion?: true;
  /** It is here for one battle only, and shares a cell with whoever brought it. */
  isGuest?: true;
}

export interface Belongings {
  /** In the order gained, equipment included. */
  items: string[];
  equipped: string[];
  /** Charges used from the one of each item that is in hand. */
  spent: Tally;
  /** The disguised items that the hero has seen through. */
  identified: string[];
}

export interface FloorItem extends Point {
  ref: string;
  /** It came to a known cell while the hero was not looking. */
  isUnseen?: true;
}

export interface Floor {
  level: string;
  /** Counted within the level, from 1. */
  number: number;
  /** How many floors the hero had entered on first coming here, this one included. */
  depth: number;
  /** A generated floor's walls and fixtures, kept so that a changed generator cannot move them. */
  layout: LevelMap | null;
  /** In the order that they act. */
  creatures: Creature[];
  items: FloorItem[];
  /** 1 for each cell that the hero knows. */
  seen: Uint8Array;
  /** By key, the objects that are open, pulled, pressed down or sprung. */
  switched: string[];
  /** The fixtures whose `when` does not hold. */
  absent: string[];
  /** By key, the creatures and items that are still to appear, each with the first turn it may. */
  pending: Tally;
  /** By key, the blocks that have been pushed. */
  moved: Record<string, Point>;
  /** By cell, what rules have made of it: `SOLID`, `OPEN` or a terrain's id. */
  changed: Record<string, string>;
  /** The above as the hero last saw them. Replaced, and never changed in place. */
  recalled: FloorMemory;
}

export type FloorMemory = Pick<Floor, 'switched' | 'absent' | 'changed'>;

export interface GameState {
  format: typeof STATE_FORMAT;
  seed: number;
  outcome: Outcome;
  turn: number;
  /** Floors entered so far, across levels. */
  depth: number;
  modes: Mode[];
  random: RandomState;
  nextId: number;
  hero: Creature;
  belongings: Belongings;
  xp: number;
  heroLevel: number;
  floor: Floor;
  /** Floors left by an exit, as they were. */
  left: Floor[];
  /** Flags and counters. A flag is a counter that is not 0. */
  story: Tally;
  /** The character that the hero has just bumped into, and will squeeze past next. */
  greeted: number | null;
  /** Encoded states to go back to: after a knockout, and on restarting the level. */
  checkpoint: string | null;
  entrance: string | null;
  /** The ids of the level-up choices made so far. */
  picks?: string[];
  /** The last turn on which no foe may open a battle. */
  safeUntil?: number;
  /** When a rule last set the time of day, and to what. */
  daytime?: { turn: number; isNight: boolean };
  /** Whether each move in a battle waits for `timed` or `untimed`. */
  isPaced?: boolean;
  /** Set by a tester. */
  isInvulnerable?: true;
}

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
    carried: [],
    placement: null,
    faction: null,
    home: { x, y },
    waypoint: 0,
  };
}
