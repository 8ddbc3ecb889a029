import type { RecordField } from '../fields';
import { itemList } from './common';

const RECORD = { type: 'record' } as const;
const REF = { type: 'ref', required: true } as const;

/** The classes of map object that mean something in a game. In Tiled, a list is comma-separated. */
export const objectFields = {
  start: { ...RECORD, noun: 'start', help: 'Where the hero arrives.', fields: {} },
  monster: {
    ...RECORD,
    noun: 'monster object',
    help: 'A monster.',
    fields: { ref: { ...REF, to: 'monsters', label: 'Monster', help: 'Which monster.' } },
  },
  npc: {
    ...RECORD,
    noun: 'character object',
    help: 'A friendly character.',
    fields: { ref: { ...REF, to: 'npcs', label: 'Character', help: 'Which character.' } },
  },
  item: {
    ...RECORD,
    noun: 'item object',
    help: 'An item lying on the floor.',
    fields: { ref: { ...REF, to: 'items', label: 'Item', help: 'Which item.' } },
  },
  door: {
    ...RECORD,
    noun: 'door',
    help: 'Blocks sight. With a key, it is solid to all but a hero who carries that item.',
    fields: { key: { type: 'ref', to: 'items', help: 'Without one, anyone walks through.' } },
  },
  stairs: { ...RECORD, noun: 'stairs', help: 'Lead to the next floor or level.', fields: {} },
  exit: {
    ...RECORD,
    noun: 'exit',
    help: 'Leads to another level. A level left this way keeps its state.',
    fields: {
      to: { ...REF, to: 'levels', help: 'The level that it leads to.' },
      at: { type: 'text', help: 'The name of the object to arrive at; else the start.' },
    },
  },
  goal: {
    ...RECORD,
    noun: 'goal',
    help: 'Wins the game.',
    fields: {
      needs: { ...itemList, help: 'Items that must all lie on it; else the hero steps on it.' },
    },
  },
} as const satisfies Record<string, RecordField>;
