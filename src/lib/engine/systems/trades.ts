import { distance } from '../../grid/directions';
import { mapValues } from '../../model/data';
import type { NpcDefinition } from '../../model/definitions/characters';
import type { Action } from '../core/actions';
import { accept, isOnOffer } from '../core/offers';
import type { RuleContext } from '../core/part';
import type { Rule } from '../core/queue';
import type { World } from '../core/world';
import { canTalkTo } from '../modes/side/boxes';
import type { Creature, Item } from '../state/creature';
import type { Tally } from '../state/tally';
import { canPay, pay } from './amounts';
import { asKnown, hasStats, inHand } from './copies';
import { amountOf } from './formulas';
import { gain, giveUp, itemsOf, newItems } from './inventory';
import { actionsWith, isStuck, pickedCopy } from './picking';
import { worded } from './wording';

type Trade = NpcDefinition['trades'][number];
type TradeAction = Extract<Action, { type: 'trade' }>;

/** Which of its things the hero hands over, where it has a choice. */
export type Sale = Pick<TradeAction, 'ware' | 'copy'>;

/** A trade as it stands now, for one choice of what to sell. That is the first of its `takes`. */
export type Offer = Omit<Trade, 'costs'> & {
  costs: Tally;
  trader: Creature;
  /** Among the trader's trades, from 0. */
  index: number;
  sale: Sale;
  /** The copies that it takes, as far as the hero has them. */
  handed: Item[];
  canPay: boolean;
  rule: Rule;
  context: RuleContext;
};

/** One for each way of making a trade that makes a difference. */
export function salesFor(world: World, { buys, takes: [first] }: Trade): Sale[] {
  const salesOf = (ware: string): Sale[] =>
    actionsWith(world, { type: 'drop', item: ware, copy: undefined }).map(({ copy }) =>
      copy ? { ware, copy } : { ware },
    );
  if (buys.length > 0) return [...new Set(buys)].flatMap(salesOf);
  const isChosen = first !== undefined && hasStats(world.game.item(first));
  return [{}, ...(isChosen ? salesOf(first).slice(1) : [])];
}

function handedOver(world: World, takes: readonly string[], { copy }: Sale): Item[] {
  let { inventory } = world.state.hero;
  return takes.flatMap((item, index) => {
    const found =
      index === 0 ? pickedCopy(world, { type: 'drop', item, copy }) : inHand({ inventory }, item);
    inventory = inventory.filter((other) => other !== found);
    return found ?? [];
  });
}

function offerOf(world: World, trader: Creature, trade: Trade, index: number, sale: Sale): Offer {
  const { game, state } = world;
  const { hero } = state;
  const takes = trade.buys.length > 0 && sale.ware ? [sale.ware, ...trade.takes] : trade.takes;
  const handed = handedOver(world, takes, sale);
  // A price that went by a copy's true stats would give them away.
  const ref = takes[0] ?? trade.gives[0];
  const ware = handed[0]?.ref === ref ? handed[0] : undefined;
  const item = ref === undefined ? undefined : asKnown(game.item(ref), ware ?? { ref });
  const context = { self: trader, other: hero, item };
  const costs = mapValues(trade.costs, (cost) =>
    typeof cost === 'number' ? cost : amountOf(world, context, game.formula(cost)),
  );
  return {
    ...trade,
    ...{ buys: [], takes, costs, trader, index, sale, handed, context },
    name: trade.name && worded(world, trade.name, context),
    canPay:
      handed.length === takes.length &&
      !handed.some((copy) => isStuck(world, copy)) &&
      canPay(world, hero, costs),
    rule: game.ruleOf(trade, `npcs.${trader.ref}.trades.${index}`),
  };
}

function offersFor(world: World, salesOf: (trade: Trade) => Sale[]): Offer[] {
  const { game, state } = world;
  const { floor, hero } = state;
  return floor.creatures
    .filter(
      (other) =>
        other.kind === 'npcs' &&
        (world.isSideView ? canTalkTo(world, other) : distance(hero, other) === 1),
    )
    .flatMap((trader) =>
      game
        .definition('npcs', trader.ref)
        .trades.flatMap((trade, index) =>
          trade.repeat || !trader.traded.includes(index)
            ? salesOf(trade).map((sale) => offerOf(world, trader, trade, index, sale))
            : [],
        ),
    )
    .filter(({ rule, context }) => isOnOffer(world, rule, context));
}

/** The trades that the hero's neighbors are willing to make. */
export const offersToHero = (world: World): Offer[] =>
  offersFor(world, (trade) => salesFor(world, trade));

/** With no `ware`, a trade that buys gets the first of its list that the hero carries. */
function salesMeant(world: World, { buys, takes }: Trade, { ware, copy }: Sale): Sale[] {
  if (buys.length === 0) return ware === undefined || ware === takes[0] ? [{ ware, copy }] : [];
  const carried = itemsOf(world.state.hero);
  const meant = ware ?? buys.find((ref) => carried.includes(ref)) ?? buys[0];
  return meant !== undefined && buys.includes(meant) ? [{ ware: meant, copy }] : [];
}

/** Returns whether it took a turn. */
export function trade(world: World, action: TradeAction): boolean {
  const { hero } = world.state;
  const offers = offersFor(world, (one) => salesMeant(world, one, action)).filter(
    ({ index, trader }) => index === action.trade - 1 && trader.id === (action.trader ?? trader.id),
  );
  const offer = offers.find(({ canPay }) => canPay);
  if (!offer) {
    const isHeld = offers.some(({ handed }) => handed.some((copy) => isStuck(world, copy)));
    return world.refuse(isHeld ? 'stuck' : offers.length > 0 ? 'cannotPay' : 'noTrade');
  }

  const { trader, index, handed, gives, costs, repeat, rule, context } = offer;
  accept(world, rule, context);
  if (!repeat) trader.traded = [...trader.traded, index];
  world.emit({ type: 'traded', target: world.witness(trader) });
  for (const copy of handed) giveUp(world, hero, copy);
  pay(world, hero, costs);
  gain(world, hero, newItems(gives), 'received');
  return true;
}
