// How much work a search may do. It is counted and not timed, so the answer is the same on every machine.
import type { GameState } from '../../engine';

export const USUAL_SECONDS = 10;

/** On a small floor. A state of a larger or more crowded one costs more. */
const STATES_A_SECOND = 30_000;

export class Budget {
  /** How many states have been looked at. */
  states = 0;
  /** Whether this, or a share of it, ran out. */
  hasRunOut = false;

  private constructor(
    public left: number,
    private readonly whole?: Budget,
  ) {}

  static ofSeconds(seconds: number): Budget {
    return new Budget(seconds * STATES_A_SECOND);
  }

  /** So much of what is left, and no more than `most` states. What it spends is spent here too. */
  share(part: number, most = Infinity): Budget {
    return new Budget(Math.min(most, part * this.left), this);
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(cost: number, states = 1): void {
    this.left -= cost;
    this.states += states;
    this.hasRunOut ||= this.left <= 0;
    this.whole?.spend(cost, states);
  }

  /** For a state that was forked, stepped and keyed, with so many `events` on the way. */
  spendOn({ floor }: GameState, events = 0): void {
    this.spend(1 + floor.seen.length / 2000 + floor.creatures.length / 8 + events / 20);
  }
}
