// A bot's priorities in a side view: tend itself, fetch what it sees, and go on with the plan.
import type { Action } from '../../engine/core/actions';
import { currentTalk } from '../../engine/modes/dialogue/dialogue';
import { bodyOf } from '../../engine/modes/side/boxes';
import type { Floor } from '../../engine/state/floor';
import type { Walk } from '../prove/legs';
import type { Follower } from './follower';
import type { Mind } from './mind';
import { SideScout } from './side-scout';
import type { Upkeep } from './upkeep';

export class SidePlayer {
  private readonly scout: SideScout | undefined;
  private detour: Walk | undefined;
  /** Keys are held a step at a time, so that a battle can come in between. */
  private held = { keys: 0, steps: 0 };
  private floor: Floor | undefined;
  private column = -1;

  constructor(
    private readonly mind: Mind,
    private readonly upkeep: Upkeep,
    private readonly follower: Follower | undefined,
  ) {
    this.scout = follower && new SideScout(mind, follower);
  }

  next(): Action | undefined {
    const {
      mind: { world },
      follower,
      scout,
      held,
    } = this;
    const { hero } = world.state;
    if (!follower?.errand || !scout) return undefined;
    if (world.floor !== this.floor) {
      [this.floor, this.detour, this.column, held.steps] = [world.floor, undefined, -1, 0];
      scout.arrive();
    }
    if (!currentTalk(world)) {
      const chore = this.upkeep.next();
      if (chore) return chore;
      if (!this.detour && hero.x !== this.column && bodyOf(world, hero).air === 0) {
        this.detour = scout.detour();
        if (this.detour) held.steps = 0;
        else this.column = hero.x;
      }
    }
    if (held.steps > 0) return this.holdOn();
    const action = this.detour ? this.goOnDetour(this.detour) : follower.next();
    if (action?.type !== 'hold') return action ?? this.next();
    this.held = { keys: action.keys, steps: action.steps };
    return this.holdOn();
  }

  private holdOn(): Action {
    this.held.steps--;
    return { type: 'hold', keys: this.held.keys, steps: 1 };
  }

  private goOnDetour(walk: Walk): Action | undefined {
    const { done, value } = walk.next();
    if (!done) return value;
    this.detour = undefined;
    return undefined;
  }
}
