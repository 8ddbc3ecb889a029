// What the hero can do with its items and abilities.
import type { Answer, Game } from '../../engine';
import { isEquipment } from '../../model/definitions/items';
import { mentions } from '../../model/footprint';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import type { Bot } from './bot';
import { cachedFootprint, type Option } from './knowledge';

/** What using an option uses up. */
export type Price = 'item' | 'stat' | 'nothing';

export type PricedOption = Option & { price: Price };

/** One that is done with an item or an ability, and so may need aiming. */
type HandOption = PricedOption & { action: Answer<'aimOf'>['action'] };

export const priceOf = (costs: object): Price =>
  Object.keys(costs).length > 0 ? 'stat' : 'nothing';

export const optionOf = (game: Game, item: string, type: 'use' | 'throw' = 'use'): HandOption => ({
  name: `${type} ${item}`,
  action: { type, item },
  source: game.item(item),
  price: 'item',
});

/** Working out an item's look is slow, and most items have only the one. */
export const isDisguised = ({ game, view }: Bot, item: string): boolean =>
  game.item(item).disguise !== undefined && view.lookOfItem(item).isDisguised;

/** Each kind once, and none that is unidentified. */
export const knownItems = (bot: Bot): string[] =>
  [...new Set(bot.view.heroItems())].filter((item) => !isDisguised(bot, item));

function itemOptions(game: Game, item: string): HandOption[] {
  const definition = game.item(item);
  if (isEquipment(definition)) return [];
  const isOn = (trigger: string): boolean => definition.rules.some(({ on }) => on === trigger);
  const uses = isOn('use') ? [optionOf(game, item)] : [];
  return isOn('land') ? [...uses, optionOf(game, item, 'throw')] : uses;
}

const optionsByItem = memoizeOne<Game, Map<string, HandOption[]>>(() => new Map());

/** Those that are ready. What a quest may hang on is left out, unless it is there to heal. */
export function optionsOf(bot: Bot): HandOption[] {
  const { game, state, view } = bot;
  const isSpare = (item: string): boolean =>
    !bot.needs({ what: 'item', id: item }) || mentions(cachedFootprint(game.item(item)).adds, 'hp');
  const { abilities } = game.heroOf(state.hero.ref);
  const ready = abilities.filter(
    (ability) => view.turnsUntilReady(ability) === 0 && view.canPay(state.hero, ability.costs),
  );
  return [
    ...ready.map((ability): HandOption => ({
      name: `ability ${ability.id}`,
      action: { type: 'ability', ability: ability.id },
      source: ability,
      price: priceOf(ability.costs),
    })),
    ...knownItems(bot)
      .filter(isSpare)
      .flatMap((item) => getOrInsert(optionsByItem(game), item, () => itemOptions(game, item))),
  ].filter(({ action }) => !bot.wasRefused(action));
}
