// Doing the tasks that a guide sets, with the bot free to act between any two actions.
import type { Action, GameEvent } from '../../engine';
import { perform } from '../navigation/perform';
import type { Walk } from '../navigation/task';
import type { Guide } from '../solver/guide';
import type { Bot } from './bot';
import { WAIT } from './trial';

/** A task may fail because the hero was stunned, shoved or robbed on the way. */
const MOST_FAILURES = 20;

export class Quest {
  /** Whether the guide has a way to win, as far as is known. */
  isOn = true;
  private walk: Walk | undefined;
  private failures = 0;
  private last: Action | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly guide: Guide,
  ) {}

  hear(action: Action, event: GameEvent): void {
    if (action === this.last && event.type === 'equipped')
      this.bot.equipment.required.add(event.item.ref);
  }

  /** The next action of the task in hand, if it has one. */
  goOn(): Action | undefined {
    const next = this.walk?.next();
    if (!next?.done) return (this.last = next?.value);
    this.walk = undefined;
    this.failures = next.value ? 0 : this.failures + 1;
    return next.value ? undefined : WAIT;
  }

  next(): Action | undefined {
    while (this.isOn) {
      const action = this.goOn();
      if (action) return action;
      const { game, state } = this.bot;
      const task = this.failures < MOST_FAILURES ? this.guide.next(state, game) : undefined;
      this.walk = task && perform(game, state, task);
      this.isOn = this.walk !== undefined;
    }
    return undefined;
  }
}
