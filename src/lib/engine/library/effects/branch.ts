import { conditionList, effectList } from '../../../model/definitions/rules';
import { joined, optional } from '../../../model/footprint';
import { defineEffect, type RuleContext } from '../../core/part';
import { allHold, runDeferred, withDeferred } from '../../core/queue';
import type { World } from '../../core/world';

export const branch = defineEffect({
  help: 'Does some effects if some conditions hold, and others if they do not.',
  sentence: '{if} then ({then})[ else ({else})]',
  fields: {
    if: { ...conditionList, required: true },
    then: { ...effectList, help: 'Done if they all hold.' },
    else: { ...effectList, help: 'Done if one does not.' },
  },
  footprint(parameters, inner) {
    const guard = inner('condition', parameters.if);
    return joined(
      { ...guard, needs: guard.needs.map((need) => ({ ...optional(need), isTested: true })) },
      inner('effect', [...parameters.then, ...parameters.else]),
    );
  },
  compile(parameters, compiler) {
    const conditions = compiler.conditions(parameters.if);
    const lists = (['then', 'else'] as const).map(
      (key) => compiler.at(key).rule(parameters[key]).effects,
    );
    function pick(world: World, context: RuleContext): number {
      const guarded = withDeferred(context);
      if (!allHold(world, conditions, guarded)) return 1;
      runDeferred(guarded);
      return 0;
    }
    function run(world: World, context: RuleContext): void {
      for (const effect of lists[pick(world, context)] ?? [])
        if (world.state.outcome === 'playing') effect(world, context);
    }
    return Object.assign(run, { choice: { lists, pick } });
  },
});
