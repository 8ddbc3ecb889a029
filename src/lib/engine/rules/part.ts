// A part is one word of the rule vocabulary: a plain-data spec and the behavior that goes with it.
import type { DataMap } from '../../model/data';
import type { Fields, Values } from '../../model/fields';
import type { World } from '../grid/world';
import type { Creature } from '../state';

/** What a part can depend on or change, for reasoning about a game without playing it. */
export type Aspect = 'luck' | 'position' | 'hp' | 'knowledge';

export interface PartSpec<F extends Fields = Fields> {
  help: string;
  /** How it reads in a rule, with its fields in {braces}. */
  sentence: string;
  fields: F;
  /** The field that a lone value fills, as in `{ heal: 2d4 }`. */
  shorthand?: string;
  reads?: readonly Aspect[];
  gains?: readonly Aspect[];
  loses?: readonly Aspect[];
}

/** Whose rule is running, and the other party to its trigger, if there is one. */
export interface Scene {
  self: Creature;
  other?: Creature;
}

/** Takes a creature's turn, or returns false if it does not apply. */
export type Behavior = (world: World, self: Creature) => boolean;
export type Condition = (world: World, scene: Scene) => boolean;
export type Effect = (world: World, scene: Scene) => void;

export interface Part<Run, Parameters = DataMap> extends PartSpec {
  /** Runs once for each use in the content, so that a turn parses nothing. */
  compile(parameters: Parameters): Run;
}

/** Types a part's parameters from its fields, then forgets them so that all fit in one table. */
const definer =
  <Run>() =>
  <const F extends Fields>(part: PartSpec<F> & Part<Run, Values<F>>): Part<Run> =>
    part as unknown as Part<Run>;

export const defineBehavior = definer<Behavior>();
export const defineCondition = definer<Condition>();
export const defineEffect = definer<Effect>();
