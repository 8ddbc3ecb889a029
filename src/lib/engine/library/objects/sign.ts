import { defineObject, when } from '../../core/object';
import { worded } from '../../systems/wording';

const fields = {
  text: { type: 'text', format: 'paragraph', hasValues: true, default: '', help: 'What it says.' },
  when,
} as const;

declare module '../../../model/object-class' {
  interface ObjectFields {
    sign: typeof fields;
  }
}

export const sign = defineObject('sign', {
  help: 'Is read by stepping on it or, on a wall, into it.',
  fields,
  worksInWall: true,
  isOptional: true,
  glyph: '?',
  tile: ({ x, y }, { isSolid }) => (isSolid(x, y) ? 'wallSign' : 'sign'),
  isSafe: () => true,
  isInert: () => true,
  isUsable: () => true,
  notice(world, { text }) {
    if (text !== '') world.emit({ type: 'read', text: worded(world, text) });
  },
});
