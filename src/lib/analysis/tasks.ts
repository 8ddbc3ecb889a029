import { listFloors, measureFloors, sketchFloors } from './floors/survey';

/** All that a worker can be asked to do. Each takes plain data, gives plain data, and is soon over. */
export const TASKS = { measureFloors, sketchFloors, listFloors };

export type Task = keyof typeof TASKS;
export type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
