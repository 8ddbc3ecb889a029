// What the prover is asked, and what it answers. Plain data, so that a worker can pass it on.
import type { Bundle, Choices } from '../../model/bundle';
import type { Cause } from './cause';
import type { Whereabouts } from './floors';

export interface Step {
  /** In a few words. */
  title: string;
  text: string;
  place: Whereabouts;
  /** The cells walked to do it. */
  trail: Required<Whereabouts>[];
  /** How many of the actions have been played by its end. */
  actions: number;
  /** The earlier steps that give what it needs, counted from 0. */
  after: number[];
}

export interface DeadEnd extends Cause {
  steps: Step[];
  /** They lead there, for a hero who loses no hit points. */
  actions: string;
}

export interface Proof {
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** It has no end by design, and so no win. */
  isEndless: boolean;
  /** Why it cannot be won, or why that is not known. */
  cause?: Cause;
  steps: Step[];
  /** They have been played to a win, by a hero who loses no hit points. */
  actions: string;
  deadEnds: DeadEnd[];
  /** Why there may be dead ends that are not listed, if there may. */
  doubt?: Cause;
  unreachable: Cause[];
}

export interface Question {
  bundle: Bundle;
  choices?: Choices;
  seed?: number;
  /** In regions surveyed. */
  budget?: number;
}
