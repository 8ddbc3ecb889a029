import type { GameEvent, WorldView } from '../engine';
import { isAt, neighbor, type Direction, type Point } from '../grid/directions';
import {
  dangerAfter,
  NO_TRAIL,
  remember,
  stepToCell,
  stepToExplore,
  stepToStairs,
  type Trail,
} from '../play/explore';
import { observe, type Observation } from '../play/observe';
import type { TextKey } from '../text/english';
import type { Run } from './run.svelte';

const STEP_MS = 60;

interface TravelOrder {
  next(seen: Observation, trail: Trail): Direction | undefined;
  excuse: TextKey;
  end?: Point;
}

const ROUTINE: GameEvent['type'][] = ['healed', 'swapped', 'recovered'];

const isNews = (event: GameEvent): boolean =>
  !ROUTINE.includes(event.type) && ('target' in event ? event.target.seen : true);

/** Takes many steps for one command. Near danger it takes only one. */
export class Walker {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly trails = new WeakMap<WorldView['floor'], Trail>();

  constructor(
    private readonly run: Run,
    private readonly step = (direction: Direction): void => run.act({ type: 'step', direction }),
  ) {}

  walkTo(end: Point): void {
    this.follow({ next: (seen, trail) => stepToCell(seen, end, trail), excuse: 'noWay', end });
  }

  walkToStairs(which: 'stairs' | 'upstairs' = 'stairs'): void {
    this.follow({ next: (seen, trail) => stepToStairs(seen, trail, which), excuse: 'noWay' });
  }

  explore(): void {
    this.follow({ next: stepToExplore, excuse: 'allExplored' });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private look(): { seen: Observation; trail: Trail } {
    const { game, state, floor } = this.run.world;
    const seen = observe(game, state);
    const trail = remember(this.trails.get(floor) ?? NO_TRAIL, seen);
    this.trails.set(floor, trail);
    return { seen, trail };
  }

  private follow(order: TravelOrder): void {
    const { run } = this;
    this.stop();
    const { seen, trail } = this.look();
    const direction = order.next(seen, trail);
    if (!direction) return run.tell(run.say(order.excuse));
    const to = neighbor(seen.hero, direction);
    const isLast = order.end !== undefined && isAt(to, order.end);
    const other = seen.creatures.find((one) => isAt(one, to));
    if (other?.side === 'foe' || (other?.side === 'character' && !isLast))
      return run.tell(run.say('inTheWay', { target: other.name }));

    this.step(direction);
    const after = this.look().seen;
    // Ground that carries the hero off could bring a walk back to the same step for ever.
    const isOnTrack = after.outcome === 'playing' && isAt(after.hero, to);
    if (isLast || !isOnTrack || dangerAfter(seen, after) || run.view.events.some(isNews)) return;
    this.timer = setTimeout(() => this.follow(order), STEP_MS);
  }
}
