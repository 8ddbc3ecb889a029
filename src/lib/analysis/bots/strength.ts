// One number for how good the hero is in a fight, to compare equipment, statuses and level-ups by.
import type { Vitals } from '../../engine';
import { MILLION } from '../../model/decimal';

/** Armor is weighed against a blow that takes this share of the hero's own hit points, or the least below. */
const USUAL_BLOW = 1 / 7;
const LEAST_BLOW = 3;

/** What a rule, a move or a tag is taken to add, for lack of a foe to try it on. */
const PERK = 0.06;

const total = (tally: Readonly<Record<string, number>>): number =>
  Object.values(tally).reduce((sum, amount) => sum + amount, 0);

/** Roughly the damage that it would deal before falling. */
export function strengthOf({ stats, blowTime, harmBy, harmTo }: Vitals): number {
  const offense = (Math.max(0.1, harmBy()) * stats.speed) / blowTime;
  const blow = Math.max(LEAST_BLOW, stats.definition.hp * USUAL_BLOW);
  return (stats.hp * offense) / harmTo(blow);
}

/** The same, with a little for each gain that is of use only now and then. */
export function worthOfBuild(vitals: Vitals): number {
  const { rules, repertoire, tags, flies, sight = 0, resist, ...stats } = vitals.stats;
  const perks =
    Object.values(rules).flat().length +
    repertoire.length +
    tags.length +
    2 * Number(flies) +
    sight / 4 +
    total(resist) / MILLION +
    (total(stats.statBonuses) + total(stats.statLimits)) / 3;
  return strengthOf(vitals) * (1 + PERK * perks);
}
