import { listFloors, measureFloors, sketchFloors } from './floors/sampling';
import { proveStage } from './solver/stages';
import { playDuels } from './simulate/duel';
import { playRuns, recordRun } from './simulate/run';
import { totalRuns } from './simulate/totals';

/** All that a worker can be asked to do. Each takes plain data, gives plain data, and is soon over. */
export const TASKS = {
  measureFloors,
  sketchFloors,
  listFloors,
  proveStage,
  playRuns,
  totalRuns,
  recordRun,
  playDuels,
};

export type Task = keyof typeof TASKS;
export type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
