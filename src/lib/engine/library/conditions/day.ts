import { needing } from '../../../model/footprint';
import { defineCondition } from '../../core/part';
import { isNight } from '../../systems/daylight';

export const day = defineCondition({
  help: 'Whether it is day.',
  sentence: 'by day',
  fields: {},
  footprint: () => needing('time'),
  compile: () => (world) => !isNight(world),
});
