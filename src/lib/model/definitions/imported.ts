// How a game reads maps that were made for another: where their walls are, and what their classes mean.
import type { RecordField, Value } from '../fields';

const names = (noun: string, help: string, each: string) =>
  ({ type: 'list', noun, help, of: { type: 'text', help: each } }) as const;

export const wallsField = {
  type: 'record',
  noun: 'walls',
  group: 'Imported maps',
  help: 'More ways in which the maps mark what is solid.',
  fields: {
    layers: names(
      'layer',
      'All that is on a layer with one of these names is solid.',
      "A layer's name.",
    ),
    properties: names(
      'property',
      'A tile, object or layer with one of these set is solid.',
      'A property.',
    ),
    classes: names(
      'class',
      'A tile or object of one of these classes is solid.',
      'A class or IntGrid value.',
    ),
    shapes: {
      type: 'switch',
      default: false,
      help: "A cell is solid where a tile's collision shape covers its center.",
    },
  },
} as const satisfies RecordField;

export type Walls = Value<typeof wallsField>;

/** What a class is mapped to if it is to mean nothing. */
export const NO_CLASS = 'none';

const mappingField = (classes: readonly string[]) =>
  ({
    type: 'record',
    noun: 'mapping',
    help: 'Reads some objects of the maps as one of the classes of a game.',
    fields: {
      class: { type: 'text', help: 'It applies to the objects of this class.' },
      name: { type: 'text', help: 'It applies to the objects with this name.' },
      reads: {
        type: 'text',
        example: 'teleport {to},{toX},{toY}',
        help: 'It applies to the objects with a property that starts so. Each name in braces is filled from it.',
      },
      is: {
        type: 'choice',
        options: [...classes, NO_CLASS],
        required: true,
        help: 'What they are in the game.',
      },
      properties: {
        type: 'dictionary',
        noun: 'property',
        usualKeys: ['to', 'at', 'toX', 'toY', 'ref', 'key', 'text', 'opens'],
        help: 'For each property of that class, the one of theirs that holds its value.',
        of: { type: 'text', help: 'Their property, or "name" or "class" for the object\'s own.' },
      },
    },
  }) as const satisfies RecordField;

export const classesField = (classes: readonly string[]) =>
  ({
    type: 'list',
    group: 'Imported maps',
    of: mappingField(classes),
    help: 'What the classes of the maps mean. The first entry that fits an object counts.',
  }) as const;

export interface ClassMapping {
  class?: string;
  name?: string;
  reads?: string;
  is: string;
  properties?: Record<string, string>;
}
