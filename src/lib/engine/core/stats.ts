import { clamp, MILLION, toMillionths } from '../../model/decimal';
import type { Bonus } from '../../model/definitions/bonus';
import { MAX_SIGHT } from '../../model/definitions/common';
import { MAX_SPEED, type MonsterDefinition } from '../../model/definitions/creatures';
import { fixed, sumOf, type Formula } from '../../model/formula/formula';
import { parseFormula } from '../../model/formula/parser';
import { memoizeOne } from '../../model/memoize';
import { summed, type Tally } from '../state/tally';
import type { PartCompiler } from './compile';
import type { Tactic } from './part';
import { rulesByTrigger, type Rule, type Rules } from './queue';

export const PLAIN_ATTACK = '';

/** A creature's definition, with all that it wears and suffers, in the form that a turn needs. */
export interface Stats {
  /** With its placement's overrides. A hero or a character has a monster's defaults for the rest. */
  definition: MonsterDefinition;
  hp: number;
  damage: Formula;
  /** In millionths, as are `resist` and `resistBlows`. */
  accuracy: number;
  /** What formulas add to `accuracy`, in percent. With one, only the two together are bounded. */
  accuracyFormula: Formula | undefined;
  armor: number;
  speed: number;
  /** Missing on a creature that never sleeps. */
  sight: number | undefined;
  flies: boolean;
  faction: string;
  resist: Tally;
  resistBlows: number;
  tags: string[];
  startingStats: Tally;
  statBonuses: Tally;
  statLimits: Tally;
  /** Its moves in a battle. */
  repertoire: string[];
  tactics: Tactic[];
  isWeighted: boolean;
  /** Whether any of its tactics can move it. */
  moves: boolean;
  rules: Rules;
  /** Whatever it is given, its blows miss and any harm fells it. */
  isInert: boolean;
}

/** What one worn item, or one stack of a status, adds to a creature. */
export interface Influence {
  bonus: Bonus;
  /** In place of the bonus's, with the stats of an item's copy filled in. */
  damage?: Formula;
  accuracy?: Formula;
  rules: Rules;
  tactics: Tactic[];
}

const withTactics = (tactics: Tactic[]) => ({
  tactics,
  isWeighted: tactics.some(({ weight }) => weight !== undefined),
  moves: tactics.some(({ moves }) => moves),
});

type Accurate = Pick<Bonus, 'accuracy'>;

const fixedAccuracyOf = ({ accuracy }: Accurate): number =>
  typeof accuracy === 'number' ? toMillionths(accuracy) : 0;

const accuracyFormulasOf = memoizeOne(({ accuracy }: Accurate): Formula[] =>
  typeof accuracy === 'number' ? [] : [parseFormula(accuracy)],
);

export function compileStats(definition: MonsterDefinition, compiler: PartCompiler): Stats {
  const { hp, armor, speed, sight, flies, faction, tags } = definition;
  return {
    definition,
    hp,
    damage: parseFormula(definition.damage),
    accuracy: fixedAccuracyOf(definition),
    accuracyFormula: accuracyFormulasOf(definition)[0],
    armor,
    speed,
    sight,
    flies,
    faction,
    resist: summed([definition.resist], toMillionths),
    resistBlows: toMillionths(definition.resistBlows ?? 0),
    tags,
    startingStats: definition.stats,
    statBonuses: {},
    statLimits: {},
    repertoire: definition.moves.length > 0 ? definition.moves : [PLAIN_ATTACK],
    ...withTactics(compiler.tactics(definition.behavior)),
    rules: compiler.rules(definition.rules),
    isInert: false,
  };
}

const damageOf = memoizeOne((bonus: Bonus): Formula => parseFormula(bonus.damage));

const everyRuleOf = memoizeOne((rules: Rules): Rule[] => Object.values(rules).flat());

function rulesWith(base: Stats, influences: Influence[]): Rules {
  const ruling = influences.filter(({ rules }) => everyRuleOf(rules).length > 0);
  if (ruling.length === 0) return base.rules;
  return rulesByTrigger((trigger) =>
    base.rules[trigger].concat(...ruling.map(({ rules }) => rules[trigger])),
  );
}

/** Bonuses are summed before they are bounded, so the order of gaining them does not matter. */
export function influenced(base: Stats, influences: Influence[]): Stats {
  if (influences.length === 0) return base;
  const bonuses = influences.map(({ bonus }) => bonus);
  const total = (key: 'hp' | 'armor' | 'speed' | 'sight'): number =>
    bonuses.reduce((sum, bonus) => sum + bonus[key], base[key] ?? 0);
  const accuracy = bonuses.reduce((sum, bonus) => sum + fixedAccuracyOf(bonus), base.accuracy);
  let { accuracyFormula } = base;
  for (const { bonus, accuracy: formula = accuracyFormulasOf(bonus)[0] } of influences)
    if (formula) accuracyFormula = sumOf(accuracyFormula ?? fixed(0), formula);
  const resists = bonuses.map(({ resist }) => resist);
  return {
    ...base,
    hp: Math.max(1, total('hp')),
    damage: influences
      .map(({ bonus, damage }) => damage ?? damageOf(bonus))
      .reduce(sumOf, base.damage),
    accuracy: accuracyFormula ? accuracy : clamp(accuracy, 0, MILLION),
    accuracyFormula,
    armor: Math.max(0, total('armor')),
    speed: clamp(total('speed'), 1, MAX_SPEED),
    sight: base.sight === undefined ? undefined : clamp(total('sight'), 1, MAX_SIGHT),
    flies: base.flies || bonuses.some(({ flies }) => flies),
    faction: bonuses.findLast(({ faction }) => faction !== undefined)?.faction ?? base.faction,
    resist: summed([base.resist, summed(resists, toMillionths)]),
    resistBlows: Math.min(
      MILLION,
      bonuses.reduce(
        (sum, { resistBlows = 0 }) => sum + toMillionths(resistBlows),
        base.resistBlows,
      ),
    ),
    tags: [...base.tags, ...bonuses.flatMap(({ tags }) => tags)],
    statBonuses: summed(bonuses.map(({ stats }) => stats)),
    statLimits: summed(bonuses.map(({ limits }) => limits)),
    repertoire: [...new Set([...base.repertoire, ...bonuses.flatMap(({ moves }) => moves)])],
    ...withTactics([...new Set(influences.flatMap(({ tactics }) => tactics)), ...base.tactics]),
    rules: rulesWith(base, influences),
  };
}
