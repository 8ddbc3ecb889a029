// A part is one word of the rule vocabulary: a plain-data spec and the behavior that goes with it.
import type { Point } from '../../grid/directions';
import type { DataMap } from '../../model/data';
import { COUNT, TIME } from '../../model/definitions/common';
import { conditionList } from '../../model/definitions/rules';
import type { Family, Fields, PartSpec, Values } from '../../model/fields';
import type { Footprint } from '../../model/footprint';
import type { Luck } from '../../model/random';
import type { Creature, Item } from '../state/creature';
import type { Rule } from './queue';
import type { World } from './world';

/** The circumstances in which a part runs. */
export interface RuleContext {
  /** Whose rule it is, or who set off a rule of the ground or an object. */
  self: Creature;
  /** The other party: who was struck, struck back or talked to; for a behavior, the foe. */
  other?: Creature;
  /** Set where a rule answers another party, so that with none it has no target. */
  isReply?: boolean;
  /** In a rule that answers harm, the hit points that were just lost. */
  dealt?: number;
  /** The copy whose rule it is, or that is traded. One that `isWorn` is read as it is now. */
  item?: Item & { isWorn?: true };
  /** The cell that was aimed at. */
  aim?: Point;
  /** The cell that `self` has just come from. */
  from?: Point;
  /** Luck of its own, for a question that must get the same answer each time. */
  random?: Luck;
  /** What conditions want done if the rule does go ahead, such as starting a cooldown. */
  deferred?: (() => void)[];
}

/** Why a behavior did not apply. */
type Hindrance = 'noFoe' | 'outOfReach' | 'noPath' | 'noNeed' | 'luck';

/** Takes a creature's turn and returns true, or says why not. */
export type Behavior = (world: World, context: RuleContext) => true | Hindrance;
/** A behavior in a side view: the way to walk (-1, 0 or 1), or nothing if it does not apply. */
type Steering = (world: World, self: Creature) => number | undefined;
export type Condition = (world: World, context: RuleContext) => boolean;

export interface Effect {
  (world: World, context: RuleContext): void;
  /** Set if it only picks one of some lists of effects, so that a scene can play those one by one. */
  choice?: { lists: Effect[][]; pick(world: World, context: RuleContext): number };
}

export type PartUse = string | DataMap;

/** For a part that holds other parts, or must tell itself from others of its kind. */
export interface Compiler {
  /** The path of the definition that the part is written in. */
  owner: string;
  /** The same for this part in every play of the game, and for no other. */
  key: string;
  /** For one of several lists of parts, so that each has keys of its own. */
  at(step: string): Compiler;
  conditions(uses: readonly PartUse[]): Condition[];
  rule(effects: readonly PartUse[]): Rule;
}

/** Terrain and map objects address the hero: a monster that sets them off does not recite them, or leave by them. */
export const isOfGround = (owner: string): boolean => /^(terrain|levels)\./.test(owner);

/** Gives the footprint of the parts that another holds. */
export type Footprints = (family: Family, uses: readonly PartUse[]) => Footprint;

export interface Part<Run, Parameters = DataMap> {
  help: string;
  sentence: PartSpec['sentence'];
  fields: Fields;
  /** The field that a lone value fills, as in `{ heal: 2d4 }`. */
  shorthand?: string;
  /** Fields of which exactly one must be given. */
  alternatives?: PartSpec['alternatives'];
  /** All that it needs and may do. A test fails if it does anything else. */
  footprint(parameters: Parameters, inner: Footprints): Partial<Footprint>;
  /** Runs once for each use in the content, so that a turn parses nothing. */
  compile(parameters: Parameters, compiler: Compiler): Run;
  /** For a behavior that also means something in a side view. */
  steer?(parameters: Parameters): Steering;
}

/** A behavior with its conditions and its weight. */
export interface Tactic {
  use: PartUse;
  /** The status that forces it on the creature, if one does. */
  status: string | undefined;
  weight: number | undefined;
  /** The share of a turn that it takes, if not a whole one. */
  time: number | undefined;
  moves: boolean;
  conditions: Condition[];
  /** The same, as they are written. */
  if: readonly PartUse[];
  run: Behavior;
  /** Missing if it means nothing in a side view. */
  steer: Steering | undefined;
}

/** How trying a tactic went: done, hindered, or the index of the condition that did not hold. */
export interface Attempt {
  tactic: Tactic;
  result: true | Hindrance | number;
}

/** Every behavior has these too. */
const behaviorFields = {
  if: { ...conditionList, help: 'It applies only while these hold.' },
  weight: {
    ...COUNT,
    min: 1,
    help: 'Neighbors that have weights are tried in random order, by these odds.',
  },
  time: { ...TIME, help: 'How much of a turn it takes on the grid; else a whole one.' },
} as const;

/** Types a part's parameters from its fields, then forgets them so that all fit in one table. */
const definer =
  <Run>(shared: Fields = {}) =>
  <const F extends Fields>(part: { fields: F } & Part<Run, Values<F>>): Part<Run> =>
    ({ ...part, fields: { ...part.fields, ...shared } }) as unknown as Part<Run>;

export const defineBehavior = definer<Behavior>(behaviorFields);
export const defineCondition = definer<Condition>();
export const defineEffect = definer<Effect>();
