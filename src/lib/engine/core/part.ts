// A part is one word of the rule vocabulary: a plain-data spec and the behavior that goes with it.
import type { Point } from '../../grid/directions';
import type { DataMap } from '../../model/data';
import { COUNT } from '../../model/definitions/common';
import { conditionList } from '../../model/definitions/rules';
import type { Fields, Values } from '../../model/fields';
import type { Random } from '../../model/random';
import type { Creature } from '../state/creature';
import type { Rule } from './queue';
import type { World } from './world';

/** What a part can depend on or change, for reasoning about a game without playing it. */
export type Aspect =
  | 'luck'
  | 'time'
  | 'position'
  | 'hp'
  | 'knowledge'
  | 'items'
  | 'statuses'
  | 'stats'
  | 'story'
  | 'creatures'
  | 'passage'
  | 'victory';

export interface PartSpec<F extends Fields = Fields> {
  help: string;
  /** How it reads in a rule, with its fields in {braces}. A [bracketed] stretch goes if they are unset. */
  sentence: string;
  fields: F;
  /** The field that a lone value fills, as in `{ heal: 2d4 }`. */
  shorthand?: string;
  reads?: readonly Aspect[];
  gains?: readonly Aspect[];
  loses?: readonly Aspect[];
}

/** The circumstances in which a part runs. */
export interface RuleContext {
  /** Whose rule it is, or who set off a rule of the ground or an object. */
  self: Creature;
  /** The other party: who was struck, struck back or talked to; for a behavior, the foe. */
  other?: Creature;
  /** Set where a rule answers another party, so that with none it has no target. */
  isReply?: boolean;
  /** The cell that was aimed at. */
  aim?: Point;
  /** The cell that `self` has just come from. */
  from?: Point;
  /** Luck of its own, for a question that must get the same answer each time. */
  random?: Random;
  /** What conditions want done if the rule does go ahead, such as starting a cooldown. */
  promises?: (() => void)[];
}

/** Why a behavior did not apply. */
export type Hindrance = 'noFoe' | 'outOfReach' | 'noWay' | 'noNeed' | 'luck';

/** Takes a creature's turn and returns true, or says why not. */
export type Behavior = (world: World, context: RuleContext) => true | Hindrance;
/** A behavior in a side view: the way to walk (-1, 0 or 1), or nothing if it does not apply. */
export type Steering = (world: World, self: Creature) => number | undefined;
export type Condition = (world: World, context: RuleContext) => boolean;
export type Effect = (world: World, context: RuleContext) => void;

export type PartUse = string | DataMap;

/** For a part that holds other parts, or must tell itself from others of its kind. */
export interface Compiler {
  /** The path of the definition that the part is written in. */
  owner: string;
  /** The same for this part in every play of the game, and for no other. */
  key: string;
  conditions(uses: readonly PartUse[]): Condition[];
  rule(effects: readonly PartUse[]): Rule;
}

export interface Part<Run, Parameters = DataMap> extends PartSpec {
  /** Runs once for each use in the content, so that a turn parses nothing. */
  compile(parameters: Parameters, compiler: Compiler): Run;
  /** For a behavior that also means something in a side view. */
  steer?(parameters: Parameters): Steering;
}

/** Every behavior has these too. */
const behaviorFields = {
  if: { ...conditionList, help: 'It applies only while these hold.' },
  weight: {
    ...COUNT,
    min: 1,
    help: 'Neighbors that have weights are tried in random order, by these odds.',
  },
} as const;

/** Types a part's parameters from its fields, then forgets them so that all fit in one table. */
const definer =
  <Run>(shared: Fields = {}) =>
  <const F extends Fields>(part: PartSpec<F> & Part<Run, Values<F>>): Part<Run> =>
    ({ ...part, fields: { ...part.fields, ...shared } }) as unknown as Part<Run>;

export const defineBehavior = definer<Behavior>(behaviorFields);
export const defineCondition = definer<Condition>();
export const defineEffect = definer<Effect>();
