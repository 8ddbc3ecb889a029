import type { DataMap } from '../../model/data';
import type { RuleDefinition } from '../../model/definitions/rules';
import type { Family } from '../../model/fields';
import { defaultOf } from '../../model/inherit';
import { FORMAT } from '../format';
import { PARTS } from '../library';
import type { Tactic } from '../systems/behave';
import type { Compiler, Condition, Part, PartUse } from './part';
import { rulesByTrigger, type Rule, type Rules } from './queue';

export const partName = (use: PartUse): string =>
  typeof use === 'string' ? use : Object.keys(use)[0]!;

/** `use` must be resolved, unless it is a bare name. */
export function parametersOf(family: Family, use: PartUse): DataMap {
  const { vocabulary } = FORMAT;
  const name = partName(use);
  return (
    typeof use === 'string' ? defaultOf(vocabulary[family][name]!, vocabulary) : use[name]
  ) as DataMap;
}

type Compiled<F extends Family> = (typeof PARTS)[F][string] extends Part<infer Run> ? Run : never;

/** Compiles the parts that are written at one place in the content. */
export class PartCompiler implements Compiler {
  constructor(
    readonly owner: string,
    readonly key: string = owner,
  ) {}

  at(step: string | number): PartCompiler {
    return new PartCompiler(this.owner, `${this.key}.${step}`);
  }

  conditions(uses: readonly PartUse[]): Condition[] {
    return uses.map((use, index) => this.at(`if${index}`).part('condition', use));
  }

  rule(effects: readonly PartUse[], conditions: readonly PartUse[] = []): Rule {
    return {
      owner: this.owner,
      conditions: this.conditions(conditions),
      effects: effects.map((use, index) => this.at(`do${index}`).part('effect', use)),
    };
  }

  rules(written: readonly RuleDefinition[]): Rules {
    const compiled = written.map((rule, index) => this.at(`rule${index}`).rule(rule.do, rule.if));
    return rulesByTrigger((trigger) =>
      compiled.filter((_, index) => written[index]!.on === trigger),
    );
  }

  tactics(uses: readonly PartUse[], status?: string): Tactic[] {
    return uses.map((use, index) => {
      const here = this.at(`behavior${index}`);
      const parameters = parametersOf('behavior', use) as { if: PartUse[]; weight?: number };
      return {
        use,
        status,
        weight: parameters.weight,
        moves: PARTS.behavior[partName(use)]!.gains?.includes('position') ?? false,
        conditions: here.conditions(parameters.if),
        run: here.part('behavior', use),
        steer: PARTS.behavior[partName(use)]!.steer?.(parametersOf('behavior', use)),
      };
    });
  }

  private part<F extends Family>(family: F, use: PartUse): Compiled<F> {
    return PARTS[family][partName(use)]!.compile(parametersOf(family, use), this) as Compiled<F>;
  }
}
