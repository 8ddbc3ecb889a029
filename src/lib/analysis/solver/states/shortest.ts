// The win with the fewest turns, by A* over the real game on one seed.
import type { Game } from '../../../engine';
import type { Budget } from '../budget';
import { isSelfContained } from './self-contained';
import { SIZES, TOKEN_STATES, type Play, type Solver } from '../solver';
import { StateGraph, type GraphOptions } from './state-graph';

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
  const options: GraphOptions = {
    aim: 'shortest',
    isSelfContained: (floor) =>
      floor.map.objects.every(({ class: name }) => name !== 'monster') &&
      isSelfContained(solver, floor, () => true),
    longest: solver.replay(game, known).turn,
  };
  let graph = new StateGraph(solver.spaceOf(game, true), [start], share, options);
  let end = graph.search(share.share(0.5));
  // Real luck never repeats, so a draw that takes no turn has no end. No luck beats the best that is listed.
  if (!end && !graph.isWhole && graph.hasDrawn)
    graph = new StateGraph(solver.spaceOf(game, false), [start], share, options);
  end ??= graph.search(share);
  if (!end) return graph.isWhole ? known : undefined;
  const play = { actions: graph.actionsTo(end, start), seed };
  const last = solver.replay(game, play);
  return solver.model.isWon(last) && last.turn <= end.turn ? play : undefined;
}
