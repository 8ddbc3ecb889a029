import { defineEffect } from '../../core/part';

export const time = defineEffect({
  help: 'Skips to the start of a day or a night.',
  sentence: 'make it {of}',
  fields: { of: { type: 'choice', options: ['day', 'night'], default: 'day', help: 'Which.' } },
  shorthand: 'of',
  footprint: () => ({ adds: [{ what: 'time' }] }),
  compile:
    ({ of }) =>
    ({ state }) => {
      state.daytime = { turn: state.turn, isNight: of === 'night' };
    },
});
