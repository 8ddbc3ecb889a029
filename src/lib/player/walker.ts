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
import { timeHeals } from './features';
import type { Run } from './run.svelte';

const STEP_MS = 60;
const REST_MS = 4;

/** A rest is given up after this many turns in a row that heal nothing. */
const MOST_IDLE_TURNS = 100;

interface TravelOrder {
  next(seen: Observation, trail: Trail): Direction | undefined;
  excuse: TextKey;
  end?: Point;
}

const ROUTINE: GameEvent['type'][] = ['healed', 'swapped', 'recovered'];

const isNews = (event: GameEvent): boolean =>
  !ROUTINE.includes(event.type) && ('target' in event ? event.target.seen : true);

/** Takes many turns for one command, to walk or to rest. Near danger it takes only one. */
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

  /** Waits until the hero is healed or disturbed. */
  rest(idleTurns = 0): void {
    const { run } = this;
    this.stop();
    const { wounds } = run.world.state.hero;
    if (wounds === 0) return run.log.add(run.say('rested'));
    if (idleTurns === MOST_IDLE_TURNS || !timeHeals(run.world))
      return run.log.add(run.say('noRest'));
    const { seen } = this.look();
    run.act({ type: 'wait' });
    if (this.isDisturbed(seen, seen.hero)) return;
    const hasHealed = run.world.state.hero.wounds < wounds;
    this.timer = setTimeout(() => this.rest(hasHealed ? 0 : idleTurns + 1), REST_MS);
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

  /** After a turn that began as `before`, and should have left the hero on `cell`. */
  private isDisturbed(before: Observation, cell: Point): boolean {
    const after = this.look().seen;
    // Ground that carries the hero off could bring a walk back to the same step for ever.
    const isOnTrack = after.outcome === 'playing' && isAt(after.hero, cell);
    return !isOnTrack || !!dangerAfter(before, after) || this.run.view.events.some(isNews);
  }

  private follow(order: TravelOrder): void {
    const { run } = this;
    this.stop();
    const { seen, trail } = this.look();
    const direction = order.next(seen, trail);
    if (!direction) return run.log.add(run.say(order.excuse));
    const to = neighbor(seen.hero, direction);
    const isLast = order.end !== undefined && isAt(to, order.end);
    const other = seen.creatures.find((one) => isAt(one, to));
    if (other?.side === 'foe' || (other?.side === 'character' && !isLast))
      return run.log.add(run.say('inTheWay', { target: other.name }));

    this.step(direction);
    if (this.isDisturbed(seen, to) || isLast) return;
    this.timer = setTimeout(() => this.follow(order), STEP_MS);
  }
}
