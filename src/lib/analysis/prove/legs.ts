// What walking in a kind of world has to offer whoever runs errands in it.
import type { Action } from '../../engine/core/actions';
import type { World } from '../../engine/core/world';
import type { Creature } from '../../engine/state/creature';
import type { Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import type { Region, Way } from './chart';
import type { Site } from './floors';

/** Yields actions, each of which must be played before the next is asked for. Returns whether it got there. */
export type Walk = Generator<Action, boolean>;

export interface Bearings {
  world(): World;
  site(): Site;
  /** Where the hero may go without setting off anything that is not meant. */
  home(): ReadonlySet<Region>;
}

export interface Legs {
  /** Takes one way of the chart, from wherever the hero is. */
  cross(way: Way): Walk;
  /** Goes to where an item on that cell can be picked up, or put down. */
  standOn(cells: readonly Point[]): Walk;
  /** Goes to where it can be traded with. */
  approach(creature: Creature): Walk;
  /** Talks to a character, or strikes or challenges a monster, once. */
  meet(creature: Creature): Walk;
  work(object: MapObject): Walk;
}

/** A walk is given up after it has been planned anew this often. */
export const MOST_TRIES = 400;
