import type { Grid } from '../grid/grid';
import type { Values } from '../model/fields';
import type { Random } from '../model/random';
import { carveRooms, roomsFields } from './rooms';

export const layoutFields = { ...roomsFields } as const;

/** Opens one connected area in a solid grid, and leaves its edge solid. */
export type Algorithm = (grid: Grid, layout: Values<typeof layoutFields>, random: Random) => void;

export const ALGORITHMS = { rooms: carveRooms } as const satisfies Record<string, Algorithm>;

export type AlgorithmName = keyof typeof ALGORITHMS;
