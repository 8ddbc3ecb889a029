import { effectList } from '../../../model/definitions/rules';
import { defineBehavior } from '../../core/part';

export const act = defineBehavior({
  help: 'Spends its turn on any effects. Their target is its foe.',
  sentence: '{do}',
  fields: { do: { ...effectList, required: true } },
  shorthand: 'do',
  footprint: (parameters, inner) => inner('effect', parameters.do),
  compile(parameters, compiler) {
    const rules = [compiler.rule(parameters.do)];
    return (world, { self, other }) => {
      world.rules.add(rules, { self, other });
      return true;
    };
  },
});
