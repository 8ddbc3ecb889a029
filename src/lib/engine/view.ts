// The one way in which other layers read a game.
import type { Point } from '../grid/directions';
import type { LevelMap } from '../model/level-map';
import type { Box } from '../physics/figure';
import type { TextKey } from '../text/english';
import type { Blanks } from '../text/phrasebook';
import { overrideOf } from './core/game';
import type { World } from './core/world';
import { actorOf, fightersOf, isWithHero } from './modes/battle/fighters';
import { hasGrace } from './modes/battle/opening';
import { moveOptions, targetsOfItem } from './modes/battle/orders';
import { canBeTimed } from './modes/battle/round';
import { currentCutscene } from './modes/cutscene/cutscene';
import { currentTalk } from './modes/dialogue/dialogue';
import { bodyOf, canTalkTo, figureFor, hitboxFor } from './modes/side/boxes';
import { boxOfItem, touchBoxOf } from './modes/side/touch';
import { arcOfSwing, withinTouch } from './modes/side/reaching';
import { solidsFor } from './modes/side/solids';
import { levelsAhead } from './search/key';
import type { Creature, Item } from './state/creature';
import type { Floor } from './state/floor';
import type { Battle } from './state/modes';
import type { GameState } from './state/state';
import { turnsUntilReady } from './systems/abilities';
import { aimOf, aimPreview, aimTargets } from './systems/aim-preview';
import { landingOf } from './systems/aiming';
import { canPay, limitOf, statOf } from './systems/amounts';
import { isNight, timeOfDay } from './systems/daylight';
import { lookOfItem } from './systems/disguises';
import { picksDue } from './systems/experience';
import { areFoes } from './systems/factions';
import { hitChanceOf, oddsFor, rangeFor } from './systems/forecast';
import { isInert, passagesOf } from './systems/passages';
import { freePoints, itemsOf } from './systems/inventory';
import { asKnown, bonusOf, chargesOf, formulaOfCopy, isWorn } from './systems/copies';
import { isStuck, itemActions, pickedCopy } from './systems/picking';
import {
  creaturesInSight,
  isKnown,
  isLurking,
  knowledgeOf,
  knownFixtures,
  knownLurkers,
  looksSwitched,
  sideOf,
} from './systems/knowledge';
import type { LiveWorld } from './systems/live-world';
import { knownItems, knownTerrain } from './systems/memory';
import { offersToHero, salesFor } from './systems/trades';
import { worded, valuesOfLines } from './systems/wording';

/** Each is the function that play itself uses, and changes nothing. */
const QUESTIONS = {
  statsOf: (world: World, creature: Creature) => world.statsOf(creature),
  hpOf: (world: World, creature: Creature) => world.hpOf(creature),
  isAsleep: (world: World, creature: Creature) => world.isAsleep(creature),
  creatureAt: (world: World, at: Point) => world.creatureAt(at),
  creatureWithId: (world: World, id: number | null | undefined) => world.creatureWithId(id),
  itemsAt: (world: World, at: Point) => world.itemsAt(at),
  attemptsOf: (world: World, { id }: Creature) => world.attempts?.get(id),
  overrideOf: (world: World, one: Creature) => overrideOf(one, world.objectWithKey(one.placement)),
  heroItems: ({ state }: World) => itemsOf(state.hero),
  statOf,
  rangeFor,
  oddsFor,
  hitChanceOf,
  limitOf,
  canPay,
  turnsUntilReady,
  freePoints,
  picksDue,
  offersToHero,
  salesFor,
  areFoes,
  canReturnTo: ({ game, floor }: World, level: string) =>
    levelsAhead(game).get(floor.level)?.has(level) ?? false,
  passagesOf,
  isInert,
  objectWithKey: (world: World, key: string | null) => world.objectWithKey(key),
  timeOfDay,
  isNight,
  currentTalk,
  currentCutscene,
  // Texts, with the formulas in their braces worked out.
  worded: (world: World, text: string, self: Creature = world.state.hero, other?: Creature) =>
    worded(world, text, { self, other }),
  say: (world: World, key: TextKey, blanks?: Blanks) =>
    world.game.say(key, blanks, valuesOfLines(world)),
  // What the hero knows.
  isVisible: (world: World, at: Point) => world.isVisible(at),
  lookOfItem: ({ game, state }: World, ref: string) => lookOfItem(game, state, ref),
  isKnown,
  isLurking,
  creaturesInSight,
  knownLurkers,
  knownFixtures,
  looksSwitched,
  knowledgeOf,
  sideOf,
  knownItems,
  knownTerrain,
  // The copies of items.
  itemActions,
  pickedCopy,
  isStuck,
  isWorn: ({ state }: World, copy: Item) => isWorn(state.hero, copy),
  /** Those that have stats of their own. */
  wornCopies: ({ state: { hero } }: World) =>
    hero.inventory.filter((copy) => copy.stats && isWorn(hero, copy)),
  nameOfCopy: (world: World, copy: Item) => world.known(copy).name,
  /** Its numbers as far as the hero can tell them. */
  appraise(world: World, given: Item) {
    const definition = world.game.item(given.ref);
    const copy = asKnown(definition, given);
    const scope = { self: world.state.hero, item: copy === given ? copy : undefined };
    return {
      isKnown: copy === given,
      bonus: bonusOf(definition, copy),
      charges: chargesOf(definition, copy),
      description: worded(world, definition.description, scope),
      formulaOf: (written: number | string) => formulaOfCopy(definition, copy, written),
    };
  },
  // Aiming.
  aimOf,
  aimTargets,
  aimPreview,
  landingOf,
  // Battles.
  actorOf,
  fightersOf,
  isWithHero,
  moveOptions,
  targetsOfItem,
  canBeTimed,
  // Side views.
  bodyOf,
  figureFor,
  hitboxFor,
  canTalkTo,
  withinTouch,
  touchBoxOf,
  boxOfItem: (_: World, cell: Point) => boxOfItem(cell),
  swingBoxOf: (_: World, hero: Box, facing: number) => arcOfSwing(hero, facing),
  solidsFor,
  hasGrace,
};

/** It stops at content, which nobody changes and which nests without end. */
type DeepReadonly<T> = T extends LevelMap | Uint8Array
  ? Readonly<T>
  : { readonly [K in keyof T]: K extends 'override' ? T[K] : DeepReadonly<T[K]> };

/** The parts of a state become read-only as they leave the engine. */
export type Outside<T> = T extends GameState | Floor | Creature | Battle
  ? DeepReadonly<T>
  : T extends readonly unknown[]
    ? { [K in keyof T]: Outside<T[K]> }
    : T;

type Asked<F> = F extends (world: World, ...rest: infer Rest extends unknown[]) => infer Answer
  ? (this: object, ...rest: Outside<Rest>) => Outside<Answer>
  : never;

type Questions = { readonly [K in keyof typeof QUESTIONS]: Asked<(typeof QUESTIONS)[K]> };

type Facts =
  'game' | 'state' | 'floor' | 'level' | 'isSideView' | 'terrain' | 'battle' | 'sightRange';

export type WorldView = { readonly [K in Facts]: Outside<World[K]> } & Questions;

/** Its questions are shared methods, since a search makes a view of every state. */
class View {
  readonly #world: World;
  readonly game;
  readonly state;
  readonly floor;
  readonly level;
  readonly isSideView;

  static {
    for (const [name, question] of Object.entries(QUESTIONS)) {
      const ask = question as (world: World, ...rest: unknown[]) => unknown;
      Object.assign(this.prototype, {
        [name](this: View, ...rest: unknown[]) {
          return ask(this.#world, ...rest);
        },
      });
    }
  }

  constructor(world: World) {
    this.#world = world;
    this.game = world.game;
    this.state = world.state;
    this.floor = world.floor;
    this.level = world.level;
    this.isSideView = world.isSideView;
  }

  get terrain(): World['terrain'] {
    return this.#world.terrain;
  }

  get battle(): World['battle'] {
    return this.#world.battle;
  }

  get sightRange(): number {
    return this.#world.sightRange;
  }
}

/** It follows the state through every step, until the hero comes to another floor. */
export const viewOn = (world: LiveWorld): WorldView =>
  (world.view ??= new View(world)) as WorldView;
