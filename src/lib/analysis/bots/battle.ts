// Orders for the hero and its allies in a battle, and timed hits.
import type { Action, Creature } from '../../engine';
import { Random } from '../../model/random';
import type { Bot } from './bot';
import { bestAttack, bestRescue, sizeUp, type Choice, type Fight, type Opponent } from './fight';
import { optionsOf, priceOf, type PricedOption } from './options';

export class Battler {
  /** Running from a foe that then has to be passed would go on for ever. */
  private readonly fledFrom = new Set<number>();
  private presses: Random | undefined;

  constructor(private readonly bot: Bot) {}

  next(): Action {
    const { game, view, state, skill } = this.bot;
    if (game.content.battle.timing && !state.isPaced) return { type: 'timing', isOn: true };
    const actor = view.actorOf();
    if (actor && !view.battle?.blow) return this.order(actor);
    this.presses ??= Random.stream(state.seed, 'timed hits', state.turn);
    const isTimed = view.canBeTimed() && this.presses.between(1, 100) <= skill.timing;
    return { type: isTimed ? 'timed' : 'untimed' };
  }

  private order(actor: Creature): Action {
    const { bot } = this;
    const { view, skill, knowledge, hp } = bot;
    const foes = view.fightersOf().filter((one) => !view.isWithHero(one));
    const fight = sizeUp(bot, foes);
    const choices = this.choicesOf(actor, foes, fight);
    const worst = foes.reduce((sum, foe) => sum + knowledge.profileOf(foe).worst, 0);
    const isInPeril = hp <= skill.margin * worst && fight.turns > 1;
    const rescue = isInPeril && bestRescue(bot, choices, fight.opponents[0]?.pressure ?? 0);
    if (rescue) return rescue;
    const attack = bestAttack(bot, fight, choices);
    const isLost = !attack || (isInPeril && skill.isWary && fight.cost > 2 * hp);
    const leader = foes[0]?.id ?? 0;
    if (isLost && actor.kind === 'hero' && view.battle?.canFlee && !this.fledFrom.has(leader)) {
      this.fledFrom.add(leader);
      return { type: 'flee' };
    }
    // With nothing worth its price, whatever does any good is better than a stalemate.
    const unpriced = (): Choice[] => choices.map((choice) => ({ ...choice, price: 'nothing' }));
    return attack ?? bestAttack(bot, fight, unpriced()) ?? { type: 'defend' };
  }

  private choicesOf(actor: Creature, foes: Creature[], { opponents }: Fight): Choice[] {
    const { view, knowledge, state } = this.bot;
    const ally = actor === state.hero ? [] : [actor];
    const choices: Choice[] = [];
    // In a sandbox the target is the first of its side, as the hero is of its own.
    const add = (option: PricedOption, target: Opponent, place?: number): void => {
      const aimed = (at: number): Action =>
        place === undefined ? option.action : ({ ...option.action, target: at } as Action);
      const others = [...foes.filter((foe) => foe !== target.creature).slice(0, 1), ...ally];
      const result = knowledge.against({ ...option, action: aimed(1) }, target.creature, others, 1);
      choices.push({ action: aimed(place ?? 1), price: option.price, target, result });
    };
    const addForEach = (option: PricedOption, targets: readonly Creature[] | undefined): void => {
      for (const opponent of opponents) {
        const { creature } = opponent;
        if (targets?.includes(creature)) add(option, opponent, foes.indexOf(creature) + 1);
        else if (creature !== foes[0]) continue;
        else if (!targets) add(option, opponent);
        else if (targets.includes(state.hero)) add(option, opponent, 1);
      }
    };
    for (const { move, action, hindrance, targets } of view.moveOptions(actor)) {
      if (hindrance) continue;
      addForEach(
        { name: `move ${action.move}`, action, source: move, price: priceOf(move.costs) },
        targets?.filter(({ isInReach }) => isInReach).map(({ creature }) => creature),
      );
    }
    for (const option of optionsOf(this.bot)) {
      const { action } = option;
      if (action.type === 'use') addForEach(option, view.targetsOfItem(actor, action.item));
      else if (action.type === 'throw') addForEach(option, foes);
      else if (actor === state.hero) addForEach(option, undefined);
    }
    return choices;
  }
}
