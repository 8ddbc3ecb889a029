import { isNight } from '../../rules/daylight';
import { defineCondition } from '../../rules/part';

export const day = defineCondition({
  help: 'Whether it is day.',
  sentence: 'by day',
  fields: {},
  reads: ['time'],
  compile: () => (world) => !isNight(world),
});
