import type { DataMap } from '../../model/data';
import type { RuleDefinition } from '../../model/definitions/rules';
import type { Family } from '../../model/fields';
import { joined, mentions } from '../../model/footprint';
import { defaultOf } from '../../model/inherit';
import type { Library, Parts } from './library';
import type { Compiler, Condition, PartUse, Tactic } from './part';
import { rulesByTrigger, type Rule, type Rules } from './queue';

export const partName = (use: PartUse): string =>
  typeof use === 'string' ? use : Object.keys(use)[0]!;

/** A part and what it is given. `use` must be resolved, unless it is a bare name. */
export function partOf<F extends Family>(
  { parts, format: { vocabulary } }: Library,
  family: F,
  use: PartUse,
): { part: Parts[F][string]; parameters: DataMap } {
  const name = partName(use);
  const part = parts[family][name] as Parts[F][string];
  const given =
    typeof use === 'string' ? defaultOf(vocabulary[family][name]!, vocabulary) : use[name];
  return { part, parameters: given as DataMap };
}

/** The conditions that an effect's targets must meet. */
export const whereOf = (parameters: DataMap): PartUse[] => (parameters.where ?? []) as PartUse[];

const BROAD_OWNER = /^(game|hero|levels\.[^.]+)$/;

/** Compiles the parts that are written at one place in the content. */
export class PartCompiler implements Compiler {
  constructor(
    private readonly library: Library,
    readonly owner: string,
    readonly key: string = owner,
  ) {}

  at(step: string | number): PartCompiler {
    return new PartCompiler(this.library, this.owner, `${this.key}.${step}`);
  }

  conditions(uses: readonly PartUse[]): Condition[] {
    return uses.map((use, index) => {
      const { part, parameters } = partOf(this.library, 'condition', use);
      return part.compile(parameters, this.at(`if${index}`));
    });
  }

  rule(effects: readonly PartUse[], conditions: readonly PartUse[] = []): Rule {
    return {
      owner: this.owner,
      conditions: this.conditions(conditions),
      effects: effects.map((use, index) => {
        const { part, parameters } = partOf(this.library, 'effect', use);
        const here = this.at(`do${index}`);
        const where = whereOf(parameters);
        // An effect hands its parameters to `targetsOf`, and so need not know of these.
        const aimed =
          where.length > 0
            ? { ...parameters, filters: here.at('where').conditions(where) }
            : parameters;
        return part.compile(aimed as DataMap, here);
      }),
    };
  }

  rules(written: readonly RuleDefinition[]): Rules {
    const compiled = written.map((rule, index) => ({
      ...this.at(`rule${index}`).rule(rule.do, rule.if),
      path: BROAD_OWNER.test(this.owner) ? `${this.owner}.rules.${index}` : undefined,
    }));
    return rulesByTrigger((trigger) =>
      compiled.filter((_, index) => written[index]!.on === trigger),
    );
  }

  tactics(uses: readonly PartUse[], status?: string): Tactic[] {
    return uses.map((use, index) => {
      const here = this.at(`behavior${index}`);
      const { part, parameters } = partOf(this.library, 'behavior', use);
      const shared = parameters as { if: PartUse[]; weight?: number; time?: number };
      // What its effects move is moved by a rule, and not by its walking.
      const { adds = [] } = part.footprint(parameters, () => joined());
      return {
        use,
        status,
        weight: shared.weight,
        time: shared.time,
        moves: mentions(adds, 'position'),
        conditions: here.conditions(shared.if),
        if: shared.if,
        run: part.compile(parameters, here),
        steer: part.steer?.(parameters),
      };
    });
  }
}
