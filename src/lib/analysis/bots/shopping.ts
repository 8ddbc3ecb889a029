// Which of a character's trades are worth making, found out by making them in a sandbox.
import { viewOf, vitalsOf } from '../../engine';
import type { Action, Answer, Creature, GameState } from '../../engine';
import { isEquipment } from '../../model/definitions/items';
import { mentions, type Subject } from '../../model/footprint';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { cachedFootprint } from './knowledge';
import { knownItems, optionOf } from './options';
import { strengthOf } from './strength';
import { tryOut } from './trial';

type Offer = Answer<'offersToHero'>[number];

const WANT = { spare: 1, gear: 3, lifeline: 4, cure: 5 };

/** All that a trade may change for a bot to make it unbidden. Anything else is part of a story. */
const WARES: readonly Subject[] = ['item', 'stat', 'hp', 'status', 'copy'];

/** No trader gets more on one visit to a floor, so that two trades that undo each other come to an end. */
const MOST_TRADES = 20;

/** The items of which the hero has more in `one` than in `other`. */
function extraIn(one: GameState, other: GameState): string[] {
  const extra = new Map<string, number>();
  for (const { ref } of one.hero.inventory) extra.set(ref, (extra.get(ref) ?? 0) + 1);
  for (const { ref } of other.hero.inventory) extra.set(ref, (extra.get(ref) ?? 0) - 1);
  return [...extra.keys()].filter((item) => extra.get(item)! > 0);
}

export class Shopper {
  /** By trader, the best trade, and how things stood when that was worked out. */
  private readonly known = new WeakMap<Creature, { key: string; action: Action | undefined }>();
  private readonly trades = new WeakMap<Creature, number>();

  constructor(private readonly bot: Bot) {}

  hear(action: Action): void {
    const trader = action.type === 'trade' && this.bot.view.creatureWithId(action.trader);
    if (trader) this.trades.set(trader, (this.trades.get(trader) ?? 0) + 1);
  }

  /** The trade that the hero would make if it stood beside this character. */
  tradeWith(trader: Creature): Action | undefined {
    const { game, state, view, knowledge, hp } = this.bot;
    const { trades } = game.definition('npcs', trader.ref);
    const count = this.trades.get(trader) ?? 0;
    if (trades.length === 0 || count >= MOST_TRADES) return undefined;
    const payable = trades.map(({ costs }) =>
      Object.entries(costs).map(([stat, cost]) =>
        typeof cost === 'number'
          ? view.canPay(state.hero, { [stat]: cost })
          : view.statOf(state.hero, stat),
      ),
    );
    const key = [
      view.heroItems(),
      payable,
      JSON.stringify(view.wornCopies()),
      count,
      2 * state.hero.wounds > hp,
    ].join();
    const known = this.known.get(trader);
    if (known?.key === key) return known.action;
    const sandbox = knowledge.sandbox({ others: [trader.id], isDrained: false });
    const offers = viewOf(game, sandbox).offersToHero();
    const trade = { type: 'trade', trader: trader.id } as const;
    const actionOf = ({ index, sale }: Offer): Action => ({ ...trade, trade: index + 1, ...sale });
    const best = bestOf(offers, (offer) => {
      const after = this.isAllowed(offer, sandbox) && tryOut(game, sandbox, [actionOf(offer)]);
      return after ? this.wantOf(sandbox, after) || this.wantToSell(offer) : 0;
    });
    const action = best && actionOf(best);
    this.known.set(trader, { key, action });
    return action;
  }

  private isAllowed(offer: Offer, sandbox: GameState): boolean {
    const { bot } = this;
    const { adds, removes } = cachedFootprint(offer);
    return (
      offer.canPay &&
      [...adds, ...removes].every(({ what }) => WARES.includes(what)) &&
      !removes.some((fact) => bot.needs(fact)) &&
      !offer.handed.some((copy) => viewOf(bot.game, sandbox).isWorn(copy))
    );
  }

  /** Equipment that is not worn once the bot has nothing left to put on is of no use to it. */
  private wantToSell({ handed, gives, costs }: Offer): number {
    const { game, equipment } = this.bot;
    const prices = Object.values(costs);
    const isSale = gives.length === 0 && prices.length > 0 && prices.every((cost) => cost < 0);
    const isSpare = handed.length > 0 && handed.every(({ ref }) => isEquipment(game.item(ref)));
    return isSale && isSpare && !equipment.next() ? WANT.spare : 0;
  }

  private wantOf(before: GameState, after: GameState): number {
    const { game } = this.bot;
    const old = vitalsOf(game, before, before.hero);
    const now = vitalsOf(game, after, after.hero);
    const want = Math.max(
      3 * (now.hp - old.hp) > old.stats.hp ? WANT.cure : 0,
      strengthOf(now) > strengthOf(old) ? WANT.gear : 0,
      ...extraIn(after, before).map((item) => this.wantOfItem(item)),
    );
    const isDear = extraIn(before, after).some((item) => game.item(item).rules.length > 0);
    return isDear && want < WANT.gear ? 0 : want;
  }

  private wantOfItem(item: string): number {
    const { bot } = this;
    const { game, view, knowledge, skill } = bot;
    if (view.lookOfItem(item).isDisguised) return 0;
    const isHeld = view.heroItems().includes(item);
    if (isEquipment(game.item(item))) {
      const gain = isHeld ? 0 : bot.equipment.gainFrom(item);
      return gain > 0 ? WANT.gear + Math.min(gain, 0.9) : 0;
    }
    const atRest = (one: string) => knowledge.atRest(optionOf(game, one));
    const heals = (one: string): boolean =>
      !isEquipment(game.item(one)) && atRest(one).regained > 0;
    const isLike = [heals, (one: string) => this.isFood(one)].find((test) => test(item));
    if (isLike) {
      const kinds = knownItems(bot).filter(isLike);
      const held = view.heroItems().filter((one) => kinds.includes(one)).length;
      return held < skill.stock ? WANT.lifeline : held < 2 * skill.stock ? WANT.spare : 0;
    }
    const { hurt, lasting } = atRest(item);
    if (hurt > 0 || isHeld) return 0;
    if (lasting > 0) return WANT.gear;
    return mentions(cachedFootprint(game.item(item)).removes, 'hp') ? WANT.spare : 0;
  }

  /** Whether it changes a stat that is read by a rule of the game or the hero that hurts. */
  private isFood(item: string): boolean {
    const { game, view, state } = this.bot;
    const { adds, removes } = cachedFootprint(game.item(item));
    return [game.content, view.level, game.heroOf(state.hero.ref)]
      .flatMap(({ rules }) => rules.map((rule) => cachedFootprint(rule)))
      .filter((rule) => mentions(rule.removes, 'hp'))
      .flatMap(({ needs }) => needs)
      .some(({ what, id }) => what === 'stat' && id && mentions([...adds, ...removes], what, id));
  }
}
