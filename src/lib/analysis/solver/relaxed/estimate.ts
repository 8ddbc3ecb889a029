// How far a state is from a win, as far as can be told without searching.
import type { GameState } from '../../../engine';
import type { Point } from '../../../grid/directions';
import { DistanceField } from '../../../grid/distance-field';
import { BlockPuzzle } from '../states/blocks';
import type { Budget } from '../budget';
import type { Model } from '../model';
import { Relaxed } from './relaxed';
import { planOf } from './relaxed-plan';

export interface Estimate {
  /** The length of the relaxed plan. It is infinite if even that game cannot be won without starting over. */
  distance: number;
  /** The cells of this floor at which that plan does something. */
  leads?: readonly Point[];
  puzzle?: BlockPuzzle;
  /** How far the hero has to walk to the first of them, if only walls are in its way. */
  stepsFrom?(hero: Point): number;
}

export function estimateOf(model: Model, state: GameState, budget: Budget): Estimate {
  if (model.isWon(state)) return { distance: 0 };
  if (state.outcome !== 'playing') return { distance: Infinity };
  const here = model.floorAt(state.floor.level, state.floor.number);
  // Nothing is known of a floor that lies too deep to be made.
  if (!here) return { distance: 1 };
  const relaxed = new Relaxed(model, state);
  budget.spend(relaxed.cost, 0);
  if (!relaxed.mayWin) return { distance: Infinity };
  const plan = planOf(relaxed);
  const leads = plan.flatMap(({ floor, at, host }) =>
    floor === here && at ? (host.spot?.object.cells ?? at) : [],
  );
  const [lead] = leads;
  const { walls, walk } = relaxed.floors.get(here) ?? {};
  let field: DistanceField | undefined;
  const stepsFrom = (hero: Point): number => {
    if (!lead || !walls || !walk) return 0;
    field ??= new DistanceField(walls, walk.ground.directions).aimAt(walls.cellAt(lead));
    return field.stepsFrom(walls.cellAt(hero));
  };
  return { distance: plan.length, leads, puzzle: BlockPuzzle.of(model, state), stepsFrom };
}
