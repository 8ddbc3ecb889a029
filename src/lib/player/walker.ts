import type { Floor } from '../engine/state';
import { distance, neighbor, type Point } from '../grid/directions';
import type { TextKey } from '../text/english';
import { cellGoal, explorationGoal, firstStep, stairsGoal, type Goal } from './route';
import type { Run } from './run.svelte';

const STEP_MS = 60;

/** Takes many steps for one command. Near danger it takes only one. */
export class Walker {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly trodden = new WeakMap<Floor, Set<number>>();

  constructor(private readonly run: Run) {}

  walkTo(cell: Point): void {
    const { hero } = this.run.world.state;
    this.follow(cellGoal(cell), 'noWay', () => distance(hero, cell) === 0);
  }

  walkToStairs(): void {
    this.follow(stairsGoal(this.run.world), 'noWay');
  }

  explore(): void {
    this.follow(explorationGoal(this.run.world, this.tread()), 'allExplored');
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Notes the hero's cell, so that exploring does not turn back for what was left there. */
  private tread(): Set<number> {
    const { floor, terrain, state } = this.run.world;
    const cells = this.trodden.get(floor) ?? new Set();
    this.trodden.set(floor, cells.add(terrain.walls.cellAt(state.hero)));
    return cells;
  }

  private follow(goal: Goal, excuse: TextKey, hasArrived = (): boolean => false): void {
    const { run } = this;
    this.stop();
    const direction = firstStep(run.world, goal);
    if (!direction) return run.tell(run.game.say(excuse));
    const { hero } = run.world.state;
    const blocker = run.world.creatureAt(neighbor(hero, direction));
    if (blocker) {
      return run.tell(run.game.say('inTheWay', { target: run.game.definitionOf(blocker).name }));
    }
    const before = run.view;
    run.act({ type: 'step', direction });
    this.tread();

    const { turn, events, inSight } = run.view;
    const isAlarming = inSight.some(
      ({ id, isThreat }) => isThreat || !before.inSight.some((known) => known.id === id),
    );
    const hasNews = events.some((event) =>
      'target' in event ? event.target.seen && event.type !== 'healed' : true,
    );
    if (turn === before.turn || isAlarming || hasNews || hasArrived()) return;
    this.timer = setTimeout(() => this.follow(goal, excuse, hasArrived), STEP_MS);
  }
}
