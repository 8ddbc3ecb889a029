import { defineBehavior } from '../../core/part';

export const wait = defineBehavior({
  help: 'Does nothing with its turn.',
  sentence: 'wait',
  fields: {},
  footprint: () => ({}),
  compile: () => () => true,
  steer: () => () => 0,
});
