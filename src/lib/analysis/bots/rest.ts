// Waiting for wounds to close, in a game where time heals.
import type { Action, GameEvent } from '../../engine';
import type { Bot } from './bot';
import type { Pathfinder } from './pathfinding';
import { WAIT } from './trial';

/** On one visit to a floor. Where new foes keep coming, a rest would else never end. */
const MOST_TURNS = 250;

/** After an attack it moves on for this many turns, since it may not see who is behind that. */
const UNEASE = 3;

export class Rest {
  private turns = 0;
  private calmFrom = 0;

  constructor(
    private readonly bot: Bot,
    private readonly paths: Pathfinder,
  ) {}

  hear(event: GameEvent): void {
    const isAttack = event.type === 'hit' || event.type === 'missed' || event.type === 'hurt';
    if (isAttack && event.target.kind === 'hero') this.calmFrom = this.bot.state.turn + UNEASE;
  }

  next(): Action | undefined {
    const { view, state, skill, inventory, hp } = this.bot;
    const { hero, turn } = state;
    const isDue = inventory.isMending && hp < skill.rests * (hp + hero.wounds);
    if (!isDue || turn < this.calmFrom || this.turns >= MOST_TURNS) return undefined;
    const { paths } = this;
    const isWatched = paths.inSight.some(
      (one) => view.sideOf(one) === 'foe' && !view.isAsleep(one),
    );
    if (isWatched || !paths.isFree(paths.cellOf(hero))) return undefined;
    this.turns++;
    return WAIT;
  }
}
