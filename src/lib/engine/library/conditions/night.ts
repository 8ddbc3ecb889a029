import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { isNight } from '../../systems/daylight';

export const night = defineCondition({
  help: 'Whether it is night.',
  sentence: 'at night',
  fields: {},
  footprint: () => needing('time'),
  compile: () => (world) => isNight(world),
});
