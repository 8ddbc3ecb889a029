import { STEPS_PER_SECOND } from '../../physics/body';

const STEP_MS = 1000 / STEPS_PER_SECOND;

/** After a stall the game slows down for a moment, and does not leap ahead. */
const MOST_STEPS = 8;

/** Turns frames at any rate into steps at a fixed one. */
export class StepClock {
  private last: number | undefined;
  private owed = 0;

  /** How far the moment is from the last step toward the next, from 0 to 1. */
  get between(): number {
    return this.last === undefined ? 1 : this.owed / STEP_MS;
  }

  stepsDue(now: number): number {
    this.owed += now - (this.last ?? now - STEP_MS);
    this.last = now;
    const steps = Math.floor(this.owed / STEP_MS + 1e-6);
    this.owed = Math.max(0, this.owed - steps * STEP_MS);
    return Math.min(MOST_STEPS, steps);
  }

  pause(): void {
    this.last = undefined;
    this.owed = 0;
  }
}
