// Every situation that plans can get into, for finding dead ends in a game too large to search whole.
// A gain that can do no harm is taken at once, but for those that one pass lets the hero walk past.
import { viewOf } from '../../../engine';
import { isEmpty } from '../../../model/data';
import { getOrInsert } from '../../../model/memoize';
import type { Task } from '../../navigation/task';
import { blocksOf } from '../states/blocks';
import type { Budget } from '../budget';
import { gainsOf, ledgerOf } from './ledger';
import { keyOfFact, type FloorMap } from '../model';
import type { PlanSpace, Situation } from './plan-space';
import { Relaxed } from '../relaxed/relaxed';
import { isForgiving } from '../states/self-contained';
import type { Solver } from '../solver';

export interface PlanNode {
  situation: Situation;
  /** The first way that was found to it. */
  via?: PlanEdge;
  /** The tasks that are still to be tried, and where the others led. */
  untried: Task[];
  edges: PlanEdge[];
  isDoomed: boolean;
}

export interface PlanEdge {
  from: PlanNode;
  /** Several, for a talk and its answers. */
  tasks: Task[];
  to: PlanNode;
  isByLuck: boolean;
  /** The key of the fact that it gains, or empty, if it can do no harm. */
  gain?: string;
}

const FIRST: readonly Task['type'][] = ['pickUp', 'fight', 'work'];

export class PlanGraph {
  readonly nodes = new Map<string, PlanNode>();
  readonly root: PlanNode;
  private readonly space: PlanSpace;
  private readonly gains = new Set<string>();
  private readonly forgiving = new Map<FloorMap, boolean>();

  constructor(
    private readonly solver: Solver,
    private readonly budget: Budget,
  ) {
    this.space = solver.guide().planner.space;
    this.root = this.nodeOf(this.space.enter(solver.start, solver.invulnerable));
  }

  /**
   * Walking past gains can lose a game only if one of them is needed, or if they stand in for one
   * another. So one pass is made for each needed gain, and all of them pass over the others too.
   */
  explore(): void {
    const { model, start } = this.solver;
    this.pass(new Set());
    const isNeeded = new Map<string, boolean>();
    for (let size = 0; size < this.gains.size && !this.budget.isSpent;) {
      size = this.gains.size;
      for (const withheld of this.gains)
        getOrInsert(isNeeded, withheld, () => {
          const relaxed = new Relaxed(model, start, { withheld });
          this.budget.spend(relaxed.cost, 0);
          return !relaxed.mayWin;
        });
      const spare = [...isNeeded].flatMap(([gain, is]) => (is ? [] : gain));
      for (const gain of ['', ...isNeeded.keys()])
        this.pass(new Set([gain, ...spare].filter(Boolean)));
    }
    // What was taken for harmless may not have been, so a situation is lost only once all of it has been tried.
    for (
      let unsure = this.unsure();
      unsure.length > 0 && !this.budget.isSpent;
      unsure = this.unsure()
    )
      for (const node of unsure) {
        while (this.tryNext(node));
        this.pass(
          new Set(),
          node.edges.map(({ to }) => to),
        );
      }
  }

  /** Those that lead to a win. */
  live(): Set<PlanNode> {
    const comers = new Map<PlanNode, PlanNode[]>();
    for (const node of this.nodes.values())
      for (const { to } of node.edges) getOrInsert(comers, to, () => []).push(node);
    const live = new Set(
      [...this.nodes.values()].filter(({ situation }) => this.solver.model.isWon(situation.state)),
    );
    for (const node of live) for (const comer of comers.get(node) ?? []) live.add(comer);
    return live;
  }

  private unsure(): PlanNode[] {
    const live = this.live();
    return [...this.nodes.values()].filter((node) => !live.has(node) && node.untried.length > 0);
  }

  private pass(passedOver: ReadonlySet<string>, starts = [this.root]): void {
    const isForced = ({ gain }: PlanEdge): boolean => gain !== undefined && !passedOver.has(gain);
    const seen = new Set(starts);
    for (const node of seen) {
      while (!node.edges.some(isForced) && this.tryNext(node));
      const forced = node.edges.find(isForced);
      // Of several ways to the same gain, one stands for all.
      const isFirst = (edge: PlanEdge): boolean =>
        !edge.gain || edge === node.edges.find(({ gain }) => gain === edge.gain);
      for (const { to } of forced ? [forced] : node.edges.filter(isFirst)) seen.add(to);
    }
  }

  private tryNext(node: PlanNode): boolean {
    const task = this.budget.isSpent ? undefined : node.untried.shift();
    if (!task) return false;
    const ends = this.endsOf(node.situation, [task], new Set([node.situation.key]));
    const isCertain = ends.every(({ isByLuck }) => !isByLuck);
    for (const { situation, tasks, isByLuck } of ends) {
      const gain =
        isCertain && ends.length === 1 ? this.gainOf(node.situation, situation) : undefined;
      const [was, now] = [node.situation.state, situation.state];
      // Most floors that the hero returns to can be left again, and the next task tells if not.
      const isReturn = now.depth === was.depth && now.floor.depth !== was.floor.depth;
      const to = this.nodeOf(
        situation,
        gain !== undefined || isReturn || situation.facts === node.situation.facts,
      );
      const edge = { from: node, tasks, to, isByLuck: !isCertain || isByLuck, gain };
      if (to !== this.root) to.via ??= edge;
      if (gain) this.gains.add(gain);
      node.edges.push(edge);
    }
    return true;
  }

  /** Where the last of `tasks` leads. A talk is followed to each of its ends. */
  private endsOf(
    from: Situation,
    tasks: Task[],
    seen: Set<string>,
  ): { situation: Situation; tasks: Task[]; isByLuck: boolean }[] {
    const { space, budget } = this;
    return tasks.slice(-1).flatMap((task) =>
      space.after(from, task, budget).flatMap((situation, index) => {
        if (seen.size === seen.add(situation.key).size) return [];
        if (!viewOf(space.game, situation.state).currentTalk())
          return { situation, tasks, isByLuck: index > 0 };
        return space
          .tasksIn(situation)
          .flatMap((next) => this.endsOf(situation, [...tasks, next], seen))
          .map((end) => ({ ...end, isByLuck: end.isByLuck || index > 0 }));
      }),
    );
  }

  private gainOf(before: Situation, after: Situation): string | undefined {
    const { model, relevance } = this.solver;
    const [a, b] = [before.state, after.state];
    const [had, has] = [a, b].map((state) => ledgerOf(model, relevance, state));
    if (!had || !has || b.outcome !== 'playing' || a.floor.depth !== b.floor.depth)
      return undefined;
    const blocks = (state: typeof a): string => String(blocksOf(viewOf(this.space.game, state)));
    const gains = gainsOf(had, has).map(({ fact }) => fact);
    const isHarmless =
      gainsOf(has, had).length === 0 &&
      after.reach.has(a.hero) &&
      blocks(a) === blocks(b) &&
      (gains.length > 0 || b.floor.creatures.length < a.floor.creatures.length) &&
      before.facts !== after.facts &&
      !gains.some((fact) => relevance.mayHurt(fact));
    return isHarmless ? (gains[0] ? keyOfFact(gains[0]) : '') : undefined;
  }

  private nodeOf(situation: Situation, isAsGood = false): PlanNode {
    return getOrInsert(this.nodes, situation.key, () => {
      const { solver, budget, space } = this;
      const { model } = solver;
      const { state } = situation;
      const guide = solver.guide();
      const floor = model.floorAt(state.floor.level, state.floor.number);
      const node: PlanNode = { situation, untried: [], edges: [], isDoomed: false };
      if (model.isWon(state)) return node;
      const estimate =
        isAsGood && isEmpty(state.floor.moved)
          ? undefined
          : guide.planner.estimate(situation, budget);
      const isJammed =
        estimate &&
        estimate.distance + guide.planner.pushesLeft(situation, estimate)() === Infinity;
      node.isDoomed = !!isJammed && state.entrance === null;
      if (node.isDoomed) return node;
      const isEasy = floor && getOrInsert(this.forgiving, floor, () => isForgiving(solver, floor));
      const tasks = isEasy
        ? [guide.next(state, space.game, budget) ?? []].flat()
        : space.tasksIn(situation);
      const rankOf = ({ type }: Task): number => Number(!FIRST.includes(type));
      // Of heaps that are alike, one stands for all.
      const heaps = new Set<string>();
      const isNew = ({ type, place }: Task): boolean => {
        const items = type === 'pickUp' && viewOf(space.game, state).itemsAt(place);
        return !items || heaps.size < heaps.add(String(items.map(({ ref }) => ref))).size;
      };
      node.untried = tasks
        .filter((task) => task.type !== 'act' || task.action.type !== 'drop' || !task.isAnywhere)
        .filter(isNew)
        .sort((a, b) => rankOf(a) - rankOf(b));
      return node;
    });
  }
}
