// Turning a way through a graph whose luck was listed into actions that really go there.
import type { GameState } from '../../../engine';
import type { Budget } from '../budget';
import type { Play, Solver } from '../solver';
import { StateGraph, type StateNode } from './state-graph';

export interface Target {
  /** In moves, from each node that leads to it. */
  distances: ReadonlyMap<StateNode, number>;
  isMet(state: GameState): boolean;
  /** It is got to without putting items down. */
  holdsOn?: boolean;
}

const MOST_SEEDS = 20_000;

/** On any seed but the one asked for, luck gets so many states for each move before the next seed is tried. */
const STATES_A_MOVE = 100;

/** The seed that was asked for comes first. Another would have other floors, if any are generated. */
export function realize(
  solver: Solver,
  listed: StateGraph,
  { distances, isMet, holdsOn }: Target,
  budget: Budget,
): Play | undefined {
  const { model } = solver;
  const { game } = listed.space;
  const far = [...distances.values()].reduce((most, one) => Math.max(most, one), 0) + 1;
  const distanceOf = (state: GameState): number => {
    const nodes = listed.nodesOf(state);
    const isLost = nodes.length > 0 && listed.isWhole && state.entrance === null;
    return Math.min(isLost ? Infinity : far, ...nodes.flatMap((node) => distances.get(node) ?? []));
  };
  const attempt = (seed: number, share: Budget): Play | undefined => {
    const start = model.start(game, seed);
    const space = solver.spaceOf(game, true);
    // The seed is in every key, so the graph is asked as if it were the same.
    const asListed = (state: GameState): GameState =>
      seed === model.seed ? state : { ...state, seed: model.seed };
    const graph = new StateGraph(space, [start], share, {
      aim: holdsOn ? 'all' : 'win',
      distanceOf: (state) => distanceOf(asListed(state)),
      holdsOn,
    });
    const end = graph.search(share, (_, state) => isMet(asListed(state)));
    budget.spend(5, 0);
    return end && { actions: graph.actionsTo(end, start), seed };
  };
  const onSeed = attempt(model.seed, budget.share(model.hasGeneratedFloors ? 1 : 0.5));
  if (onSeed || model.hasGeneratedFloors) return onSeed;
  for (let seed = 1; seed <= MOST_SEEDS && !budget.isSpent; seed++) {
    const play =
      seed === model.seed ? undefined : attempt(seed, budget.share(1, far * STATES_A_MOVE));
    if (play) return play;
  }
  return undefined;
}
