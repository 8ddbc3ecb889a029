// Best-first search for a plan, led by the relaxed game and by the bound on pushes.
import FlatQueue from 'flatqueue';
import { viewOf } from '../../../engine';
import { isAt } from '../../../grid/directions';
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
const WEIGHTS = { task: 10, push: 100, step: 0.05, lead: 200, distance: 1e6 };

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
        queue.push({ node, task }, left + cost + walk - (isLead ? WEIGHTS.lead : 0));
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
        const estimate = this.estimate(situation, budget, { facts, estimate: node.estimate });
        const cost = node.cost + WEIGHTS.task + reach.stepsTo(task.from) * WEIGHTS.step;
        expand({ situation, estimate, last, cost });
      }
    }
    return { steps: stepsTo(best.last), end: best.situation, isFound: false };
  }
}
