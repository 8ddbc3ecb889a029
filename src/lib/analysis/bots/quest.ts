// Doing the tasks that a guide sets, with the bot free to act between any two actions.
import type { Action, GameEvent } from '../../engine';
import { distance } from '../../grid/directions';
import { perform } from '../navigation/perform';
import { findCreature, type Task, type Walk } from '../navigation/task';
import { tasksInReach } from '../navigation/tasks-in-reach';
import type { Guide } from '../solver/guide';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { WAIT } from './trial';

/** A task may fail because the hero was stunned, shoved or robbed on the way. */
const MOST_FAILURES = 20;

/** It sets out no more often than this for one item, chest or shop. */
const MOST_DETOURS = 5;

export class Quest {
  /** Whether the guide has a way to win, as far as is known. */
  isOn = true;
  private walk: Walk | undefined;
  private failures = 0;
  private last: Action | undefined;
  private readonly detours = new Map<string, number>();

  constructor(
    private readonly bot: Bot,
    private readonly guide: Guide,
  ) {}

  hear(action: Action, event: GameEvent): void {
    if (action === this.last && event.type === 'equipped')
      this.bot.equipment.required.add(event.item.ref);
  }

  /** No task outlasts the floor that it was set on. */
  arrive(): void {
    this.walk = undefined;
    this.failures = 0;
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
    const { game, state, view, knowledge } = this.bot;
    while (this.isOn) {
      const action = this.goOn();
      if (action) return action;
      const planned = this.failures < MOST_FAILURES ? this.guide.next(state, game) : undefined;
      this.isOn = planned !== undefined;
      if (!planned) break;
      // On the grid, the explorer does the looting.
      const task = (view.isSideView && !view.currentTalk() && this.detourFrom(planned)) || planned;
      const obstacles = { ...task.obstacles, harmOf: knowledge.harmOf.bind(knowledge) };
      this.walk = perform(game, state, { ...task, obstacles });
    }
    return undefined;
  }

  /** The nearest thing of use that is not too far off the way. */
  private detourFrom({ place: goal, obstacles }: Task): Task | undefined {
    const { view, state, skill, inventory } = this.bot;
    const { hero, floor } = state;
    const nameOf = ({ type, place }: Task): string =>
      `${floor.level} ${type} ${place.x} ${place.y}`;
    const most = distance(hero, goal) + 2 * skill.detour * (inventory.canLinger() ? 2 : 1);
    const best = bestOf(tasksInReach(view, obstacles), (task) => {
      const steps = distance(hero, task.place);
      if (steps + distance(task.place, goal) > most) return 0;
      const isLeft = (this.detours.get(nameOf(task)) ?? 0) < MOST_DETOURS;
      return isLeft && this.isOfUse(task) ? 1 / (1 + steps) : 0;
    });
    if (best) this.detours.set(nameOf(best), (this.detours.get(nameOf(best)) ?? 0) + 1);
    return best;
  }

  private isOfUse(task: Task): boolean {
    const { view, shopper, inventory } = this.bot;
    if (task.type === 'work') return inventory.isTreasure(task.object);
    if (task.type === 'trade') {
      const trader = findCreature(view, task.creature);
      const wanted = trader && shopper.tradeWith(trader);
      return (
        wanted?.type === 'trade' &&
        wanted.trade === task.trade &&
        wanted.ware === task.sale?.ware &&
        wanted.copy === task.sale?.copy
      );
    }
    return task.type === 'pickUp' && inventory.isLoot(task.place);
  }
}
