// What a bot collects, and what it does with its items and abilities apart from fighting.
import { viewOf, type Action, type Game } from '../../engine';
import { isAt, type Point } from '../../grid/directions';
import { mentions, type Subject } from '../../model/footprint';
import { cellsUnder, type MapObject } from '../../model/level-map';
import { memoizeOne } from '../../model/memoize';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { cachedFootprint } from './knowledge';
import { isDisguised, optionsOf, type PricedOption } from './options';
import { isTicking, measure, tryOut, WAIT } from './trial';

/** Every so many turns it looks over its things, and twice as far ahead for what time will do. */
const CHECK_EVERY = 10;
const FORECAST = { turns: 2 * CHECK_EVERY, plays: 1 };

/** The stats that abilities, moves and trades are paid for with. */
const currenciesOf = memoizeOne(({ content }: Game): Set<string> => {
  const priced = [
    ...[content.hero, ...Object.values(content.heroes)].flatMap(({ abilities }) => abilities),
    ...Object.values(content.moves),
    ...Object.values(content.npcs).flatMap(({ trades }) => trades),
  ];
  return new Set(priced.flatMap(({ costs }) => Object.keys(costs)));
});

/** All that a fixture may change, and still be opened with no harm to a quest. */
const HARMLESS: readonly Subject[] = ['item', 'object', 'hp'];

export class Inventory {
  /** Hit points that the hero's items could give back. */
  private reserve = 0;
  /** Whether time is hurting the hero, or soon will, with no end and no remedy in sight. */
  private isWasting = false;
  /** Whether time heals the hero for as long as it cares to wait. */
  isMending = false;
  private nextForecast = 0;
  /** How things stood when there was last nothing to do. Most turns change none of it. */
  private settled = { items: {}, wounds: 0, version: 0, until: 0 };

  constructor(private readonly bot: Bot) {}

  /** Whether the hero is well enough to explore, once it knows the way on. */
  canLinger(): boolean {
    const { hp, state, skill } = this.bot;
    return !this.isWasting && hp + this.reserve >= skill.lingers * (hp + state.hero.wounds);
  }

  /** What heads off harm that would come by itself, as food does hunger and an antidote poison. */
  remedy(): Action | undefined {
    const { bot } = this;
    const { game, state, knowledge, skill } = bot;
    if (state.turn < this.nextForecast) return undefined;
    if (!isTicking(game, state)) return void (this.isWasting = this.isMending = false);
    this.nextForecast = state.turn + CHECK_EVERY;
    const sandbox = knowledge.sandbox({ isDrained: false });
    const idle = measure(game, sandbox, { ...FORECAST, action: WAIT });
    const isEndless = idle.hurtLate > idle.regained / 2;
    this.isWasting = isEndless;
    this.isMending =
      idle.regained > idle.hurt && state.hero.statuses.every(({ turnsLeft }) => turnsLeft === null);
    const bearable = isEndless || idle.hurt >= bot.hp ? 0 : skill.thrift * bot.hp;
    if (idle.hurt <= bearable) return undefined;
    const best = bestOf(optionsOf(bot), ({ action }) => {
      const { hurt, refused, regained } = measure(game, sandbox, { ...FORECAST, action });
      // What only heals is kept until the wounds are there.
      return refused ? 0 : idle.hurt - hurt - bearable - regained / 1000;
    });
    if (best) this.nextForecast = 0;
    return best?.action;
  }

  /** For when no foe is about. */
  next(): Action | undefined {
    const { bot, settled } = this;
    const { hero, turn } = bot.state;
    const { version } = bot.knowledge;
    const isSame = settled.items === hero.inventory && settled.version === version;
    if (isSame && settled.wounds >= hero.wounds && turn < settled.until) {
      if (settled.wounds > hero.wounds) this.settled = { ...settled, wounds: hero.wounds };
      return undefined;
    }
    const action = (isSame ? undefined : bot.equipment.next()) ?? this.consume() ?? this.identify();
    const until = turn + 2 * CHECK_EVERY;
    this.settled = { items: action ? {} : hero.inventory, wounds: hero.wounds, version, until };
    return action;
  }

  /** What lies on a goal has been brought there. */
  isLoot(item: Point): boolean {
    return !this.bot.view.terrain.goals.flatMap(cellsUnder).some((at) => isAt(at, item));
  }

  isUnused(fixture: MapObject): boolean {
    const { game, view } = this.bot;
    const { isSolid, interact } = game.classOf(fixture);
    return isSolid === true && interact !== undefined && !view.looksSwitched(fixture);
  }

  /** What has something to give: items, or hit points to a hero who is short of them. */
  isTreasure(fixture: MapObject): boolean {
    if (!this.isUnused(fixture)) return false;
    const { view, state, isGuided, hp } = this.bot;
    const { needs, adds, removes } = cachedFootprint(fixture);
    const isLocked = needs.some(
      ({ what, id = '', of }) => what === 'item' && of === 'hero' && !view.heroItems().includes(id),
    );
    const isHarmless = removes.length === 0 && adds.every(({ what }) => HARMLESS.includes(what));
    const isWanted = mentions(adds, 'item') || (mentions(adds, 'hp') && 4 * state.hero.wounds > hp);
    return isWanted && !isLocked && (isHarmless || !isGuided);
  }

  private consume(): Action | undefined {
    const { view, knowledge, skill, hp, state } = this.bot;
    const { wounds, statuses } = state.hero;
    const most = hp + wounds;
    this.reserve = 0;
    return bestOf(optionsOf(this.bot), (option) => {
      const { action, price, source } = option;
      if (action.type === 'throw') return 0;
      const { healed, regained, hurt, boost, lasting, won, refused, disturbed } =
        knowledge.atRest(option);
      if (won > 0) return Infinity;
      if (refused > 0 || hurt > 0 || boost < 0) return 0;
      if (action.type === 'use')
        this.reserve += regained * view.heroItems().filter((item) => item === action.item).length;
      if (lasting > 0) return 3;
      // What heals slowly is of no use in a fight, so nothing is gained by keeping it.
      const isSlow = regained > 2 * healed && !statuses.some(({ turnsLeft }) => turnsLeft !== null);
      const isDue = price === 'nothing' || hp < skill.topUp * most || isSlow;
      if (regained > 0)
        return isDue && wounds >= 0.8 * Math.min(regained, most / 2) ? 2 + 1 / (1 + healed) : 0;
      const isInformative = price === 'item' && mentions(cachedFootprint(source).adds, 'knowledge');
      return Number(disturbed === 0 && (isInformative || this.isRefill(option)));
    })?.action;
  }

  /** Whether an item adds to a stat that the hero pays with, and none of it would be wasted. */
  private isRefill({ action, source, price }: PricedOption): boolean {
    const { game, view, state, knowledge } = this.bot;
    const gain = cachedFootprint(source).adds.find(
      ({ what, id = '' }) => what === 'stat' && currenciesOf(game).has(id),
    );
    if (!gain?.id || price !== 'item') return false;
    const now = view.statOf(state.hero, gain.id);
    const limit = view.limitOf(state.hero, gain.id) ?? Infinity;
    if (limit - now < 0.8 * Math.min(gain.range?.[0] ?? 1, limit)) return false;
    const after = tryOut(game, knowledge.sandbox(), [action]);
    return after !== undefined && viewOf(game, after).statOf(after.hero, gain.id) > now;
  }

  /** Finds out what a disguised item is by using it, while the hero can bear a bad surprise. */
  private identify(): Action | undefined {
    const { bot } = this;
    if (bot.state.hero.wounds > bot.hp) return undefined;
    return bot.view
      .heroItems()
      .filter((id) => isDisguised(bot, id) && !bot.needs({ what: 'item', id }))
      .map((item): Action => ({ type: 'use', item }))
      .find((action) => !bot.wasRefused(action));
  }
}
