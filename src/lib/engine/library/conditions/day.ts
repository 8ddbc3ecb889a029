import { isNight } from '../../systems/daylight';
import { defineCondition } from '../../core/part';

export const day = defineCondition({
  help: 'Whether it is day.',
  sentence: 'by day',
  fields: {},
  reads: ['time'],
  compile: () => (world) => !isNight(world),
});
