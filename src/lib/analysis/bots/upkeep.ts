// What a bot does with its items when no foe is about.
import type { Action } from '../../engine/core/actions';
import { itemsOf } from '../../engine/systems/inventory';
import { isEquipment } from '../../model/definitions/items';
import { isSameList } from '../../model/memoize';
import { bestOf, isDisguised, meansAtHand, type Means } from './means';
import type { Mind } from './mind';
import { dress } from './outfit';
import { NO_FIGHT } from './strength';

/** It looks its things over this often even so, for what goes by time, such as hunger. */
const PATIENCE = 40;

export class Upkeep {
  /** Hit points that the hero's items could give back. */
  reserve = 0;
  /** How things stood when there was last nothing to do. Most turns change none of it. */
  private settled = {
    items: [] as string[],
    wounds: -1,
    statuses: {},
    picks: {} as unknown,
    turn: 0,
  };
  private wardrobe = '';
  private means: Means[] = [];

  constructor(private readonly mind: Mind) {}

  next(): Action | undefined {
    const { hero, picks, turn } = this.mind.world.state;
    const { settled } = this;
    const isAsBefore =
      isSameList(settled.items, itemsOf(hero)) &&
      settled.statuses === hero.statuses &&
      settled.picks === picks &&
      turn < settled.turn + PATIENCE;
    if (isAsBefore && settled.wounds === hero.wounds) return undefined;
    // Wounds come and go all the time, and only an item worth using calls for weighing all anew.
    if (isAsBefore && !this.consume() && !this.sample()) {
      settled.wounds = hero.wounds;
      return undefined;
    }
    this.takeStock();
    const action = this.change() ?? this.consume() ?? this.sample();
    this.settled = {
      items: [...itemsOf(hero)],
      wounds: hero.wounds,
      statuses: hero.statuses,
      picks,
      turn: action ? -Infinity : turn,
    };
    return action;
  }

  private takeStock(): void {
    const items = itemsOf(this.mind.world.state.hero);
    const copies = ({ action }: Means): number =>
      'item' in action ? items.filter((item) => item === action.item).length : 0;
    this.means = meansAtHand(this.mind, NO_FIGHT).filter(({ edge }) => edge >= 0);
    this.reserve = this.means.reduce(
      (sum, one) => sum + (one.healing + one.mending) * copies(one),
      0,
    );
  }

  private change(): Action | undefined {
    const { world } = this.mind;
    const { hero, heroLevel, picks } = world.state;
    const gear = itemsOf(hero).filter((item) => isEquipment(world.game.item(item)));
    const wardrobe = `${gear.join()} ${heroLevel} ${picks?.length}`;
    if (wardrobe === this.wardrobe) return undefined;
    const action = dress(world);
    if (action && !this.mind.wasRefused(action)) return action;
    this.wardrobe = wardrobe;
    return undefined;
  }

  private consume(): Action | undefined {
    const { world, temper } = this.mind;
    const { hero } = world.state;
    const [hp, most] = [world.hpOf(hero), world.statsOf(hero).hp];
    const worth = ({ edge, healing, mending, refill, isTimely, isFree }: Means): number => {
      const gain = Math.min(healing + mending, most - hp);
      const isWasteful = gain < 0.8 * Math.min(healing + mending, most / 2);
      // What heals slowly is of no use in a fight, so nothing is gained by keeping it.
      const isDue =
        isFree || hp < temper.topUp * most || (mending > healing && hero.statuses.length === 0);
      if (isDue && !isWasteful && gain > 0) return 2 + 1 / (1 + healing);
      if (edge > temper.thrift * hp) return 2;
      return Number((isTimely && !isFree) || (refill >= 1 && temper.topUp > 0));
    };
    return bestOf(this.means, worth)?.action;
  }

  /** Finds out what a disguised item is by trying it, while the hero can bear a bad surprise. */
  private sample(): Action | undefined {
    const { world } = this.mind;
    const { hero } = world.state;
    if (2 * hero.wounds > world.statsOf(hero).hp) return undefined;
    const item = itemsOf(hero).find(
      (one) =>
        isDisguised(world, one) &&
        this.mind.canSpare(one) &&
        !this.mind.wasRefused({ type: 'use', item: one }),
    );
    return item === undefined ? undefined : { type: 'use', item };
  }
}
