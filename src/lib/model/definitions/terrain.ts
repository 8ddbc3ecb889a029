import type { RecordField, Value } from '../fields';
import { appearanceFields, descriptionField, extendsField, nameField, PLAY_CHANCE } from './common';
import { rulesFor } from './rules';

const BLOCKS = { type: 'switch', group: 'Blocking', default: false } as const;

const group = 'Over time';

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
    lasts: {
      type: 'dice',
      group,
      help: 'The turns that it lies over the ground, which is then back; else for good.',
    },
    becomes: {
      type: 'ref',
      to: 'terrain',
      group,
      help: 'What takes the place of the ground when it ends.',
    },
    spreads: {
      ...PLAY_CHANCE,
      group,
      help: 'The chance each turn that it spreads to each of the four cells beside it.',
    },
    onto: {
      type: 'list',
      of: { type: 'ref', to: 'terrain', help: 'A terrain that it feeds on.' },
      group,
      help: 'It spreads only onto these, and starts afresh on each cell. Else it spreads over any open ground, and ends with the cell that it came from.',
    },
    spares: {
      type: 'list',
      of: { type: 'ref', to: 'terrain', help: 'A terrain that it leaves alone.' },
      group,
      help: 'It is never laid on these and never spreads to them, as fire keeps off water.',
    },
    rules: rulesFor(
      ['enter', 'leave', 'turn'],
      'These apply to whoever walks on it, not to fliers.',
    ),
  },
} as const satisfies RecordField;

export type TerrainDefinition = Value<typeof terrainField>;

export type TerrainLife = Partial<Pick<TerrainDefinition, 'lasts' | 'spreads' | 'becomes'>>;

/** Whether it changes by itself as turns pass. */
export const isLiving = ({ lasts, spreads }: TerrainLife): boolean =>
  lasts !== undefined || Boolean(spreads);
