// Rules that may fire with no plain way to set them off, as deeds that can only be hoped for.
import { partName } from '../../engine/core/compile';
import type { PartUse } from '../../engine/core/part';
import { TRIGGERS, type RuleDefinition, type Trigger } from '../../model/definitions/rules';
import { parametersOf } from '../library';
import { ANYONE, clause, FACING_HERO, rulesOn, type Clause } from './clauses';
import type { Deed } from './deeds';
import { keyOfSpot, type Spot } from './floors';

export const ALL = Object.keys(TRIGGERS) as Trigger[];
export const except = (...left: Trigger[]): Trigger[] =>
  ALL.filter((trigger) => !left.includes(trigger));

/** One deed for each rule, since any may fire without the others. */
export const happenings = (owner: string, clauses: Clause[], where?: Partial<Spot>): Deed[] =>
  clauses.map((one) => ({ verb: 'happen', owner, id: one.key, clauses: [one], ...where }));

export function ofRules(
  owner: string,
  rules: readonly RuleDefinition[],
  triggers: Trigger[],
  where?: Partial<Spot>,
): Deed[] {
  const key =
    where?.site && where.object
      ? `${keyOfSpot(where as Spot)} rule`
      : `${where?.site?.key} ${owner}`;
  return happenings(
    owner,
    rulesOn(rules, triggers, key, where?.object && 'ref' in where.object ? FACING_HERO : ANYONE),
    where,
  );
}

export function ofBehavior(owner: string, behavior: readonly PartUse[], where?: Spot): Deed[] {
  const acts = behavior
    .filter((use) => partName(use) === 'act')
    .map((use) => parametersOf('behavior', use) as { if: PartUse[]; do: PartUse[] });
  return happenings(
    owner,
    acts.map((act, index) =>
      clause(`${where && keyOfSpot(where)} ${owner} act ${index}`, act.do, act.if, ANYONE),
    ),
    where,
  );
}
