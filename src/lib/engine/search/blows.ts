// What can be told of a game's blows before any is struck.
import { own } from '../../model/data';
import type { Fact } from '../../model/footprint';
import { boundsOf, type Bounds } from '../../model/formula/bounds';
import { fixed, sumOf, variablesIn, type Formula } from '../../model/formula/formula';
import { readsOf } from '../../model/formula/needs';
import { rangeOf } from '../../model/formula/range';
import { LIMITS } from '../../model/limits';
import { memoizeOne } from '../../model/memoize';
import type { Game } from '../core/game';
import { PERCENT } from '../systems/formulas';

export interface Blows {
  /** Whether the hero's bare hands can ever do harm. */
  mayHarm: boolean;
  /** What decides whether they do any. Nothing, if they always can. */
  harmNeeds: Fact[];
  /** What the blows of the hero and the monsters read, apart from a stat of its own in one's damage. */
  needs: Fact[];
}

const atLeast = (min: number): Bounds => ({ min, max: Number.MAX_SAFE_INTEGER });

/** What `formula` reads, unless it is above 0 whatever that is. */
function needsToPass({ content }: Game, formula: Formula, given: Bounds = atLeast(0)): Fact[] {
  const { min } = boundsOf(formula, ({ owner, id, builtIn }) => {
    if (owner === 'counter') return atLeast(-LIMITS.amount);
    const stat = own(content.stats, id);
    if (stat) return atLeast(stat.min);
    if (builtIn === 'roll' || builtIn === 'accuracy') return given;
    return atLeast(builtIn === 'level' || builtIn === 'depth' ? 1 : 0);
  });
  return min > 0 ? [] : readsOf(formula);
}

export const blowsOf = memoizeOne((game: Game): Blows => {
  const { content, formulas } = game;
  const hero = game.baseStats({ kind: 'hero', ref: game.options.hero ?? '' });
  const { damage, accuracy, accuracyFormula = fixed(0) } = hero;
  const ownHit = sumOf(accuracyFormula, fixed(Math.ceil(accuracy / PERCENT)));
  const mayPass = (formula: Formula): boolean =>
    variablesIn(formula).length > 0 || rangeOf(formula).max > 0;
  const dealers = [
    hero.definition,
    ...Object.values(content.monsters),
    ...[...Object.values(content.items), ...Object.values(content.statuses)].map(
      ({ bonus }) => bonus,
    ),
  ];
  const readsIn = (written: number | string): Fact[] =>
    typeof written === 'string' ? readsOf(game.formula(written)) : [];
  return {
    mayHarm: mayPass(formulas.hit ?? ownHit) && mayPass(formulas.damage ?? damage),
    harmNeeds: [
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
      ...dealers.flatMap((one) => [
        ...readsIn(one.accuracy),
        ...readsIn(one.damage).filter(({ what, of }) => what !== 'stat' || of !== 'self'),
      ]),
    ],
  };
});
