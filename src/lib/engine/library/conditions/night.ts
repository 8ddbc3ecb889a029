import { isNight } from '../../systems/daylight';
import { defineCondition } from '../../core/part';

export const night = defineCondition({
  help: 'Whether it is night.',
  sentence: 'at night',
  fields: {},
  reads: ['time'],
  compile: () => (world) => isNight(world),
});
