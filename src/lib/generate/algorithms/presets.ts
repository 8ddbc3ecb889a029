import type { AlgorithmName } from '.';
import type { Layout } from './layout';

/** Starting points for each algorithm. Each sets every parameter that its algorithm reads. */
export const PRESETS: Record<AlgorithmName, Record<string, Partial<Layout>>> = {
  rooms: {
    Classic: { roomSize: { min: 4, max: 9 }, openness: 0.35, loops: 0.25, winding: 0.2 },
    'Great halls': { roomSize: { min: 8, max: 15 }, openness: 0.5, loops: 0.5, winding: 0 },
    Outposts: { roomSize: { min: 3, max: 5 }, openness: 0.12, loops: 0.1, winding: 0.9 },
  },
  bsp: {
    Barracks: { roomSize: { min: 4, max: 7 }, loops: 0.3, winding: 0 },
    Cells: { roomSize: { min: 3, max: 4 }, loops: 0, winding: 0 },
    Palace: { roomSize: { min: 7, max: 14 }, loops: 0.8, winding: 0 },
  },
  caves: {
    Caverns: { openness: 0.5, loops: 0.3, winding: 0.3 },
    Grottoes: { openness: 0.28, loops: 0.4, winding: 0.5 },
    Rubble: { openness: 0.62, loops: 0, winding: 1 },
  },
  tunnels: {
    Mine: { openness: 0.25, winding: 0.05 },
    Burrows: { openness: 0.35, winding: 0.9 },
    Sewers: { openness: 0.45, winding: 0.2 },
  },
  maze: {
    Labyrinth: { winding: 0.8, deadEnds: 1 },
    Braid: { winding: 0.5, deadEnds: 0 },
    Catacombs: { winding: 0.1, deadEnds: 0.5 },
  },
};
