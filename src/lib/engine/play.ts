// The engine's front door. Players, the command line and bots all drive a game through it.
import { Random } from '../model/random';
import type { Action } from './actions';
import type { GameEvent } from './events';
import type { Game } from './game';
import { newFloor, placeHero, type Destination } from './grid/travel';
import { takeGridTurn } from './grid/turn';
import { World } from './grid/world';
import { HERO_ID, newCreature, STATE_FORMAT, type GameState } from './state';

const worlds = new WeakMap<GameState, World>();

/** For asking about a state: stats, sight and who stands where. Change a state only by `step`. */
export function worldOf(game: Game, state: GameState): World {
  let world = worlds.get(state);
  if (world?.game !== game || world.floor !== state.floor) {
    world = new World(game, state, new Random(state.random));
    world.look();
    worlds.set(state, world);
  }
  return world;
}

/** The last listed item of each slot; what has no slot cannot be worn. */
export function wearable(game: Game, items: readonly string[]): string[] {
  const bySlot = new Map(items.map((item) => [game.content.items[item]!.slot, item]));
  bySlot.delete(undefined);
  return [...bySlot.values()];
}

/** Starts at the start of the first level, unless `from` says otherwise. */
export function startGame(game: Game, seed: number, from?: Destination): GameState {
  const { hero, levels } = game.content;
  const destination = from ?? { level: levels[0]!.id };
  const counters = { seed, depth: 0, nextId: HERO_ID + 1 };
  const floor = newFloor(game, counters, destination);
  const state: GameState = {
    format: STATE_FORMAT,
    ...counters,
    outcome: 'playing',
    turn: 0,
    modes: [{ type: 'grid' }],
    random: Random.stream(seed, 'play').state,
    hero: newCreature(HERO_ID, 'hero', '', { x: 0, y: 0 }),
    belongings: { items: [...hero.wears, ...hero.items], equipped: wearable(game, hero.wears) },
    xp: hero.xp,
    heroLevel: hero.level,
    floor,
    left: [],
  };
  placeHero(game, state, destination.at);
  worldOf(game, state);
  return state;
}

const MODES = { grid: takeGridTurn };

/** Changes `state` in place, and returns what happened. Once the game is over, nothing does. */
export function step(game: Game, state: GameState, action: Action): GameEvent[] {
  if (state.outcome !== 'playing') return [];
  const world = worldOf(game, state);
  world.events = [];
  MODES[state.modes.at(-1)!.type](world, action);
  state.random = world.random.state;
  worldOf(game, state).look();
  return world.events;
}
