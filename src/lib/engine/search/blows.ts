// What can be told of a game's blows before any is struck.
import { own } from '../../model/data';
import type { ItemDefinition } from '../../model/definitions/items';
import { mentions, type Fact } from '../../model/footprint';
import { boundsOf, type Bounds } from '../../model/formula/bounds';
import { fixed, sumOf, variablesIn, type Formula } from '../../model/formula/formula';
import { readsOf } from '../../model/formula/needs';
import { rangeOf } from '../../model/formula/range';
import { LIMITS } from '../../model/limits';
import { memoizeOne } from '../../model/memoize';
import { ownNumbersOf } from '../../model/own-types';
import { footprintIn, ruledIn } from '../core/footprints';
import type { Game } from '../core/game';
import { PERCENT } from '../systems/formulas';

export interface Blows {
  /** Whether the hero's bare hands can ever do harm. */
  mayHarm: boolean;
  /** What decides whether they do any. Nothing, if they always can. */
  harmNeeds: Fact[];
  /**
   * What the blows of the hero and the monsters read, apart from a weapon's stats, a stat of its own
   * in one's damage, and a monster's own hit points, armor and speed.
   */
  needs: Fact[];
}

const atLeast = (min: number): Bounds => ({ min, max: Number.MAX_SAFE_INTEGER });

/** The least that `formula` can come to. `ofItem` gives the least of an item's stat. */
const leastOf = (
  { content, format }: Game,
  formula: Formula,
  given: Bounds = atLeast(0),
  ofItem: (id: string) => number = () => -LIMITS.amount,
): number =>
  boundsOf(formula, ({ owner, id, builtIn }) => {
    if (owner === 'counter') return atLeast(-LIMITS.amount);
    if (owner === 'item') return atLeast(ofItem(id));
    const stat = own(content.stats, id);
    if (stat) return atLeast(stat.min);
    if (ownNumbersOf(format, 'creatures').includes(id)) return atLeast(-LIMITS.amount);
    if (builtIn === 'roll' || builtIn === 'accuracy') return given;
    return atLeast(builtIn === 'level' || builtIn === 'depth' ? 1 : 0);
  }).min;

/** What `formula` reads, unless it is above 0 whatever that is. */
const needsToPass = (game: Game, formula: Formula, given?: Bounds): Fact[] =>
  leastOf(game, formula, given) > 0 ? [] : readsOf(formula);

/** Whether what cannot be taken off or waited out may leave the hero with no blow that does harm. */
function mayDisarm(game: Game, damage: Formula, hit: Formula): boolean {
  const { content, bundle, library, formulas } = game;
  const sticking: Pick<ItemDefinition, 'bonus' | 'slot' | 'stats'>[] = [
    ...Object.values(content.items).filter(({ sticks }) => sticks.length > 0),
    ...Object.values(content.statuses)
      .filter(({ duration }) => duration === undefined)
      .map(({ bonus }) => ({ bonus, stats: {} })),
  ];
  if (sticking.length === 0) return false;
  const lowered = [
    ...ruledIn(content),
    ...Object.values(bundle.maps).flatMap(({ objects }) => objects),
  ].flatMap((one) => footprintIn(library, one).removes);
  const worstOf = (key: 'damage' | 'accuracy'): number => {
    const bySlot = new Map<unknown, number>();
    for (const item of sticking) {
      const written = item.bonus[key];
      const least =
        typeof written === 'number'
          ? written * (key === 'accuracy' ? 100 : 1)
          : leastOf(game, game.formula(written), undefined, (id) => {
              const roll = own(item.stats, id);
              const isOpen = roll === undefined || mentions(lowered, 'copy', id);
              return isOpen ? -LIMITS.amount : leastOf(game, game.formula(roll));
            });
      bySlot.set(item.slot ?? item, Math.min(least, bySlot.get(item.slot ?? item) ?? 0));
    }
    return [...bySlot.values()].reduce((sum, least) => sum + least);
  };
  const isSpoiled = (formula: Formula, by: number): boolean =>
    by < 0 &&
    (variablesIn(formula).length > 0 ? leastOf(game, formula) : rangeOf(formula).max) + by <= 0;
  return (
    isSpoiled(damage, worstOf('damage')) ||
    isSpoiled(formulas.hit ? fixed(0) : hit, worstOf('accuracy'))
  );
}

export const blowsOf = memoizeOne((game: Game): Blows => {
  const { content, formulas } = game;
  const hero = game.baseStats({ kind: 'hero', ref: game.options.hero ?? '' });
  const { damage, accuracy, accuracyFormula = fixed(0) } = hero;
  const ownHit = sumOf(accuracyFormula, fixed(Math.ceil(accuracy / PERCENT)));
  const mayPass = (formula: Formula): boolean =>
    variablesIn(formula).length > 0 || rangeOf(formula).max > 0;
  const bonuses = [...Object.values(content.items), ...Object.values(content.statuses)].map(
    ({ bonus }) => bonus,
  );
  const readsIn = (written: number | string): Fact[] =>
    typeof written === 'string'
      ? readsOf(game.formula(written)).filter(({ what }) => what !== 'copy')
      : [];
  const readsOfDealer = (one: Record<'accuracy' | 'damage', number | string>): Fact[] => [
    ...readsIn(one.accuracy),
    ...readsIn(one.damage).filter(({ what, of }) => what !== 'stat' || of !== 'self'),
  ];
  return {
    mayHarm: mayPass(formulas.hit ?? ownHit) && mayPass(formulas.damage ?? damage),
    harmNeeds: [
      ...(mayDisarm(game, damage, ownHit) ? [{ what: 'stuck' } as const] : []),
      ...[damage, ownHit].flatMap((formula) => needsToPass(game, formula)),
      ...(formulas.damage ? needsToPass(game, formulas.damage) : []),
      ...(formulas.hit
        ? needsToPass(
            game,
            formulas.hit,
            atLeast(hero.accuracyFormula ? 0 : Math.floor(accuracy / PERCENT)),
          )
        : []),
    ],
    needs: [
      ...Object.values(formulas).flatMap(readsOf),
      ...[hero.definition, ...bonuses].flatMap(readsOfDealer),
      ...Object.values(content.monsters)
        .flatMap(readsOfDealer)
        .filter(({ what, of }) => of !== 'self' || (what !== 'hp' && what !== 'strength')),
    ],
  };
});
