// A bot plays by the same actions as a player, and decides by what a player would know.
import type { Game } from '../../engine';
import type { Action } from '../../engine/core/actions';
import type { GameEvent } from '../../engine/core/events';
import { worldOf } from '../../engine/core/step';
import type { World } from '../../engine/core/world';
import { actorOf } from '../../engine/modes/battle/fighters';
import { currentCutscene } from '../../engine/modes/cutscene/cutscene';
import type { GameState } from '../../engine/state/state';
import { picksDue } from '../../engine/systems/experience';
import type { Outside } from '../../engine/view';
import { printAction } from '../../play/actions';
import { Battler } from './battle';
import { Follower } from './follower';
import { GridPlayer } from './grid-player';
import type { Mind } from './mind';
import { levelUp } from './outfit';
import type { Plan } from './plan';
import { SidePlayer } from './side-player';
import type { Temper } from './tempers';
import { Upkeep } from './upkeep';

/** What was turned down is not tried again for this many turns. */
const SULK = 50;

export class Bot implements Mind {
  world: World;
  private readonly follower: Follower | undefined;
  private readonly battler = new Battler(this);
  private readonly player: GridPlayer | SidePlayer;
  private readonly refusals = new Map<string, number>();

  private readonly state: GameState;

  constructor(
    private readonly game: Game,
    seen: Outside<GameState>,
    readonly temper: Temper,
    plan?: Plan,
  ) {
    const state = (this.state = seen as GameState);
    this.world = worldOf(game, state);
    this.follower = plan && new Follower(plan, state);
    this.player = new (this.world.isSideView ? SidePlayer : GridPlayer)(
      this,
      new Upkeep(this),
      this.follower,
    );
  }

  /** The action to play now, after which it must `hear` what came of it. Nothing if it is at a loss. */
  next(): Action | undefined {
    const { state } = this;
    if (this.world.floor !== state.floor) this.world = worldOf(this.game, state);
    const { world } = this;
    if (world.battle) return this.battler.order(actorOf(world) ?? state.hero);
    if (currentCutscene(world)) return { type: 'next' };
    return picksDue(world) > 0 ? levelUp(world) : this.player.next();
  }

  hear(action: Action, events: readonly GameEvent[]): void {
    if (events[0]?.type === 'refused')
      this.refusals.set(printAction(action), this.state.turn + SULK);
  }

  wasRefused(action: Action): boolean {
    return (
      this.refusals.size > 0 && (this.refusals.get(printAction(action)) ?? -1) >= this.state.turn
    );
  }

  canSpare(item: string): boolean {
    return !this.follower?.needs(item);
  }

  /** Whether the item has served the quest, as a key does that is only shown. */
  hasReliedOn(item: string): boolean {
    return this.follower?.hasReliedOn(item) ?? false;
  }

  canSpend(stat: string): boolean {
    return !this.follower?.needsStat(stat);
  }

  mayTake(item: string): boolean {
    return !this.follower?.isSpoiledBy(item);
  }
}
