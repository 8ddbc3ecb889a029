import { accretion } from './accretion';
import { bsp } from './bsp';
import { caves } from './caves';
import { maze } from './maze';
import { rooms } from './rooms';
import { tunnels } from './tunnels';

export const ALGORITHMS = { rooms, bsp, caves, tunnels, maze, accretion };

export type AlgorithmName = keyof typeof ALGORITHMS;
