// Which of a character's trades are worth making.
import { footprintOf } from '../../engine';
import type { Action } from '../../engine/core/actions';
import type { Creature } from '../../engine/state/creature';
import { canPay } from '../../engine/systems/amounts';
import { hasAll, itemsOf } from '../../engine/systems/inventory';
import { offersToHero } from '../../engine/systems/trades';
import type { NpcDefinition } from '../../model/definitions/characters';
import { mentions } from '../../model/footprint';
import { foresee } from './foresight';
import { atLeisure, bestOf, isDisguised } from './means';
import type { Mind } from './mind';
import { gainFrom } from './outfit';
import { NO_FIGHT } from './strength';

type Trade = NpcDefinition['trades'][number];

const WANT = { lifeline: 4, gear: 3, spare: 1 };

function wantOfItem({ world, temper }: Mind, item: string): number {
  if (isDisguised(world, item)) return 0;
  const items = itemsOf(world.state.hero);
  const heals = (one: string): boolean => {
    const { healing, mending } = atLeisure(world, one);
    return !isDisguised(world, one) && healing + mending > 0;
  };
  if (heals(item)) {
    const held = items.filter(heals).length;
    return held < temper.stock ? WANT.lifeline : held < 2 * temper.stock ? WANT.spare : 0;
  }
  const gain = items.includes(item) ? 0 : gainFrom(world, item);
  if (gain > 0) return WANT.gear + Math.min(gain, 0.9);
  const isWeapon = world.game
    .item(item)
    .rules.some(
      (rule) => ['use', 'land'].includes(rule.on) && mentions(footprintOf(rule).removes, 'hp'),
    );
  return isWeapon && atLeisure(world, item).edge >= 0 && !items.includes(item) ? WANT.spare : 0;
}

function wantOf(mind: Mind, trader: Creature, trade: Trade): number {
  const { world } = mind;
  const { hero } = world.state;
  const isPayable =
    hasAll(itemsOf(hero), trade.takes) &&
    canPay(world, hero, trade.costs) &&
    trade.takes.every((item) => mind.canSpare(item) && !hero.equipped.includes(item)) &&
    Object.keys(trade.costs).every((stat) => mind.canSpend(stat));
  const movesStory = mentions(footprintOf({ do: trade.do }).adds, 'flag');
  if (!isPayable || movesStory || !trade.gives.every((item) => mind.mayTake(item))) return 0;
  const { healing } = foresee({ world, fight: NO_FIGHT, self: trader, other: hero }, trade.do);
  const isNeeded = 3 * Math.min(healing, hero.wounds) > world.statsOf(hero).hp;
  const want = Math.max(
    isNeeded ? WANT.lifeline + 1 : 0,
    ...trade.gives.map((item) => wantOfItem(mind, item)),
  );
  const usable = trade.takes.filter((item) => world.game.item(item).rules.length > 0);
  return usable.length > 0 && want < WANT.gear ? 0 : want;
}

/** Whether it is worth going up to. */
export const hasWares = (mind: Mind, trader: Creature): boolean =>
  mind.world.game.content.npcs[trader.ref]!.trades.some(
    (trade, index) =>
      (trade.repeat || !trader.traded.includes(index)) && wantOf(mind, trader, trade) > 0,
  );

/** No visit to a shop takes more, so that two trades that undo each other come to an end. */
const MOST_PURCHASES = 12;

/** Makes the best of the trades that a neighbor offers, one after another. */
export function* shop(mind: Mind, trader: Creature): Generator<Action, boolean> {
  for (let left = MOST_PURCHASES; left > 0; left--) {
    const offers = offersToHero(mind.world).filter((offer) => offer.trader === trader);
    const best = bestOf(offers, (offer) => wantOf(mind, trader, offer));
    if (!best) break;
    yield { type: 'trade', trade: best.index + 1, trader: trader.id };
  }
  return true;
}
