// What a class of map object does in play. Every hook is optional, and a class is one file.
import type { Direction } from '../../grid/directions';
import type { Trigger } from '../../model/definitions/rules';
import { conditionList, rulesFor } from '../../model/definitions/rules';
import type { Fields, Values } from '../../model/fields';
import type { Footprint } from '../../model/footprint';
import type { MapObject, Placement } from '../../model/level-map';
import type { ObjectSpec } from '../../model/object-class';
import type { RuleContext } from './part';
import type { World } from './world';

interface ObjectHooks<O> {
  /** What it needs and may do, apart from its `when`, its `rules` and its `do`. */
  footprint?(object: O): Partial<Footprint>;

  // How it stands. Whatever changes one of these answers must call `world.reshape()`.

  isGone?(object: O, isSwitched: boolean): boolean;
  blocksSight?(object: O, isSwitched: boolean): boolean;
  /** For what is not always solid: whether it stops whoever has no key. */
  isBarrier?(object: O, isSwitched: boolean): boolean;
  /** Whether the hero cannot see it. */
  isHidden?(object: O, isSwitched: boolean): boolean;
  /** Whether a hero who travels by itself may walk over it. */
  isSafe?(object: O, isSwitched: boolean, flies: boolean): boolean;

  /** Whether a block may be pushed onto it. */
  bearsBlocks?(isSwitched: boolean): boolean;
  pressesPlates?: boolean;

  // What a search may count on.

  /** Whether the hero can go onto it or into it, stay and leave, with no change to the game. */
  isInert?(world: World, object: O): boolean;
  /** A step into it moves it one cell straight ahead, and nothing else ever moves it. */
  isPushed?: boolean;
  /** It adds its facts only while it, and all others that add the same, are held down. */
  heldDownBy?(object: O): 'blocks' | 'anyone';
  /** What its own footprint adds comes only the first time. */
  givesOnce?: boolean;
  /** Nobody but the hero sets it off by crossing it. */
  isForHero?: boolean;

  /** The hero steps into it, if it is solid, or uses it in a side view. Returns whether that took a turn. */
  interact?(world: World, object: O): boolean;
  /** The direction in which a step from its cells leaves the map. */
  leadsOff?(object: O): Direction;
  /** The hero takes that step. Returns whether it could. */
  stepOff?(world: World, object: O): boolean;
  /** Anyone comes onto its cells, or leaves them. */
  cross?(world: World, object: O, trigger: 'enter' | 'leave', context: RuleContext): void;
  /** The hero ends a move on it, or touches it in a side view. */
  arrive?(world: World, object: O): void;
  /** The hero comes onto it or up against the wall that it is in, and stays on this floor. */
  notice?(world: World, object: O): void;
  /** A turn ends with the hero on it. */
  turn?(world: World, object: O): void;
  /** After every action, for all of its class on the floor at once. */
  update?(world: World, objects: readonly O[]): void;
  /** Whether it wins the game, once all else has come to rest. */
  isWon?(world: World, object: O): boolean;

  // In a side view.

  /** What sets off `arrive`: its `cell`, its `sides` too, or at a map's edge the whole `column`. */
  trigger?(object: O): 'cell' | 'sides' | 'column' | undefined;
  /** Whether the talk key works it. */
  isUsable?(object: O, isSwitched: boolean): boolean;
  answersSwing?: boolean;
}

export type ObjectClassDefinition<O = MapObject> = ObjectSpec<O> & ObjectHooks<O>;

/** The field that makes an object come and go. */
export const when = { ...conditionList, help: 'It is there only while these hold.' } as const;

export const objectRules = (...triggers: Trigger[]): ReturnType<typeof rulesFor> =>
  rulesFor(triggers, 'These apply to whoever sets them off.');

type Instance<F extends Fields> = Placement & Values<F> & { class: string };

type Written<F extends Fields> = Omit<ObjectSpec<Instance<F>, F>, 'type' | 'noun'> &
  ObjectHooks<Instance<F>> & { noun?: string };

/** Types a class's hooks from its fields, then forgets them so that all fit in one list. */
export const defineObject = <const F extends Fields>(
  name: string,
  written: Written<F>,
): NamedClass => ({ type: 'record', name, noun: name, ...written }) as unknown as NamedClass;

export type NamedClass = ObjectClassDefinition & { name: string };
