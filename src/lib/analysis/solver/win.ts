// Whether a game can be won. The quick means come first, and an exhaustive search has the last word.
import type { Action, Game } from '../../engine';
import type { Budget } from './budget';
import { estimateOf } from './relaxed/estimate';
import { variantOf } from './edits';
import { withoutBystanders } from './states/bystanders';
import { isQuest } from './guide';
import { playByBot, playByGuide } from './playing';
import { realize } from './states/realize';
import { Relaxed } from './relaxed/relaxed';
import { SIZES, TOKEN_STATES, type Play, type Solver } from './solver';
import { StateGraph } from './states/state-graph';

export type Answer =
  | { verdict: 'winnable'; play: Play }
  /** With no `graph`, even the relaxed game cannot be won. */
  | {
      verdict: 'unwinnable';
      graph?: StateGraph;
      /** The game without its bystanders, if that is what was searched. */
      simpler?: Solver;
    }
  | {
      verdict: 'unknown';
      /** `luck` is a win that this seed was not found to give. */
      reason: 'budget' | 'luck' | 'depth';
      /** As far as was got. */
      play: Play;
      killers?: string[];
    };

/** Seeds that the guide tries for a win that hangs on luck, in a game too large to search. */
const OTHER_SEEDS = 8;

/** An exhaustive search for a win, with luck listed, that can be taken up again. */
class Exhaustive {
  private graph: StateGraph | undefined;
  answer: Answer | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly game: Game,
  ) {}

  get progress(): Action[] {
    const { graph, solver, game } = this;
    return graph?.nearest ? graph.actionsTo(graph.nearest.node, solver.model.start(game)) : [];
  }

  search(budget: Budget): Answer | undefined {
    const { solver, game } = this;
    const { model } = solver;
    if (this.answer) return undefined;
    const openings = this.graph ? [] : solver.openingsOf(game);
    const starts = openings ?? [model.start(game)];
    const graph = (this.graph ??= new StateGraph(solver.spaceOf(game, false), starts, budget, {
      aim: 'win',
    }));
    graph.space.hasSkippedLuck ||= !openings;
    const end = graph.search(budget);
    if (!end) return graph.isWhole ? { verdict: 'unwinnable', graph } : undefined;
    const plain = { actions: graph.actionsTo(end, model.start(game)), seed: model.seed };
    if (solver.wins(game, plain)) return { verdict: 'winnable', play: plain };
    this.answer = { verdict: 'unknown', reason: 'luck', play: { actions: [], seed: model.seed } };
    return undefined;
  }

  /** Once a win is known to be there for some luck. */
  realize(budget: Budget): Answer | undefined {
    const { solver, graph, game } = this;
    if (!graph || !this.answer) return undefined;
    graph.search(budget.share(0.3, 10 * TOKEN_STATES), () => false);
    const distances = graph.distancesTo(({ isWon }) => isWon);
    const play = realize(
      solver,
      graph,
      { distances, isMet: (state) => solver.model.isWon(state) },
      budget,
    );
    return play && solver.wins(game, play) ? { verdict: 'winnable', play } : undefined;
  }

  /** All that is left to try. */
  finish(budget: Budget): Answer | undefined {
    const most = this.solver.size > SIZES.hopeless ? TOKEN_STATES : Infinity;
    return this.search(budget.share(0.9, most)) ?? this.realize(budget);
  }
}

/** Whether exploring finds the way, and fights are all that is in it. */
const isExplored = (solver: Solver): boolean =>
  !isQuest(solver.mortal) && solver.size > SIZES.hopeless;

/**
 * The share of the budget that a bot gets before all else. On generated floors a hero who only
 * follows a plan arms itself with nothing, and so spends far longer on its fights.
 */
function shareOfBot(solver: Solver): number {
  if (isExplored(solver)) return 0.85;
  if (!solver.model.hasGeneratedFloors || solver.size < SIZES.small) return 0;
  return solver.size > SIZES.hopeless ? 0.7 : 0.5;
}

function mayWin(solver: Solver): boolean {
  const { whole, model, invulnerable } = solver;
  if (whole.mayWin || model.isWon(solver.start)) return true;
  if (!solver.hasLuckyStart) return false;
  const openings = solver.openingsOf(invulnerable);
  return !openings || openings.some((one) => model.isWon(one) || new Relaxed(model, one).mayWin);
}

/** For a hero who cannot die. */
function findRoute(solver: Solver, budget: Budget): Answer {
  const { model, invulnerable: game } = solver;
  const { seed } = model;
  let furthest: Action[] = [];
  const exhaustive = new Exhaustive(solver, game);
  const byGuide = (isWide: boolean, on: number, share: Budget): Answer | undefined => {
    const { actions, isWon } = playByGuide(solver.guide(isWide), game, on, share);
    if (on === seed && actions.length > furthest.length) furthest = actions;
    return isWon ? { verdict: 'winnable', play: { actions, seed: on } } : undefined;
  };
  const onOtherSeeds = (): Answer | undefined => {
    if (model.hasGeneratedFloors || !solver.relevance.isLucky) return undefined;
    for (let other = seed + 1; other <= seed + OTHER_SEEDS; other++) {
      const answer = byGuide(false, other, budget.share(0.3));
      if (answer) return answer;
    }
    return undefined;
  };
  const byArmedHero = (): Answer | undefined => {
    const answer = byBot(solver, game, budget.share(0.4));
    return answer.verdict === 'winnable' ? answer : undefined;
  };
  // Pushing blocks about is quicker in the real game than through a plan.
  const isPuzzle = solver.size < SIZES.small && estimateOf(model, solver.start, budget).puzzle;
  const byPlans = (): Answer | undefined =>
    (isExplored(solver) ? byArmedHero() : undefined) ??
    byGuide(false, seed, budget.share(0.4)) ??
    (solver.size < SIZES.small ? exhaustive.search(budget.share(0.1)) : byArmedHero()) ??
    byGuide(true, seed, budget.share(0.3));
  return (
    (isPuzzle ? exhaustive.search(budget.share(0.97)) : byPlans()) ??
    exhaustive.finish(budget.share(0.8)) ??
    onOtherSeeds() ??
    exhaustive.answer ?? {
      verdict: 'unknown',
      reason: 'budget',
      play: { actions: furthest.length > 0 ? furthest : exhaustive.progress, seed },
    }
  );
}

function byBot(solver: Solver, game: Game, budget: Budget): Answer {
  const { model, mortal } = solver;
  const guide = isQuest(mortal) || model.onlyLevel !== undefined ? solver.guide() : undefined;
  const { actions, isWon, killers } = playByBot(model, game, guide, budget);
  const play = { actions, seed: model.seed };
  return isWon
    ? { verdict: 'winnable', play }
    : { verdict: 'unknown', reason: 'budget', play, killers };
}

/** Looking ahead with luck as it will fall finds ways through a fight that no bot sees. It never shows that there is none. */
function onSeed(solver: Solver, budget: Budget, seed = solver.model.seed): Answer | undefined {
  const { model, mortal: game } = solver;
  if (game.content.movement === 'side') return undefined;
  const start = model.start(game, seed);
  const graph = new StateGraph(solver.spaceOf(game, true), [start], budget, { aim: 'win' });
  const end = graph.search(budget);
  const play = end && { actions: graph.actionsTo(end, start), seed };
  return play && solver.wins(game, play) ? { verdict: 'winnable', play } : undefined;
}

/** For the hero as it is. `tried` is what a bot came to, if one has played already. */
function findWin(solver: Solver, route: Answer, budget: Budget, tried?: Answer): Answer {
  const { model, mortal: game } = solver;
  if (route.verdict === 'unwinnable' && solver.traits.isHpMonotone) return route;
  const byRoute = route.verdict === 'winnable' && solver.wins(game, route.play) ? route : undefined;
  if (byRoute?.play.seed === model.seed) return byRoute;
  const maps = withoutBystanders(solver);
  const simpler = maps && variantOf(solver, { maps }, budget);
  const verdict =
    simpler && new Exhaustive(simpler, simpler.mortal).search(budget.share(0.2))?.verdict;
  if (verdict === 'unwinnable') return { verdict, simpler };
  const exhaustive = new Exhaustive(solver, game);
  const quick = solver.size < SIZES.small ? exhaustive.search(budget.share(0.1)) : undefined;
  if (quick) return quick;
  const isHuge = solver.size > SIZES.hopeless;
  const dodged = isHuge ? undefined : onSeed(solver, budget.share(0.02));
  if (dodged) return dodged;
  const played = tried ?? byBot(solver, game, budget.share(isHuge ? 0.6 : 0.05));
  if (played.verdict === 'winnable') return played;
  const onOtherSeeds = (share: Budget): Answer | undefined => {
    if (model.hasGeneratedFloors || isHuge) return undefined;
    for (let seed = model.seed + 1; !share.isSpent; seed++) {
      share.spend(5, 0);
      const answer = onSeed(solver, share.share(1, TOKEN_STATES / 2), seed);
      if (answer) return answer;
    }
    return undefined;
  };
  const answer =
    (isHuge ? undefined : onSeed(solver, budget.share(solver.size < SIZES.small ? 0.1 : 0.4))) ??
    exhaustive.finish(budget.share(solver.size < SIZES.small ? 0.9 : 0.4)) ??
    byRoute ??
    onOtherSeeds(budget) ??
    exhaustive.answer;
  return answer ?? (route.verdict === 'unknown' ? route : played);
}

export interface Answers {
  /** For a hero who cannot die. */
  route: Answer;
  /** For the hero that was asked about. */
  answer: Answer;
}

/** `hints` are tried first, such as the wins from before an edit. */
export function solve(
  solver: Solver,
  isInvulnerable: boolean,
  budget: Budget,
  hints: readonly Play[] = [],
): Answers {
  const { whole, model, mortal, invulnerable } = solver;
  const both = (answer: Answer): Answers => ({ route: answer, answer });
  if (!mayWin(solver)) return both({ verdict: 'unwinnable' });
  if (whole.beyond && !whole.victory)
    return both({ verdict: 'unknown', reason: 'depth', play: { actions: [], seed: model.seed } });
  const hinted = (game: Game): Answer | undefined => {
    const play = hints.find((one) => one.seed === model.seed && solver.wins(game, one));
    return play && { verdict: 'winnable', play };
  };
  const asRoute = (answer: Answer | undefined): Answer | undefined =>
    answer?.verdict === 'winnable' && solver.wins(invulnerable, answer.play) ? answer : undefined;
  // A bot's win answers both questions at once.
  const share = shareOfBot(solver);
  const first = isInvulnerable
    ? undefined
    : (hinted(mortal) ?? (share > 0 ? byBot(solver, mortal, budget.share(share)) : undefined));
  const route = asRoute(first) ?? hinted(invulnerable) ?? findRoute(solver, budget);
  if (isInvulnerable) return both(route);
  const answer = first?.verdict === 'winnable' ? first : findWin(solver, route, budget, first);
  return { route: route.verdict === 'winnable' ? route : (asRoute(answer) ?? route), answer };
}
