import { mapValues, type DataMap } from '../../model/data';
import { TRIGGERS, type RuleDefinition } from '../../model/definitions/rules';
import type { Family } from '../../model/fields';
import { defaultOf } from '../../model/inherit';
import { FORMAT } from '../format';
import { PARTS } from '../parts';
import type { Part } from './part';
import type { Rule, Rules } from './queue';

type PartUse = string | DataMap;

export const partName = (use: PartUse): string =>
  typeof use === 'string' ? use : Object.keys(use)[0]!;

type Compiled<F extends Family> = (typeof PARTS)[F][string] extends Part<infer Run> ? Run : never;

export function compilePart<F extends Family>(family: F, use: PartUse): Compiled<F> {
  const name = partName(use);
  const { vocabulary } = FORMAT;
  const parameters =
    typeof use === 'string' ? defaultOf(vocabulary[family][name]!, vocabulary) : use[name];
  return PARTS[family][name]!.compile(parameters as DataMap) as Compiled<F>;
}

export const rulesByTrigger = (pick: (trigger: keyof Rules) => Rule[]): Rules =>
  mapValues(TRIGGERS, (_, trigger) => pick(trigger as keyof Rules)) as Rules;

export function compileRules(owner: string, rules: readonly RuleDefinition[]): Rules {
  const compile = (rule: RuleDefinition): Rule => ({
    owner,
    conditions: rule.if.map((use) => compilePart('condition', use)),
    effects: rule.do.map((use) => compilePart('effect', use)),
  });
  return rulesByTrigger((trigger) => rules.filter((rule) => rule.on === trigger).map(compile));
}
