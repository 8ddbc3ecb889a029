// Playing tasks to their end for a hero who cannot die, with the battles and scenes on the way.
import {
  fork,
  legalActions,
  step,
  viewOf,
  type Action,
  type Game,
  type GameEvent,
  type GameState,
} from '../../../engine';
import { perform } from '../../navigation/perform';
import type { Task } from '../../navigation/task';
import type { Budget } from '../budget';

/** A battle that takes more orders than this is taken to be one that cannot be won. */
const MOST_ORDERS = 400;

/** In steps of a side view. */
const LONGEST_FALL = 300;

const isBlow = ({ type }: Action): boolean => type === 'move' || type === 'ability';

/** The order that leaves the foes worst off. Of equals, each has its turn. */
function bestOrder(game: Game, state: GameState): Action {
  const orders = legalActions(game, state, isBlow);
  const gainOf = (order: Action): number => {
    const next = fork(game, state);
    const events = step(game, next, order);
    const harm = (event: (typeof events)[number]): number =>
      (event.type === 'hit' || event.type === 'hurt') &&
      event.target.kind !== 'hero' &&
      !viewOf(game, state).creatureWithId(event.target.id)?.isCompanion
        ? event.amount
        : 0;
    return events.reduce((sum, event) => sum + harm(event), 0);
  };
  const gains = orders.length > 1 ? orders.map(gainOf) : [0];
  const best = orders.filter((_, index) => gains[index] === Math.max(...gains));
  return best[state.turn % best.length] ?? { type: 'defend' };
}

/** What deals with a battle, a cutscene or a level-up, if one is waiting. */
function interruption(game: Game, state: GameState): Action | undefined {
  if (state.outcome !== 'playing') return undefined;
  const view = viewOf(game, state);
  if (view.battle) return bestOrder(game, state);
  if (view.currentCutscene()) return { type: 'next' };
  const [choice] = game.content.experience.choices;
  return choice && view.picksDue() > 0 ? { type: 'level', choice: choice.id } : undefined;
}

export class TaskRunner {
  /** `onAction` is told of each action just before it is played. */
  constructor(
    readonly game: Game,
    readonly state: GameState,
    private readonly budget: Budget,
    private readonly onAction?: (action: Action) => void,
  ) {}

  play(action: Action): GameEvent[] {
    this.onAction?.(action);
    const events = step(this.game, this.state, action);
    this.budget.spend(0.3 + this.state.floor.creatures.length / 20 + events.length / 20, 0);
    return events;
  }

  /** Returns whether the hero is free to act again. */
  settle(): boolean {
    for (let orders = 0; orders < MOST_ORDERS; orders++) {
      const action = interruption(this.game, this.state);
      if (!action) return true;
      this.play(action);
    }
    return false;
  }

  /** A body comes down, so that where it stands is known. */
  land(): void {
    const { game, state } = this;
    const isAloft = (): boolean => {
      const view = viewOf(game, state);
      return (
        view.isSideView &&
        state.outcome === 'playing' &&
        !view.currentTalk() &&
        view.bodyOf(state.hero).air > 0
      );
    };
    for (let steps = 0; steps < LONGEST_FALL && isAloft(); steps++) {
      this.play({ type: 'hold', keys: 0, steps: 1 });
      this.settle();
    }
  }

  /** Returns whether the task was done. */
  run(task: Task): boolean {
    const walk = perform(this.game, this.state, task);
    while (this.state.outcome === 'playing') {
      const { done, value } = walk.next();
      if (done) return value;
      this.play(value);
      if (!this.settle() || this.budget.isSpent) return false;
    }
    return true;
  }
}
