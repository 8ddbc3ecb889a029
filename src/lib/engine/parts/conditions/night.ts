import { isNight } from '../../rules/daylight';
import { defineCondition } from '../../rules/part';

export const night = defineCondition({
  help: 'Whether it is night.',
  sentence: 'at night',
  fields: {},
  reads: ['time'],
  compile: () => (world) => isNight(world),
});
