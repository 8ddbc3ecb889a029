import { distance } from '../../grid/directions';
import type { NpcDefinition } from '../../model/definitions/characters';
import { accept, isOnOffer } from '../core/offers';
import type { Rule } from '../core/queue';
import type { World } from '../core/world';
import { canTalkTo } from '../modes/side/boxes';
import type { Creature } from '../state/creature';
import { canPay, pay } from './amounts';
import { gain, giveUp, hasAll, itemsOf, newItems } from './inventory';
import { worded } from './wording';

export type Offer = NpcDefinition['trades'][number] & {
  trader: Creature;
  /** Among the trader's trades, from 0. */
  index: number;
  canPay: boolean;
  rule: Rule;
};

/** The trades that the hero's neighbors are willing to make. */
export function offersToHero(world: World): Offer[] {
  const { game, state } = world;
  const { floor, hero } = state;
  return floor.creatures
    .filter(
      (other) =>
        other.kind === 'npcs' &&
        (world.isSideView ? canTalkTo(world, other) : distance(hero, other) === 1),
    )
    .flatMap((trader) =>
      game.definition('npcs', trader.ref).trades.map((offer, index) => ({
        ...offer,
        name: offer.name && worded(world, offer.name, { self: trader, other: hero }),
        trader,
        index,
        canPay: hasAll(itemsOf(hero), offer.takes) && canPay(world, hero, offer.costs),
        rule: game.ruleOf(offer, `npcs.${trader.ref}.trades.${index}`),
      })),
    )
    .filter(({ repeat, trader, index }) => repeat || !trader.traded.includes(index))
    .filter(({ rule, trader }) => isOnOffer(world, rule, { self: trader, other: hero }));
}

/** `index` counts from 0. Returns whether it took a turn. */
export function trade(world: World, index: number, traderId?: number): boolean {
  const { hero } = world.state;
  const offers = offersToHero(world).filter(
    (offer) => offer.index === index && offer.trader.id === (traderId ?? offer.trader.id),
  );
  const offer = offers.find(({ canPay }) => canPay);
  if (!offer) return world.refuse(offers.length > 0 ? 'cannotPay' : 'noTrade');

  const { trader, takes, gives, costs, repeat, rule } = offer;
  accept(world, rule, { self: trader, other: hero });
  if (!repeat) trader.traded = [...trader.traded, index];
  world.emit({ type: 'traded', target: world.witness(trader) });
  for (const item of takes) giveUp(world, hero, item);
  pay(world, hero, costs);
  gain(world, hero, newItems(gives), 'received');
  return true;
}
