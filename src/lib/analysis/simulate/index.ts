import { reportOf, type Report } from './report';
import type { Batch } from './run';
import { totalRuns } from './totals';

export type { Report } from './report';

/** Has a bot play `runs` games, on the seeds from `seed` upward, in this thread. */
export const simulate = (batch: Batch): Report => reportOf(batch, totalRuns(batch));
