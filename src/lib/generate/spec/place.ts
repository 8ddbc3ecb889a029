// What makes a floor the place that it is: all that a stage may change.
import { CHANCE, COUNT } from '../../model/definitions/common';
import type { Fields } from '../../model/fields';
import { LIMITS } from '../../model/limits';
import { ALGORITHMS, type AlgorithmName } from '../algorithms';
import { layoutFields, type Layout } from '../algorithms/layout';
import { depthFields, entryFields, ROLLED } from './tables';

export const SIDE = { type: 'integer', min: 5, max: LIMITS.floorSide } as const;

const tilesFor = (what: string) =>
  ({
    type: 'text',
    example: '0-7, 12',
    help: `${what}: the name of one of the tileset's terrain sets, or tile ids such as "0-7, 12".`,
  }) as const;

const ALGORITHM_NAMES = Object.keys(ALGORITHMS) as AlgorithmName[];

/** Each is shown only with the algorithms that read it. */
const parameterFields = Object.fromEntries(
  Object.entries(layoutFields).map(([name, field]) => {
    const readers = ALGORITHM_NAMES.filter((one) =>
      ALGORITHMS[one].reads.includes(name as keyof Layout),
    );
    const isShared = readers.length === ALGORITHM_NAMES.length;
    return [name, isShared ? field : { ...field, onlyWith: ['algorithm', readers] }];
  }),
) as typeof layoutFields;

export const placeFields = {
  algorithm: {
    type: 'choice',
    group: 'Layout',
    options: ALGORITHM_NAMES,
    default: 'rooms',
    help: 'How the walls are laid out.',
  },
  width: { ...SIDE, group: 'Layout', default: 48, help: 'Cells across on the first floor.' },
  height: { ...SIDE, group: 'Layout', default: 32, help: 'Cells down on the first floor.' },
  ...parameterFields,
  doors: { ...CHANCE, group: 'Layout', default: 0, help: 'How many doorways get a door.' },
  secretDoors: {
    ...CHANCE,
    group: 'Layout',
    default: 0,
    help: 'How many doorways are hidden, of those that lead only to a shortcut or a side room.',
  },
  locks: {
    ...ROLLED,
    group: 'Layout',
    max: 50,
    default: 0,
    help: 'Locked doors, each with its key. One guards the stairs, and each other the next key.',
  },
  safeRadius: {
    ...COUNT,
    group: 'Layout',
    max: 100,
    help: 'No monster or trap starts this near the hero. Left out, it is 6 where there is room.',
  },
  tiles: {
    type: 'record',
    noun: 'tiles',
    group: 'Dressing',
    help: 'The art for its floors. Without a tileset they get the built-in look.',
    fields: {
      tileset: { type: 'ref', to: 'tilesets', help: 'A Tiled tileset in a file of its own.' },
      floor: { ...tilesFor('The ground'), default: '0' },
      walls: tilesFor('The walls'),
    },
  },
  pools: {
    type: 'list',
    group: 'Dressing',
    help: 'Patches of water, lava or the like. There is always a way round them, or a bridge.',
    keyedBy: 'id',
    orKeyedBy: 'terrain',
    of: {
      type: 'record',
      noun: 'pool',
      help: 'One kind of pool.',
      fields: {
        terrain: { type: 'ref', to: 'terrain', help: 'What it does to those who step in.' },
        tiles: tilesFor('Its art'),
        count: { ...ROLLED, max: 100, default: 1, help: 'How many on each floor.' },
        size: { ...COUNT, min: 1, max: 2000, default: 12, help: 'The most cells that one covers.' },
        carves: {
          type: 'switch',
          default: false,
          help: 'A lake or a chasm: it cuts through walls to its full size, and gets bridges.',
        },
        bridges: tilesFor('The art of its bridges'),
        ...entryFields,
      },
    },
  },
  decoration: {
    type: 'list',
    group: 'Dressing',
    help: 'Tiles that are only for show. A terrain set grows in patches; other tiles are scattered.',
    of: {
      type: 'record',
      noun: 'decoration',
      help: 'One kind of decoration.',
      shorthand: 'tiles',
      fields: {
        tiles: { ...tilesFor('Its art'), required: true },
        amount: { ...CHANCE, default: 0.05, help: 'About what share of the cells get it.' },
        on: {
          type: 'choice',
          options: ['floor', 'wall'],
          default: 'floor',
          help: 'On open ground, or on walls that face south.',
        },
        ...depthFields,
        chance: entryFields.chance,
      },
    },
  },
} as const satisfies Fields;
