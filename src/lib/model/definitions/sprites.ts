import type { RecordField, Value } from '../fields';
import { extendsField, nameField } from './common';

export const MOST_PIXELS = 4096;
export const MOST_FRAME_MS = 65_535;
const MOST_FRAMES = 1_000_000;
const GAP = { type: 'integer', min: 0, max: MOST_PIXELS } as const;
const LENGTH = { type: 'integer', min: 1, max: MOST_PIXELS } as const;
const OFFSET = { type: 'integer', min: -MOST_PIXELS, max: MOST_PIXELS } as const;

/** The animations that the game plays by itself. A move may name any other. */
export const USUAL_ANIMATIONS = [
  'idle',
  'walk',
  'jump',
  'fall',
  'swing',
  'attack',
  'hurt',
] as const;

const boxField = (noun: string, help: string) =>
  ({
    type: 'record',
    noun,
    group: 'Boxes',
    help,
    fields: {
      x: { ...OFFSET, help: 'Pixels from the left of the frame.' },
      y: { ...OFFSET, help: 'Pixels from the top of the frame.' },
      width: { ...LENGTH, help: 'Pixels across.' },
      height: { ...LENGTH, help: 'Pixels down.' },
    },
  }) as const satisfies RecordField;

export const spriteField = {
  type: 'record',
  noun: 'sprite',
  help: 'A sheet of frames, its animations, and the boxes of whoever wears it.',
  fields: {
    extends: extendsField('sprites'),
    name: { ...nameField, help: 'What the editor calls it. Made from the id if left out.' },
    picture: {
      type: 'ref',
      to: 'pictures',
      help: 'The sheet, or an Aseprite file. Without one, only the boxes count.',
    },
    atlas: {
      type: 'ref',
      to: 'atlases',
      help: 'The JSON of TexturePacker or Aseprite that says where the frames of a packed sheet lie.',
    },
    frame: {
      type: 'record',
      noun: 'frame',
      help: 'The size of one frame. They are counted from 0, row by row.',
      fields: {
        width: { ...LENGTH, default: 32, help: 'Pixels across.' },
        height: { ...LENGTH, default: 32, help: 'Pixels down.' },
      },
    },
    margin: { ...GAP, help: 'Pixels from the edge of the sheet to its first row and column.' },
    spacing: { ...GAP, help: 'Pixels between frames.' },
    cellSize: {
      ...LENGTH,
      help: "Pixels of the sheet to one cell of a map; else the frame's width.",
    },
    faces: {
      type: 'choice',
      options: ['right', 'left'],
      default: 'right',
      help: 'The way that it is drawn. It is mirrored to face the other.',
    },
    pixelated: {
      type: 'switch',
      default: true,
      help: 'Keeps its pixels sharp when it is enlarged.',
    },
    animations: {
      type: 'dictionary',
      group: 'Animations',
      noun: 'animation',
      usualKeys: USUAL_ANIMATIONS,
      help: 'By name. "idle" stands in for any that is missing.',
      of: {
        type: 'record',
        noun: 'animation',
        help: 'Frames, and how fast they play.',
        fields: {
          frames: {
            type: 'list',
            default: [0],
            help: 'In order. List one twice to hold it longer.',
            noun: 'frame',
            of: { type: 'integer', min: 0, max: MOST_FRAMES, default: 0, help: 'A frame, from 0.' },
          },
          fps: {
            type: 'number',
            min: 0.1,
            max: 60,
            default: 8,
            label: 'Speed',
            help: 'Frames a second.',
          },
          times: {
            type: 'list',
            help: 'How long each frame shows, in place of the speed.',
            noun: 'time',
            of: {
              type: 'integer',
              min: 1,
              max: MOST_FRAME_MS,
              default: 100,
              help: 'Milliseconds.',
            },
          },
          loop: { type: 'switch', default: true, help: 'Else it stays on its last frame.' },
        },
      },
    },
    hitbox: boxField('hitbox', 'What collides in a side view; else the whole frame.'),
    talkBox: boxField(
      'talk box',
      'Where the hero can talk to it from; else a cell round its hitbox.',
    ),
  },
} as const satisfies RecordField;

export type SpriteDefinition = Value<typeof spriteField>;

export interface PixelBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const cellSizeOf = ({ cellSize, frame }: SpriteDefinition): number =>
  cellSize ?? frame.width;

export const hitboxOf = ({ hitbox, frame }: SpriteDefinition): PixelBox => ({
  x: 0,
  y: 0,
  ...frame,
  ...hitbox,
});

export function talkBoxOf(sprite: SpriteDefinition): PixelBox {
  const { x, y, width, height } = hitboxOf(sprite);
  const margin = cellSizeOf(sprite);
  return {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + margin,
    ...sprite.talkBox,
  };
}
