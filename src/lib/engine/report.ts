import type { Action } from './actions';
import { hashState } from './encoding';
import type { Game } from './game';
import { narrate } from './narrate';
import { startGame, step, worldOf } from './play';
import type { GameState, Outcome } from './state';

export interface RunReport {
  outcome: Outcome;
  turn: number;
  level: string;
  depth: number;
  hero: {
    x: number;
    y: number;
    hp: number;
    maxHp: number;
    xp: number;
    level: number;
    items: string[];
    equipped: string[];
  };
  monsters: { ref: string; x: number; y: number; hp: number }[];
  log: string[];
  hash: string;
}

export function reportOn(game: Game, state: GameState, log: string[]): RunReport {
  const world = worldOf(game, state);
  const { outcome, turn, depth, hero, floor } = state;
  return {
    outcome,
    turn,
    level: floor.level,
    depth,
    hero: {
      x: hero.x,
      y: hero.y,
      hp: world.hpOf(hero),
      maxHp: world.statsOf(hero).hp,
      xp: state.xp,
      level: state.heroLevel,
      ...state.belongings,
    },
    monsters: floor.creatures
      .filter((creature) => creature.kind === 'monsters')
      .map((monster) => ({
        ref: monster.ref,
        x: monster.x,
        y: monster.y,
        hp: world.hpOf(monster),
      })),
    log,
    hash: hashState(state),
  };
}

/** Plays a list of actions from the start, with no screen. */
export function runGame(game: Game, seed: number, actions: readonly Action[]): RunReport {
  const state = startGame(game, seed);
  const lines = actions.flatMap((action) => narrate(game, step(game, state, action)));
  const log = lines.map((line) => line.text);
  return reportOn(game, state, log);
}
