import type { RecordField } from '../fields';
import { extendsField, nameField } from './common';
import { effectList } from './rules';

export const sceneField = {
  type: 'record',
  noun: 'scene',
  help: 'Effects that play one after another while the game stands still. The effect "scene" starts one.',
  fields: {
    extends: extendsField('scenes'),
    name: { ...nameField, help: 'What the editor calls it. Made from the id if left out.' },
    do: {
      ...effectList,
      help: 'In order. Each say, walk, wait, fade and battle is seen to its end.',
    },
  },
} as const satisfies RecordField;
