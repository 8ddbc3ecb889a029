import { listFloors, measureFloors, sketchFloors } from './floors/sampling';
import { proveStage } from './solver/stages';
import { playDuels } from './simulate/duel';
import { weighAtDepth } from './simulate/placing';
import { playRuns, recordRun } from './simulate/run';
import { totalRuns } from './simulate/totals';
import { playInertRuns } from './worth/inert-runs';

/** All that a worker can be asked to do. Each takes plain data, gives plain data, and is soon over. */
export const TASKS = {
  measureFloors,
  sketchFloors,
  listFloors,
  proveStage,
  playRuns,
  totalRuns,
  playInertRuns,
  recordRun,
  playDuels,
  weighAtDepth,
};

export type Task = keyof typeof TASKS;
export type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
