import type { RecordField, Value } from '../fields';
import { appearanceFields, descriptionField, extendsField, nameField } from './common';
import { rulesFor } from './rules';

const BLOCKS = { type: 'switch', group: 'Blocking', default: false } as const;

export const terrainField = {
  type: 'record',
  noun: 'terrain',
  help: 'A kind of ground. A tile or a layer gets it through the property "terrain".',
  fields: {
    extends: extendsField('terrain'),
    name: nameField,
    description: descriptionField,
    ...appearanceFields,
    blocksWalking: { ...BLOCKS, label: 'Walking', help: 'Stops all who do not fly.' },
    blocksFlying: { ...BLOCKS, label: 'Flying', help: 'Stops those who fly.' },
    blocksSight: { ...BLOCKS, label: 'Sight', help: 'Hides what is behind it.' },
    avoided: { ...BLOCKS, help: 'Walking monsters and automatic travel keep off it.' },
    rules: rulesFor(
      ['enter', 'leave', 'turn'],
      'These apply to whoever walks on it, not to fliers.',
    ),
  },
} as const satisfies RecordField;

export type TerrainDefinition = Value<typeof terrainField>;
