// Whether a hero who cannot die can beat a monster. It is tried out, in the real game.
import {
  sandboxFor,
  viewOf,
  type Creature,
  type Game,
  type GameState,
  type Matchup,
} from '../../../engine';
import type { Point } from '../../../grid/directions';
import { Budget } from '../budget';
import { TaskRunner } from './task-runner';

const NO_OBSTACLES = { mayCross: () => true, mayTake: () => true, mayFight: () => true };

/** Plays it out in `state`, with the hero at `from`. */
export function winsDuel(game: Game, state: GameState, foe: Creature, from: Point): boolean {
  const { placement, ref } = foe;
  return new TaskRunner(game, state, Budget.ofSeconds(1)).run({
    type: 'fight',
    creature: { placement, ref },
    place: foe,
    from,
    obstacles: NO_OBSTACLES,
  });
}

/** For the hero as it starts, after it has waited so many turns. A monster that is no foe needs no beating. */
export function winsInBareRoom(
  game: Game,
  monster: Matchup['monsters'][number],
  turns: number,
): boolean {
  const state = sandboxFor(game, { monsters: [monster], isUnhurt: true });
  const runner = new TaskRunner(game, state, Budget.ofSeconds(1));
  const { id } = state.floor.creatures[0]!;
  for (let left = turns; left > 0 && !viewOf(game, state).isSideView; left--) {
    runner.play({ type: 'wait' });
    if (!runner.settle()) return false;
  }
  const view = viewOf(game, state);
  const foe = view.creatureWithId(id);
  return !foe || !view.areFoes(state.hero, foe) || winsDuel(game, state, foe, state.hero);
}
