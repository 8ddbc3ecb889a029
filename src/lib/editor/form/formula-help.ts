// What a form can tell of a formula: the names that may come next, and what it comes to.
import type { Checked } from '../../content/checker';
import { Game, sandboxFor, viewOf } from '../../engine';
import type { Bundle } from '../../model/bundle';
import { clamp } from '../../model/decimal';
import type { AmountField } from '../../model/fields';
import type { Formula } from '../../model/formula/formula';
import { CREATURE_VALUES, GAME_VALUES, ITEM_VALUES, OWNERS } from '../../model/formula/names';
import { certain, oddsAfter, type Odds } from '../../model/formula/odds';
import { FUNCTIONS } from '../../model/formula/parser';
import { rangeOfOdds } from '../../model/formula/range';
import { tokensOf } from '../../model/formula/tokens';
import { LIMITS } from '../../model/limits';
import { memoize } from '../../model/memoize';
import type { Suggestion } from './suggestions';

export interface Completion {
  /** Of the name that an option takes the place of. */
  start: number;
  end: number;
  options: Suggestion[];
}

/** Nothing, unless the cursor is at the end of a name that could go on. */
export function completionAt(
  { catalog }: Checked,
  field: AmountField,
  text: string,
  cursor: number,
): Completion | undefined {
  const token = tokensOf(text).find(({ kind, end }) => kind === 'name' && end === cursor);
  if (!token) return undefined;
  const owner = OWNERS.find((one) => token.text.startsWith(`${one}.`));
  const named = (ids: readonly string[], detail?: string): Suggestion[] =>
    ids.map((id) => ({ value: owner ? `${owner}.${id}` : id, detail }));
  const stats = named(catalog.idsOf('stats'), 'stat');
  const alone = [
    ...stats,
    ...named([...((field.type === 'dice' && field.given) || []), ...GAME_VALUES, 'dealt']),
    ...named(OWNERS.map((one) => `${one}.`)),
    ...Object.entries(FUNCTIONS).map(([name, { usage }]) => ({ value: `${name}(`, detail: usage })),
  ];
  const all =
    owner === 'counter'
      ? named(catalog.idsOf('flags'))
      : owner === 'item'
        ? [...named(catalog.idsOf('itemStats'), 'stat'), ...named(ITEM_VALUES)]
        : owner
          ? [...stats, ...named(CREATURE_VALUES)]
          : field.type === 'integer' && field.isOfCopy
            ? alone.filter(({ value }) => value === 'item.' || value.endsWith('('))
            : alone;
  const typed = token.text.toLowerCase();
  const options = all.filter(({ value }) => value.toLowerCase().startsWith(typed));
  const isWhole = options.some(({ value }) => value === token.text);
  return options.length > 0 && !isWhole
    ? { start: token.start, end: token.end, options }
    : undefined;
}

export interface Pairing {
  /** The id of one of `heroes`, or else empty. */
  hero: string;
  monster: string | undefined;
  /** Whether the formula is the monster's own, so that the hero is the other. */
  isMonsters: boolean;
  /** The id of the item whose formula it is. */
  item?: string;
}

const gameOf = memoize((bundle: Bundle, hero: string) => new Game(bundle, { hero }));

/** Between the two as a game begins, and within the field's range. Nothing, if there are too many to list. */
export function oddsBetween(
  bundle: Bundle,
  field: AmountField,
  formula: Formula,
  pairing: Pairing,
): Odds | undefined {
  const game = gameOf(bundle, pairing.hero);
  const monsters = pairing.monster === undefined ? [] : [{ ref: pairing.monster }];
  const state = sandboxFor(game, { monsters, isUnhurt: true });
  const [foe] = state.floor.creatures;
  const [self, other] = pairing.isMonsters && foe ? [foe, state.hero] : [state.hero, foe];
  const [min, max] =
    field.type === 'dice'
      ? [field.signed ? -LIMITS.amount : 0, isPercent(field) ? 100 : LIMITS.amount]
      : isPercent(field)
        ? [100 * field.min, 100 * field.max]
        : [field.min, field.max];
  const odds = viewOf(game, state).oddsFor(formula, self, other, pairing.item);
  return oddsAfter(odds, (result) => certain(clamp(result, min, max)));
}

const isPercent = (field: AmountField): boolean =>
  field.type === 'dice' ? !!field.given?.includes('accuracy') : field.type === 'chance';

/** "3 to 9", "45%" or, for a test, "holds". */
export function describeOdds(field: AmountField, odds: Odds): string {
  if (field.type === 'dice' && field.isTest) {
    const fails = new Map(odds).get(0) ?? 0;
    if (fails === 0 || odds.length === 1) return fails === 0 ? 'holds' : 'does not hold';
    return `holds ${Math.round(100 * (1 - fails))}% of the time`;
  }
  const { min, max } = rangeOfOdds(odds);
  return `${min === max ? min : `${min} to ${max}`}${isPercent(field) ? '%' : ''}`;
}
