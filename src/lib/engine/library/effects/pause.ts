import { SECONDS } from '../../../model/definitions/common';
import { defineEffect } from '../../core/part';

export const pause = defineEffect({
  help: 'In a scene, lets a moment pass.',
  sentence: 'wait {seconds} seconds',
  fields: { seconds: { ...SECONDS, default: 1, help: 'How long.' } },
  shorthand: 'seconds',
  footprint: () => ({}),
  compile:
    ({ seconds }) =>
    (world) =>
      world.emit({ type: 'paused', seconds }),
});
