// A game in progress: plain data that names content by id and holds only what play changed.
import type { Point } from '../grid/directions';
import type { LevelMap } from '../model/level-map';
import type { RandomState } from '../model/random';

export const STATE_FORMAT = 1;

export type Outcome = 'playing' | 'won' | 'dead';

/** What the player is doing now. The last of the stack takes the next action. */
export type Mode = { type: 'grid' };

export interface Creature extends Point {
  /** Unique within a game. */
  id: number;
  kind: 'hero' | 'monsters' | 'npcs';
  /** Its definition's id; empty for the hero. */
  ref: string;
  /** Hit points lost, so that a change to its definition carries over. */
  wounds: number;
  /** Speed saved up toward its next action. */
  energy: number;
  awake: boolean;
  /** The indexes of the trades that it has made. */
  traded: number[];
}

export interface Belongings {
  /** In the order gained, equipment included. */
  items: string[];
  equipped: string[];
}

export interface FloorItem extends Point {
  ref: string;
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
}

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
}

export const HERO_ID = 0;

export function newCreature(id: number, kind: Creature['kind'], ref: string, at: Point): Creature {
  return { id, kind, ref, x: at.x, y: at.y, wounds: 0, energy: 0, awake: false, traded: [] };
}
