// Choices and bad luck after which even a hero who cannot die can no longer win. Each is played for real.
import type { Action, GameState } from '../../../engine';
import { mentions } from '../../../model/footprint';
import type { MapObject } from '../../../model/level-map';
import { appendAction } from '../../../play/actions';
import type { Budget } from '../budget';
import { blindSpotOf } from '../plans/blind-spots';
import type { Cause } from './cause';
import { causeOf } from './loss';
import { placeOf } from '../model';
import { operatorsOfObject } from '../operators';
import { threatIn } from '../plans/threats';
import { TaskRunner } from '../plans/task-runner';
import { PlanGraph, type PlanEdge } from '../plans/plan-graph';
import type { DeadEnd, Finding } from '../proof';
import { realize } from '../states/realize';
import { Relaxed } from '../relaxed/relaxed';
import { isForgiving } from '../states/self-contained';
import { SIZES, TOKEN_STATES, type Play, type Solver } from '../solver';
import { StateGraph, type Edge, type StateNode } from '../states/state-graph';
import { playthroughOf, stepsOf } from './walkthrough';

export interface DeadEnds {
  deadEnds: (DeadEnd & Pick<Cause, 'suspects'>)[];
  doubt?: Finding;
}

const MOST_LISTED = 6;
const MOST_TRIMMED = 12;

/** Seeds that are tried for the bad luck of a dead end in a large game. */
const LUCKY_SEEDS = 30;

const TOO_MANY: Finding = {
  text: 'There are too many states to look at them all within the budget.',
};

/** The search that shows a state to be lost, if one does. */
function lossOf(solver: Solver, state: GameState, budget: Budget): StateGraph | undefined {
  const graph = new StateGraph(solver.spaceOf(solver.invulnerable, false), [state], budget, {
    aim: 'win',
  });
  return !graph.search(budget) && graph.isWhole ? graph : undefined;
}

function told(
  solver: Solver,
  play: Play,
  isByLuck: boolean,
  budget: Budget,
  known?: StateGraph,
): DeadEnds['deadEnds'][number] {
  const { invulnerable: game } = solver;
  const steps = stepsOf(solver, game, play);
  const last = steps.at(-1);
  const state = solver.replay(game, play);
  const cause = causeOf(
    solver,
    state,
    known ?? lossOf(solver, state, budget.share(0.1, TOKEN_STATES)),
    last?.lost ?? [],
  );
  const isLate =
    solver.relevance.hasClockwork && /^(wait|go to)/.test(last?.choice ?? '') && !isByLuck;
  const choice = isLate ? 'take too long' : last?.choice;
  const lead = choice
    ? `If you ${choice}${isByLuck ? ', and luck is bad' : ''}`
    : 'If luck is bad at the start';
  const subject = solver.model.floors.flatMap((floor) =>
    floor.map.objects.flatMap((object) =>
      JSON.stringify(placeOf(floor, object)) === JSON.stringify(last?.place)
        ? { floor, object }
        : [],
    ),
  );
  return {
    ...playthroughOf(solver, game, play, steps),
    text: `${lead}, the game can no longer be won. ${cause.text}`,
    place: last?.place ?? cause.place,
    suspects: [...subject, ...cause.suspects],
  };
}

/** Of those with one cause, the first is enough. */
function listed(deadEnds: DeadEnds['deadEnds']): DeadEnds['deadEnds'] {
  const nameOf = ({ steps, place, text }: DeadEnd): string => {
    const isAnywhere = /^(Push|Go to|Step onto|Wait)/.test(steps.at(-1)?.title ?? '');
    return isAnywhere ? `${place?.level}` : text;
  };
  return deadEnds.filter(
    (one, index) => deadEnds.findIndex((other) => nameOf(other) === nameOf(one)) === index,
  );
}

/** Over every state of the real game. Nothing if that settled nothing. */
function byStates(solver: Solver, budget: Budget): DeadEnds | undefined {
  const { invulnerable: game, model } = solver;
  const openings = solver.openingsOf(game);
  if (!openings) return undefined;
  const share = budget.share(0.5, solver.size < SIZES.small ? 15 * TOKEN_STATES : TOKEN_STATES / 4);
  const graph = new StateGraph(solver.spaceOf(game, false), openings, share, { aim: 'all' });
  // Where dead ends are many, the first few are found at once, and the rest tell nothing new.
  const isJam = (node: StateNode, { entrance }: GameState): boolean =>
    node.isDoomed && entrance === null;
  if (graph.search(share, isJam)) graph.search(share.share(1, TOKEN_STATES / 2), () => false);
  const live = graph.distancesTo(({ isWon, pending }) => isWon || pending > 0);
  const isFollowed = (from: StateNode, edge: Edge): boolean => live.has(from) && !edge.isLettingGo;
  const fatal = new Map<string, { to: StateNode; isByLuck: boolean }>();
  const reached = new Set(graph.roots);
  for (const node of reached) {
    if (graph.roots.includes(node) && !live.has(node)) fatal.set('', { to: node, isByLuck: true });
    for (const edge of node.edges.filter((one) => isFollowed(node, one))) {
      reached.add(edge.to);
      if (live.has(edge.to) || (fatal.get(edge.name)?.to.turn ?? Infinity) <= edge.to.turn)
        continue;
      fatal.set(edge.name, {
        to: edge.to,
        isByLuck: node.edges.some(({ move, to }) => move === edge.move && live.has(to)),
      });
    }
  }
  if (fatal.size === 0) return graph.isWhole ? { deadEnds: [] } : undefined;
  const deadEnds = [...fatal.values()]
    .sort((a, b) => a.to.turn - b.to.turn)
    .slice(0, MOST_LISTED)
    .flatMap(({ to, isByLuck }) => {
      const distances = graph.distancesTo((node) => node === to, isFollowed);
      const isMet = (state: GameState): boolean => {
        const nodes = graph.nodesOf(state);
        return (
          nodes.includes(to) &&
          (state.drawn !== undefined || nodes.every((node) => !live.has(node)))
        );
      };
      // The way by which it was first found is the shortest, if luck lets it be played. On a
      // way that was lost earlier, the last step would take the blame.
      const first = { actions: graph.actionsTo(to, solver.start), seed: model.seed };
      const isPlain =
        (!to.parent || live.has(to.parent)) &&
        !first.actions.some((action) => graph.space.isLettingGo({ action })) &&
        isMet(solver.replay(game, first));
      const play = isPlain
        ? first
        : realize(solver, graph, { distances, isMet, holdsOn: true }, budget.share(0.2));
      return play ? told(solver, play, isByLuck, budget) : [];
    });
  if (deadEnds.length > 0) return { deadEnds: listed(deadEnds) };
  const seeds = model.hasGeneratedFloors
    ? 'this seed was not found to give it'
    : 'no seed was found that gives it';
  return { deadEnds, doubt: { text: `Bad luck can lose the game for good, but ${seeds}.` } };
}

function playOut(
  solver: Solver,
  edges: readonly PlanEdge[],
  seed: number,
  budget: Budget,
): Play | undefined {
  const { invulnerable: game, model } = solver;
  const actions: Action[] = [];
  const runner = new TaskRunner(game, model.start(game, seed), budget, (action) =>
    appendAction(actions, action),
  );
  const isDone = edges
    .flatMap(({ tasks }) => tasks)
    .every((task) => runner.settle() && runner.run(task) && runner.settle());
  if (isDone) runner.land();
  return isDone && !model.isWon(runner.state) ? { actions, seed } : undefined;
}

/** The way to a fatal edge, played until a seed gives its luck. `loss` is missing if none was shown to be lost. */
function confirm(
  solver: Solver,
  fatal: PlanEdge,
  budget: Budget,
): { play?: Play; loss?: StateGraph } {
  const { invulnerable: game, model } = solver;
  const seeds = fatal.isByLuck && !model.hasGeneratedFloors ? LUCKY_SEEDS : 1;
  const endOf = (play: Play): GameState => ({ ...solver.replay(game, play), seed: model.seed });
  const attempt = (edges: readonly PlanEdge[], seed: number): ReturnType<typeof confirm> => {
    const play = playOut(solver, edges, seed, budget);
    return { play, loss: play && lossOf(solver, endOf(play), budget.share(0.2 / seeds)) };
  };
  let way: PlanEdge[] = [];
  for (let edge: PlanEdge | undefined = fatal; edge; edge = edge.from.via) way.unshift(edge);
  let found = attempt(way, model.seed);
  for (let more = 1; !found.loss && more < seeds; more++) found = attempt(way, model.seed + more);
  // Gains were taken as they came, and those that have no part in it are left out.
  const gains = found.loss && seeds === 1 ? way.filter(({ gain }) => gain !== undefined) : [];
  for (const gain of gains.reverse().slice(0, MOST_TRIMMED)) {
    const shorter = way.filter((edge) => edge !== gain);
    const before = playOut(solver, shorter.slice(0, -1), model.seed, budget);
    const isOpen = before && new Relaxed(model, endOf(before)).mayWin;
    const trimmed = isOpen ? attempt(shorter, model.seed) : undefined;
    if (!trimmed?.loss) continue;
    way = shorter;
    found = trimmed;
  }
  return found;
}

/** Over the facts that a win depends on. */
export function byPlans(solver: Solver, budget: Budget): DeadEnds {
  const { invulnerable: game, model } = solver;
  const share = budget.share(0.7);
  const graph = new PlanGraph(solver, share);
  graph.explore();
  const live = graph.live();
  const isLost = ({ to }: PlanEdge): boolean => (share.isSpent ? to.isDoomed : !live.has(to));
  const fatal = [...graph.nodes.values()].flatMap((node) =>
    live.has(node) || share.isSpent ? node.edges.filter(isLost) : [],
  );
  const nameOf = ({ tasks, from }: PlanEdge): string =>
    JSON.stringify([
      from.situation.state.floor.depth,
      tasks.map((task) => ({
        ...task,
        from: 0,
        obstacles: 0,
        ...(task.type === 'act' && { place: 0 }),
      })),
    ]);
  const firsts = [
    ...new Map(fatal.toReversed().map((edge) => [nameOf(edge), edge])).values(),
  ].reverse();
  const deadEnds: DeadEnds['deadEnds'] = [];
  let doubt =
    share.isSpent || !live.has(graph.root) ? TOO_MANY : (threatIn(solver) ?? blindSpotOf(solver));
  for (const edge of firsts.slice(0, MOST_LISTED)) {
    const { play, loss } = confirm(solver, edge, budget);
    const last = play && !loss ? stepsOf(solver, game, play).at(-1) : undefined;
    if (play && loss) deadEnds.push(told(solver, play, edge.isByLuck, budget, loss));
    else
      doubt ??= {
        text: `If you ${last?.choice ?? 'go another way'}${edge.isByLuck ? ', and luck is bad' : ''}, a win was neither found nor ruled out.`,
        place: last?.place,
      };
  }
  if (solver.guide().planner.space.hasSkippedLuck) doubt ??= TOO_MANY;
  const isThereByLuck = (object: MapObject): boolean =>
    object.class !== 'monster' && mentions(operatorsOfObject(object, game)[0]?.needs ?? [], 'luck');
  const hasLuckyObjects = model.floors.some(({ map }) => map.objects.some(isThereByLuck));
  if (hasLuckyObjects || (solver.relevance.isLucky && solver.hasLuckyStart))
    doubt ??= {
      text: 'Luck has a say in what the game begins with, and only this seed was followed.',
    };
  return { deadEnds: listed(deadEnds), ...(doubt && { doubt }) };
}

/** For a game whose route is open. */
export function findDeadEnds(solver: Solver, budget: Budget): DeadEnds {
  const isForgivingAll = [...solver.whole.floors.keys()].every(
    (floor) => floor.level.restart && isForgiving(solver, floor),
  );
  if (isForgivingAll && !solver.hasLuckyStart && !blindSpotOf(solver)) return { deadEnds: [] };
  return byStates(solver, budget) ?? byPlans(solver, budget);
}
