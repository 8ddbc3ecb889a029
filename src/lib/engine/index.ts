// The engine's boundary. A game changes only through `step`, and is read through `viewOf`.
import type { Bundle, Choices } from '../model/bundle';
import type { Footprint } from '../model/footprint';
import type { Format } from '../model/format';
import type { MapObject } from '../model/level-map';
import { withOwnTypes } from '../model/own-types';
import type { Renamer } from '../model/renames';
import { resolve } from '../model/resolve';
import type { Action } from './core/actions';
import type { GameEvent, Witnessed } from './core/events';
import { footprintIn, type Ruled } from './core/footprints';
import { Game as GameOnLibrary, type GameOptions } from './core/game';
import type { Content } from './core/library';
import * as core from './core/step';
import { LIBRARY } from './library';
import * as blows from './search/blows';
import * as keys from './search/key';
import * as actions from './search/legal-actions';
import * as luck from './search/outcomes';
import * as reads from './search/reads';
import * as sandbox from './search/sandbox';
import type * as creatures from './state/creature';
import * as encoding from './state/encoding';
import * as redrawn from './state/fit/redrawn';
import * as renames from './state/fit/renames';
import type * as states from './state/state';
import * as blame from './systems/blame';
import { viewOn, type Outside, type WorldView } from './view';

export type { Destination } from './systems/travel';
export type { HeroBuild, TestCommand } from './systems/test-commands';
export type { Action, Content, GameEvent, Ruled, Witnessed, WorldView };
/** What the view answers to one of its questions. */
export type Answer<Question extends keyof WorldView> = WorldView[Question] extends (
  ...given: never[]
) => infer Result
  ? NonNullable<Result>
  : never;
export type GameState = Outside<states.GameState>;
export type Item = creatures.Item;
export type { ItemAction } from './core/actions';
export type { Sale } from './systems/trades';
export type Creature = Outside<creatures.Creature>;

/** The same function, for callers to whom a state is read-only. */
const outside = <Given extends unknown[], Result>(inside: (...given: Given) => Result) =>
  inside as unknown as (...given: Outside<Given>) => Outside<Result>;

// Content. Only here is the core given the library.

/** Every field of every kind, part and class of map object. */
export const FORMAT = LIBRARY.format;

/** The same, with the own types of a bundle or of its resolved content. */
export const formatOf = ({ types }: Pick<Bundle, 'types'>): Format => withOwnTypes(FORMAT, types);

export class Game extends GameOnLibrary {
  constructor(bundle: Bundle, options?: GameOptions) {
    super(LIBRARY, bundle, options);
  }
}

export const resolveContent = (
  bundle: Bundle,
  choices: Choices = {},
  format: Format = FORMAT,
): Content => resolve(bundle, choices, format) as unknown as Content;

/** What a rule, a line, a definition or a map object needs and may do. */
export const footprintOf = (thing: Ruled | MapObject): Footprint => footprintIn(LIBRARY, thing);

/** All that holds rules in a game, apart from its maps. */
export { growthIn, ruledIn } from './core/footprints';

// Play.

export const startGame = outside(core.startGame);
export const step = outside(core.step);

export const viewOf = (game: Game, state: GameState): WorldView =>
  viewOn(core.worldOf(game, state as states.GameState));

// Search.

export const legalActions = outside(actions.legalActions);
export const fork = outside(core.fork);
export const searchKey = outside(keys.searchKey);
export const outcomesOf = luck.outcomesOf as unknown as (
  game: Game,
  state: GameState,
  action: Action,
) => Iterable<{ state: GameState; events: GameEvent[]; chance: number }>;
export const openingsOf = luck.openingsOf as (
  ...given: Parameters<typeof luck.openingsOf>
) => Iterable<GameState>;

export const readsOfGame = reads.readsOfGame;
export const blowsOf = blows.blowsOf;

// Trying things out.

export const sandboxOf = outside(sandbox.sandboxOf);
export const sandboxFor = outside(sandbox.sandboxFor);
export const creaturesOnArrival = outside(core.creaturesOnArrival);
export const passagesOfMap = sandbox.passagesOfMap;
export const vitalsOf = outside(sandbox.vitalsOf);
export type { Matchup, SandboxSetup, Vitals } from './search/sandbox';

// Balance.

export { inertIn } from './core/inert';
export const trackBlame = outside(blame.trackBlame);
export type { Culprit } from './systems/blame';

// Saves.

export const encodeState = outside(encoding.encodeState);
export const decodeState = outside(encoding.decodeState);
export const fitState = outside(core.fitState);
export const outlinesOf = outside(redrawn.outlinesOf);
export { StateError } from './state/encoding';

export const renamedState = (saved: string, rename: Renamer): string =>
  renames.renamedState(FORMAT, saved, rename);
