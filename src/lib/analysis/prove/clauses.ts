// Everything that can happen is put into the rule vocabulary, so that one reader understands it all.
import type { Content } from '../../engine/core/library';
import type { PartUse } from '../../engine/core/part';
import { own } from '../../model/data';
import type { DialogueLine } from '../../model/definitions/characters';
import type { MonsterDefinition } from '../../model/definitions/creatures';
import type { RuleDefinition, Trigger } from '../../model/definitions/rules';

export interface Clause {
  if: readonly PartUse[];
  do: readonly PartUse[];
  /** Tells its `once` from any other. */
  key: string;
  /** Whose rule it is, and who the other party. */
  parties: Parties;
  /** Unless it holds, the whole deed cannot be done. */
  isRequired?: boolean;
  /** The item that it drops, if it does so only by chance. */
  gamble?: string;
}

export interface Parties {
  self: 'hero' | 'another' | 'anyone';
  other: 'hero' | 'another' | 'anyone' | 'nobody';
}

export const HERO_ALONE: Parties = { self: 'hero', other: 'nobody' };
export const FACING_HERO: Parties = { self: 'another', other: 'hero' };
export const ANYONE: Parties = { self: 'anyone', other: 'anyone' };

export const clause = (
  key: string,
  effects: readonly PartUse[],
  conditions: readonly PartUse[] = [],
  parties = HERO_ALONE,
): Clause => ({
  if: conditions,
  do: effects,
  key,
  parties,
});

export const required = (...given: Parameters<typeof clause>): Clause => ({
  ...clause(...given),
  isRequired: true,
});

export const rulesOn = (
  rules: readonly RuleDefinition[],
  triggers: readonly Trigger[],
  key: string,
  parties = HERO_ALONE,
): Clause[] =>
  rules.flatMap((rule, index) =>
    triggers.includes(rule.on) ? clause(`${key} ${index}`, rule.do, rule.if, parties) : [],
  );

const counted = (items: readonly string[]): { item: string; count: number }[] =>
  [...new Set(items)].map((item) => ({ item, count: items.filter((one) => one === item).length }));

export const giving = (items: readonly string[]): PartUse[] =>
  counted(items).map((one) => ({ give: { ...one, to: 'hero' } }));
export const taking = (items: readonly string[]): PartUse[] =>
  counted(items).map((one) => ({ take: { ...one, to: 'hero' } }));
export const carrying = (items: readonly string[]): PartUse[] =>
  counted(items).map((one) => ({ carries: { ...one, who: 'hero' } }));

export const changing = (amounts: Record<string, number>, sign = 1): PartUse[] =>
  Object.entries(amounts).map(([stat, amount]) => ({
    change: { stat, by: sign * amount, to: 'hero' },
  }));

export const affording = ({ stats }: Content, costs: Record<string, number>): PartUse[] =>
  Object.entries(costs).flatMap(([name, cost]) =>
    cost > 0 ? { stat: { name, min: cost + (own(stats, name)?.min ?? 0), of: 'hero' } } : [],
  );

/** What beating a monster brings. One that comes back can be beaten until it drops everything. */
export function spoilsOf(
  { drops, loot, rewards, rules }: MonsterDefinition,
  key: string,
  comesBack = false,
): Clause[] {
  const drawn = loot.table.filter(({ weight }) => weight > 0);
  const chances = [
    ...drops,
    ...drawn.map(({ item }) => ({ item, count: 1, chance: loot.chance / drawn.length })),
  ];
  return [
    clause(key, changing(rewards)),
    ...chances.flatMap(({ item, count, chance }) =>
      chance > 0
        ? {
            ...clause(key, giving(Array<string>(count).fill(item))),
            ...(chance < 1 && !comesBack && { gamble: item }),
          }
        : [],
    ),
    ...rulesOn(rules, ['death'], key, FACING_HERO),
  ];
}

export interface DialogueMode {
  clauses: Clause[];
  /** The answers given, by their texts. */
  answers: string[];
}

/** A dialogue with more ways through it than this is beyond the prover. */
const MOST_CONVERSATIONS = 400;

/** Each way through a dialogue that comes to no line more than twice; nothing if there are too many. */
export function conversationsOf(
  lines: readonly DialogueLine[],
  key: string,
): DialogueMode[] | undefined {
  const found: DialogueMode[] = [];
  function follow(index: number, clauses: Clause[], answers: string[], trail: number[]): void {
    const said = [...clauses, clause(`${key} ${index}`, lines[index]!.do, [], FACING_HERO)];
    found.push({ clauses: said, answers });
    lines[index]!.choices.forEach((choice, at) => {
      const answered = [
        ...said,
        required(`${key} ${index} ${at}`, choice.do, choice.if, FACING_HERO),
      ];
      const next = lines.findIndex(({ id }) => id !== undefined && id === choice.goto);
      if (
        next < 0 ||
        trail.filter((one) => one === next).length > 1 ||
        found.length > MOST_CONVERSATIONS
      )
        found.push({ clauses: answered, answers: [...answers, choice.text] });
      else follow(next, answered, [...answers, choice.text], [...trail, next]);
    });
  }
  const passed: Clause[] = [];
  for (const [index, line] of lines.entries()) {
    follow(index, [...passed, required(`${key} ${index}`, [], line.if, FACING_HERO)], [], [index]);
    if (line.if.length === 0) break;
    passed.push(
      required(`${key} ${index}`, [], [{ not: { of: [{ all: { of: line.if } }] } }], FACING_HERO),
    );
  }
  return found.length > MOST_CONVERSATIONS ? undefined : found;
}
