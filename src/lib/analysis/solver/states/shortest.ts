// The win with the fewest turns, by A* over the real game on one seed.
import type { Game } from '../../../engine';
import type { Budget } from '../budget';
import { isSelfContained } from './self-contained';
import { SIZES, TOKEN_STATES, type Play, type Solver } from '../solver';
import { StateGraph } from './state-graph';

/** Nothing if the budget ran out first. It is `known` itself if no win is shorter. */
export function findShortest(
  solver: Solver,
  game: Game,
  known: Play,
  budget: Budget,
): Play | undefined {
  const { seed } = known;
  const start = solver.model.start(game, seed);
  const share = budget.share(1, solver.size < SIZES.small ? Infinity : TOKEN_STATES);
  const graph = new StateGraph(solver.spaceOf(game, true), [start], share, {
    aim: 'shortest',
    isSelfContained: (floor) =>
      floor.map.objects.every(({ class: name }) => name !== 'monster') &&
      isSelfContained(solver, floor, () => true),
    longest: solver.replay(game, known).turn,
  });
  const end = graph.search(share);
  if (!end) return graph.isWhole ? known : undefined;
  const play = { actions: graph.actionsTo(end, start), seed };
  return solver.wins(game, play) ? play : undefined;
}
