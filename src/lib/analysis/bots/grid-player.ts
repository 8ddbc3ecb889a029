// A bot's priorities on the grid: fight, tend itself, explore, and go on.
import type { Action } from '../../engine/core/actions';
import { currentTalk } from '../../engine/modes/dialogue/dialogue';
import type { Floor } from '../../engine/state/floor';
import { Explorer } from './explorer';
import type { Follower } from './follower';
import { KnownGround } from './known-ground';
import type { Mind } from './mind';
import { Skirmisher } from './skirmish';
import { WAIT } from './steps';
import type { Upkeep } from './upkeep';

/** With nothing to do it waits this long, in case something comes or opens. */
const LONGEST_WAIT = 60;

export class GridPlayer {
  private here:
    | {
        floor: Floor;
        ground: KnownGround;
        skirmisher: Skirmisher;
        explorer: Explorer;
        hasPlan: boolean;
      }
    | undefined;
  private waited = 0;
  private isPlanActing = false;

  constructor(
    private readonly mind: Mind,
    private readonly upkeep: Upkeep,
    private readonly follower: Follower | undefined,
  ) {}

  next(): Action | undefined {
    const { mind, follower } = this;
    const { world } = mind;
    const hasPlan = follower?.errand !== undefined;
    if (this.here?.floor !== world.floor || this.here.hasPlan !== hasPlan) {
      const ground = new KnownGround(world);
      const [skirmisher, explorer] = [
        new Skirmisher(mind, ground, !hasPlan),
        new Explorer(mind, ground, hasPlan),
      ];
      this.here = { floor: world.floor, ground, skirmisher, explorer, hasPlan };
    }
    const { ground, skirmisher, explorer } = this.here;
    // Any other action would end a talk that the plan is in the middle of.
    if (hasPlan && this.isPlanActing && currentTalk(world)) return follower.next() ?? this.next();
    ground.look(follower?.bounds());
    const own = skirmisher.next() ?? this.upkeep.next() ?? explorer.next(this.isKeen());
    this.isPlanActing = own === undefined;
    if (own) return own;
    if (hasPlan) return follower.next() ?? this.next();
    return ++this.waited > LONGEST_WAIT * world.state.depth ? undefined : WAIT;
  }

  private isKeen(): boolean {
    const { world, temper } = this.mind;
    const { hero } = world.state;
    return world.hpOf(hero) + this.upkeep.reserve >= temper.lingers * world.statsOf(hero).hp;
  }
}
