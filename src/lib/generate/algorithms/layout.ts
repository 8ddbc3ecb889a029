// What an algorithm is, and the parameters that the algorithms share.
import type { Grid } from '../../grid/grid';
import { MILLION, toMillionths } from '../../model/decimal';
import { CHANCE } from '../../model/definitions/common';
import type { Fields, Values } from '../../model/fields';
import type { Random } from '../../model/random';

const ROOM_SIDE = { type: 'integer', min: 2, max: 60 } as const;

const WEIGHT = { type: 'integer', min: 0, max: 100 } as const;

export const layoutFields = {
  roomSize: {
    type: 'record',
    noun: 'room size',
    group: 'Layout',
    help: 'The sides of a room, in cells.',
    fields: {
      min: { ...ROOM_SIDE, default: 4, label: 'Smallest', help: 'The shortest side of a room.' },
      max: { ...ROOM_SIDE, default: 9, label: 'Largest', help: 'The longest side of a room.' },
    },
  },
  shapes: {
    type: 'record',
    noun: 'room shapes',
    group: 'Layout',
    label: 'Room shapes',
    help: "Each shape's weight in the draw for a room. With 0 there are none.",
    fields: {
      rectangle: { ...WEIGHT, default: 3, help: 'Plain rooms.' },
      cross: { ...WEIGHT, default: 2, help: 'Rooms with four arms.' },
      circle: { ...WEIGHT, default: 2, help: 'Round rooms.' },
      cave: { ...WEIGHT, default: 2, help: 'Ragged rooms.' },
      hall: { ...WEIGHT, default: 1, help: 'Rooms of up to twice the length, with pillars.' },
    },
  },
  openness: {
    ...CHANCE,
    group: 'Layout',
    default: 0.35,
    help: 'The share of the floor to open up. Rooms stop when no more fit, often near 40%.',
  },
  loops: {
    ...CHANCE,
    group: 'Layout',
    default: 0.25,
    help: 'How many rooms or caves get a second way in.',
  },
  winding: {
    ...CHANCE,
    group: 'Layout',
    default: 0.4,
    help: 'Low is smooth and straight; high is ragged and twisty.',
  },
  deadEnds: {
    ...CHANCE,
    group: 'Layout',
    default: 0.7,
    label: 'Blind corridors',
    help: 'How many blind corridors are kept. The rest become loops.',
  },
} as const satisfies Fields;

export type Layout = Values<typeof layoutFields>;

export interface Algorithm {
  /** Opens one area, connected by straight steps, in a solid grid, and leaves its edge solid. */
  dig(grid: Grid, layout: Layout, random: Random): void;
  /** The parameters that forms show with it. */
  reads: readonly (keyof Layout)[];
  /** Starting points for the lab. Each sets every parameter that is read. */
  presets: Record<string, Partial<Layout>>;
}

/** A share of some cells, but never none. */
export const shareOf = (cells: number, share: number): number =>
  Math.max(1, Math.floor((cells * toMillionths(share)) / MILLION));

export const innerCells = ({ width, height }: Grid): number => (width - 2) * (height - 2);
