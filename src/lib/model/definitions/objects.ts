import type { Fields, RecordField } from '../fields';
import { COUNT, itemList, monsterList } from './common';
import { monsterField } from './creatures';
import { conditionList, effectList, rulesFor, type Trigger } from './rules';

const REF = { type: 'ref', required: true } as const;
const OFF = { type: 'switch', default: false } as const;

const when = { ...conditionList, help: 'It is there only while these hold.' } as const;

const object = <const F extends Fields>(noun: string, help: string, fields: F) =>
  ({ type: 'record', noun, help, fields: { ...fields, when } }) as const satisfies RecordField;

const rules = (...triggers: Trigger[]) =>
  rulesFor(triggers, 'These apply to whoever sets them off.');

const path = {
  type: 'text',
  names: 'path',
  help: 'The name of the path that it patrols; else the nearest.',
} as const;

const switchFields = {
  opens: { type: 'text', names: 'door', help: 'The name of the doors that it opens.' },
  flag: { type: 'ref', to: 'flags', sets: true, help: 'The flag that it sets.' },
} as const;

const { extends: parent, ...overridable } = monsterField.fields;

/**
 * The classes of map object that mean something in a game. In Tiled, a list of ids is
 * comma-separated, and anything more is written as YAML.
 */
export const objectFields = {
  start: { type: 'record', noun: 'start', help: 'Where the hero arrives.', fields: {} },
  monster: object('monster object', 'A monster.', {
    ref: { ...REF, to: parent.to, label: 'Monster', help: 'Which monster.' },
    party: { ...monsterList, help: 'More monsters that join its battle.' },
    respawn: { ...COUNT, min: 1, help: 'Turns after its death until it is back.' },
    path,
    override: {
      type: 'record',
      noun: 'monster',
      partial: true,
      help: 'Fields in which this one differs from its definition.',
      fields: overridable,
    },
  }),
  npc: object('character object', 'A friendly character.', {
    ref: { ...REF, to: 'npcs', label: 'Character', help: 'Which character.' },
    path,
  }),
  item: object('item object', 'An item lying on the floor.', {
    ref: { ...REF, to: 'items', label: 'Item', help: 'Which item.' },
    count: { ...COUNT, min: 1, max: 1000, default: 1, help: 'How many.' },
  }),
  door: object(
    'door',
    'Blocks sight. With a key, it is solid to all but a hero who carries that item.',
    {
      key: { type: 'ref', to: 'items', help: 'Without one, anyone walks through.' },
      consumes: {
        ...OFF,
        label: 'Uses up key',
        help: 'The key is used up, and the door stays open.',
      },
      sealed: { ...OFF, help: 'Solid until a lever, a plate or a rule opens it by name.' },
    },
  ),
  stairs: object('stairs', 'Lead to the next floor or level.', {}),
  exit: object('exit', 'Leads to another level. A level left this way keeps its state.', {
    to: { ...REF, to: 'levels', help: 'The level that it leads to.' },
    at: { type: 'text', help: 'The name of the object to arrive at; else the start.' },
    onUse: { ...OFF, help: 'In a side view, it is taken with the talk key and not by touch.' },
  }),
  goal: object('goal', 'Wins the game.', {
    needs: { ...itemList, help: 'Items that must all lie on it; else the hero steps on it.' },
  }),
  checkpoint: object('checkpoint', 'Where a game with "death: checkpoint" saves.', {}),
  sign: object('sign', 'Is read by stepping on it or, on a wall, into it.', {
    text: { type: 'text', format: 'paragraph', default: '', help: 'What it says.' },
  }),
  chest: object('chest', 'Solid, and opened by a step into it.', {
    items: { ...itemList, help: 'What the hero gets.' },
    key: { type: 'ref', to: 'items', help: 'The item that it takes to open it.' },
    rules: rules('use'),
  }),
  stash: object('stash', 'Scenery to act on, such as a bush to shake or a block to break.', {
    items: { ...itemList, help: 'What the hero gets, the first time.' },
    breaks: {
      ...OFF,
      help: 'Gone once it is used. In a side view it is solid, and takes a swing.',
    },
    rules: rules('use'),
  }),
  lever: object('lever', 'Solid, and pulled on or off by a step into it.', {
    ...switchFields,
    rules: rules('use'),
  }),
  plate: object(
    'plate',
    'Down under a walker or a block. Plates that share a door or flag must all be down.',
    {
      ...switchFields,
      rules: rules('enter', 'leave'),
    },
  ),
  trap: object('trap', 'Goes off under whoever walks on it.', {
    do: effectList,
    hidden: { ...OFF, help: 'Unseen until it has gone off.' },
    once: { ...OFF, help: 'Harmless after the first time.' },
  }),
  block: object('block', 'Solid, and pushed ahead by a step into it.', {}),
  area: object('area', 'A shape with rules for the hero. Effects can name it too.', {
    rules: rules('enter', 'leave', 'turn'),
  }),
  path: { type: 'record', noun: 'path', help: 'A line or a polygon to patrol along.', fields: {} },
} as const satisfies Record<string, RecordField>;
