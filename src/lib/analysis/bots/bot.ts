// A bot plays by the same actions as a player, and decides by what a player would know.
import { viewOf } from '../../engine';
import type { Action, Creature, Game, GameEvent, GameState, WorldView } from '../../engine';
import type { Fact } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { getOrInsert } from '../../model/memoize';
import type { Guide } from '../solver/guide';
import { Battler } from './battle';
import { Equipment } from './equipment';
import { Explorer } from './explorer';
import { Inventory } from './inventory';
import { Knowledge } from './knowledge';
import { Melee } from './melee';
import { copyMemory } from './memory';
import { Pathfinder } from './pathfinding';
import { Quest } from './quest';
import { Rest } from './rest';
import { Shopper } from './shopping';
import type { Skill } from './skills';
import { WAIT } from './trial';

/** What was refused is not tried again for this many turns. */
const RETRY = 20;

/** With nothing to do it waits this long on each floor, in case something comes or opens. */
const LONGEST_WAIT = 60;

const nameOf = (action: Action): string =>
  `${action.type} ${'item' in action ? [action.item, action.copy] : ''}${'ability' in action ? action.ability : ''}`;

export class Bot {
  view: WorldView;
  readonly knowledge = new Knowledge(this);
  readonly inventory = new Inventory(this);
  readonly equipment = new Equipment(this);
  readonly shopper = new Shopper(this);
  private readonly battler = new Battler(this);
  private readonly quest: Quest | undefined;
  private grid: { paths: Pathfinder; melee: Melee; rest: Rest; explorer: Explorer } | undefined;
  private readonly notes = {
    /** By floor, how often it has set out for each cell. */
    tries: new Map<string, Map<number, number>>(),
    refusals: new Map<string, number>(),
    waited: 0,
  };

  /** It may start from any state, which it reads as that is played on. */
  constructor(
    readonly game: Game,
    readonly state: GameState,
    readonly skill: Skill,
    private readonly guide?: Guide,
  ) {
    this.view = viewOf(game, state);
    this.quest = guide && new Quest(this, guide);
  }

  get hp(): number {
    return this.view.hpOf(this.state.hero);
  }

  /** Whether a guide knows a way to win from here. */
  get isGuided(): boolean {
    return this.quest?.isOn ?? false;
  }

  /**
   * One that plays a fork of its state as it would itself, from the next floor on. What it knows of
   * this floor is not copied, so the action in hand must be one that leaves it.
   */
  copyTo(game: Game, fork: GameState): Bot {
    const bot = new Bot(game, fork, this.skill, this.guide?.copy());
    const parts = ['notes', 'knowledge', 'inventory', 'equipment', 'shopper', 'battler'] as const;
    for (const part of parts) copyMemory(this[part], bot[part]);
    if (this.quest && bot.quest) copyMemory(this.quest, bot.quest);
    return bot;
  }

  /** The action to play now, after which it must `hear` what came of it. Nothing if it is stuck. */
  next(): Action | undefined {
    const { game, state } = this;
    if (this.view.floor !== state.floor) {
      this.view = viewOf(game, state);
      this.grid = undefined;
      this.quest?.arrive();
    }
    const { view } = this;
    this.knowledge.update();
    if (view.battle) return this.battler.next();
    if (view.currentCutscene()) return { type: 'next' };
    if (view.picksDue() > 0) return this.equipment.levelUp();
    // Any other action would end a talk that a task is in the middle of.
    const action = (view.currentTalk() && this.quest?.goOn()) || this.onMap();
    if (action) return action;
    return ++this.notes.waited > LONGEST_WAIT * state.depth ? undefined : WAIT;
  }

  hear(action: Action, events: readonly GameEvent[]): void {
    this.shopper.hear(action);
    for (const event of events) {
      if (event.type === 'refused')
        this.notes.refusals.set(nameOf(action), this.state.turn + RETRY);
      this.grid?.melee.hear(event);
      this.grid?.rest.hear(event);
      this.quest?.hear(action, event);
    }
  }

  wasRefused(action: Action): boolean {
    const { refusals } = this.notes;
    return refusals.size > 0 && (refusals.get(nameOf(action)) ?? -1) >= this.state.turn;
  }

  /** Whether a win may hang on an item or a stat. */
  needs(fact: Fact): boolean {
    return this.guide?.needs(fact) ?? false;
  }

  /** Whether a fight with one who keeps still is for the guide to pick. A generator places most at random. */
  leavesToGuide(one: Creature): boolean {
    const { floor } = this.state;
    return this.isGuided && (floor.layout === null || !!this.guide?.counts(floor, one));
  }

  /** Whether a key may be used up on this door with no harm to a win. */
  mayUnlock(door: MapObject): boolean {
    return !this.isGuided || !!this.guide?.obstacles.mayCross(this.view, door);
  }

  private onMap(): Action | undefined {
    const { game, view, inventory, quest } = this;
    if (view.isSideView) return inventory.remedy() ?? inventory.next() ?? quest?.next();
    if (!this.grid) {
      const paths = new Pathfinder(this, view);
      const floor = `${view.floor.level} ${view.floor.number}`;
      const tries = getOrInsert(this.notes.tries, floor, () => new Map<number, number>());
      const explorer = new Explorer(this, paths, tries);
      this.grid = { paths, melee: new Melee(this, paths), rest: new Rest(this, paths), explorer };
    }
    const { paths, melee, rest, explorer } = this.grid;
    paths.look();
    const wasGuided = this.isGuided;
    const action =
      inventory.remedy() ??
      (game.content.combat === 'bump' ? melee.next() : undefined) ??
      rest.next() ??
      inventory.next() ??
      explorer.next() ??
      quest?.next();
    // Once the guide is at a loss, the bot may try anything.
    return action ?? (wasGuided && !this.isGuided ? explorer.next() : undefined);
  }
}
