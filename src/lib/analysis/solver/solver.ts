// One game on one seed, and all that the searches of it share. Each piece is made when it is first asked for.
import { openingsOf, step, type Action, type Game, type GameState } from '../../engine';
import { getOrInsert } from '../../model/memoize';
import { Guide } from './guide';
import { isCreature, type Model } from './model';
import { Relaxed } from './relaxed/relaxed';
import type { Relevance } from './plans/relevance';
import { StateSpace } from './states/state-space';
import { Traits } from './states/traits';

/** Actions, and the seed that they are played on. */
export interface Play {
  actions: Action[];
  seed: number;
}

/** A game that can begin in more ways than this is not searched exhaustively. */
const MOST_OPENINGS = 512;

/** In states: a game of this size may be searched whole, and one of that size surely cannot. */
export const SIZES = { small: 1e6, hopeless: 1e14 };

/** What a search gets that is unlikely to come to an end, in case it does. */
export const TOKEN_STATES = 2000;

function sizeOf({ model: { game }, floors }: Relaxed): number {
  if (game.content.movement === 'side') return Infinity;
  let size = 0;
  for (const [{ map }, { near }] of floors) {
    const walkers = map.objects
      .filter(isCreature)
      .filter((one) => game.baseStats({ kind: `${one.class}s`, ref: one.ref }, one).moves);
    size += near.count ** (1 + walkers.length);
  }
  return size;
}

export class Solver {
  readonly mortal: Game;
  readonly invulnerable: Game;
  readonly start: GameState;
  /** The relaxed game from the start, played to its end. */
  readonly whole: Relaxed;
  /** Roughly how many states the game has, by the cells that each walker could be on. */
  readonly size: number;
  private readonly guides = new Map<boolean, Guide>();
  private knownTraits: Traits | undefined;

  constructor(readonly model: Model) {
    this.mortal = model.game;
    this.invulnerable = model.game.with({ invulnerable: true });
    this.start = model.start(this.invulnerable);
    this.whole = new Relaxed(model, this.start, { isWhole: true });
    this.size = sizeOf(this.whole);
  }

  guide(isWide = false): Guide {
    return getOrInsert(this.guides, isWide, () => new Guide(this.model, this.whole, isWide));
  }

  get relevance(): Relevance {
    return this.guide().planner.space.relevance;
  }

  get traits(): Traits {
    return (this.knownTraits ??= new Traits(this.model));
  }

  /** Whether luck has a say before the hero's first action. */
  get hasLuckyStart(): boolean {
    const { seed, destination } = this.model;
    const [, second] = openingsOf(this.invulnerable, seed, destination);
    return second !== undefined;
  }

  spaceOf(game: Game, isOnSeed: boolean): StateSpace {
    return new StateSpace(this.model, game, this.traits, isOnSeed);
  }

  /** Every way in which the game can begin. Nothing if there are too many. */
  openingsOf(game: Game): GameState[] | undefined {
    const { seed, destination } = this.model;
    const openings: GameState[] = [];
    for (const opening of openingsOf(game, seed, destination))
      if (openings.push(opening) > MOST_OPENINGS) return undefined;
    return openings;
  }

  /** The state that it ends in. */
  replay(game: Game, { actions, seed }: Play): GameState {
    const state = this.model.start(game, seed);
    for (const action of actions) if (!this.model.isWon(state)) step(game, state, action);
    return state;
  }

  wins(game: Game, play: Play): boolean {
    return this.model.isWon(this.replay(game, play));
  }
}
