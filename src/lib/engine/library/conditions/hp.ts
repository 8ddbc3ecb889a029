import { toMillionths, MILLION } from '../../../model/decimal';
import { CHANCE } from '../../../model/definitions/common';
import { defineCondition } from '../../core/part';
import { subjectFields, subjectOf } from '../../systems/targets';

export const hp = defineCondition({
  help: 'The share of its hit points that someone has left.',
  sentence: 'if the hit points of {who} are[ below {below}][ above {above}]',
  fields: {
    below: { ...CHANCE, help: 'Holds under this share.' },
    above: { ...CHANCE, help: 'Holds over this share.' },
    ...subjectFields,
  },
  shorthand: 'below',
  footprint: ({ who, of = who }) => ({ needs: [{ what: 'hp', of }] }),
  compile({ below, above, who, of = who }) {
    // With neither bound, the question is whether it is hurt at all.
    const most =
      below === undefined ? (above === undefined ? MILLION : Infinity) : toMillionths(below);
    const least = above === undefined ? -1 : toMillionths(above);
    return (world, context) => {
      const subject = subjectOf(world, context, of);
      if (!subject) return false;
      const left = world.hpOf(subject) * MILLION;
      const full = world.statsOf(subject).hp;
      return left < most * full && left > least * full;
    };
  },
});
