// Best-first search for a plan, led by the relaxed game and by the bound on pushes.
import FlatQueue from 'flatqueue';
import { viewOf } from '../../../engine';
import { isAt } from '../../../grid/directions';
import { hasStairsBack } from '../../../model/level-order';
import { getOrInsert } from '../../../model/memoize';
import type { Task } from '../../navigation/task';
import { blocksOf } from '../states/blocks';
import type { Budget } from '../budget';
import { estimateOf, type Estimate } from '../relaxed/estimate';
import type { PlanSpace, Situation } from './plan-space';

/** A task, and the key of the situation that it is done in. */
interface PlanStep {
  key: string;
  task: Task;
  before?: PlanStep;
}

export interface Planned {
  /** To the goal if it was found, and else as far as was got. */
  steps: PlanStep[];
  end: Situation;
  isFound: boolean;
}

interface Node {
  situation: Situation;
  estimate: Estimate;
  last: PlanStep | undefined;
  cost: number;
}

/** A push counts as so many steps. The bound on pushes counts for more, which finds a long win sooner than the best. */
const WEIGHTS = { task: 10, push: 100, step: 0.05, lead: 200, distance: 1e6, drop: 1e9 };

/** What a walk among floors takes off the estimate, so that the search keeps going one way. */
const ONWARD = 0.001;

function stepsTo(last: PlanStep | undefined): PlanStep[] {
  const steps: PlanStep[] = [];
  for (let one = last; one; one = one.before) steps.push(one);
  return steps.reverse();
}

export class Planner {
  constructor(
    readonly space: PlanSpace,
    private readonly estimates = new Map<string, Estimate>(),
  ) {}

  /** What it has estimated saves work, and so changes how far a budget goes. */
  copy(): Planner {
    return new Planner(this.space, new Map(this.estimates));
  }

  /** Pushing blocks about changes nothing in the relaxed game, so `before`'s holds on until a fact changes. */
  estimate(
    { state, facts, reach }: Situation,
    budget: Budget,
    before?: { facts: string; estimate: Estimate },
  ): Estimate {
    if (before?.estimate.puzzle && before.facts === facts) return before.estimate;
    return getOrInsert(this.estimates, `${facts}|${reach.name}`, () =>
      estimateOf(this.space.model, state, budget),
    );
  }

  /** The fewest pushes that are left, now or after `task`. It is infinite in a jam. */
  pushesLeft({ state }: Situation, { puzzle }: Estimate): (task?: Task) => number {
    if (!puzzle) return () => 0;
    const blocks = blocksOf(viewOf(this.space.game, state));
    const now = puzzle.bound(blocks);
    return (task) =>
      (task?.type === 'step' ? puzzle.boundAfter(blocks, task.from, task.place) : undefined) ?? now;
  }

  private isAmongStairs({ state: { outcome, floor } }: Situation): boolean {
    return outcome === 'playing' && hasStairsBack(this.space.game.knownLevel(floor.level));
  }

  /**
   * Whether the hero has only walked, among floors that stairs lead back from. The relaxed game goes
   * down and up at once, so it would take a long look at every floor and find a win no nearer.
   */
  private hasOnlyWalked(before: Situation, after: Situation): boolean {
    const [was, now] = [before.state.floor, after.state.floor];
    const isElsewhere = now.level !== was.level || now.number !== was.number;
    return (isElsewhere || after.facts === before.facts) && this.isAmongStairs(after);
  }

  /** A task is done only when its turn comes, since most never get one. */
  search(start: Situation, budget: Budget, isGoal: (situation: Situation) => boolean): Planned {
    const { space } = this;
    const queue = new FlatQueue<{ node: Node; task: Task }>();
    const seen = new Set([start.key]);
    let best = { situation: start, last: undefined as PlanStep | undefined, score: Infinity };
    const expand = (node: Node): void => {
      const { situation, estimate, cost } = node;
      const pushesLeft = this.pushesLeft(situation, estimate);
      const score = estimate.distance * WEIGHTS.distance + pushesLeft() * WEIGHTS.push;
      if (score < best.score) best = { situation, last: node.last, score };
      for (const task of space.tasksIn(situation)) {
        const isRestart = task.type === 'act' && task.action.type === 'restart';
        const left = estimate.distance * WEIGHTS.distance + pushesLeft(task) * WEIGHTS.push;
        // Starting over leads to where the search has been, unless it began past there.
        if (isRestart && !node.last) queue.push({ node, task }, Number.MAX_SAFE_INTEGER);
        if (isRestart || left === Infinity) continue;
        const isLead = estimate.leads?.some((lead) => isAt(lead, task.place)) ?? false;
        const walk = situation.reach.stepsTo(task.from) * WEIGHTS.step;
        // Among such floors the estimate is an old one, and a new one would make a drop look like a gain.
        const isDrop = task.type === 'act' && task.isAnywhere && task.action.type === 'drop';
        const last = isDrop && this.isAmongStairs(situation) ? WEIGHTS.drop : 0;
        queue.push({ node, task }, left + cost + walk + last - (isLead ? WEIGHTS.lead : 0));
      }
    };
    if (isGoal(start)) return { steps: [], end: start, isFound: true };
    expand({ situation: start, estimate: this.estimate(start, budget), last: undefined, cost: 0 });
    for (let next = queue.pop(); next && !budget.isSpent; next = queue.pop()) {
      const { node, task } = next;
      const { key, facts, reach } = node.situation;
      for (const situation of space.after(node.situation, task, budget)) {
        if (seen.size === seen.add(situation.key).size) continue;
        const last = { key, task, before: node.last };
        if (isGoal(situation)) return { steps: stepsTo(last), end: situation, isFound: true };
        const estimate =
          !node.estimate.puzzle && this.hasOnlyWalked(node.situation, situation)
            ? { distance: node.estimate.distance - ONWARD }
            : this.estimate(situation, budget, { facts, estimate: node.estimate });
        const cost = node.cost + WEIGHTS.task + reach.stepsTo(task.from) * WEIGHTS.step;
        expand({ situation, estimate, last, cost });
      }
    }
    return { steps: stepsTo(best.last), end: best.situation, isFound: false };
  }
}
