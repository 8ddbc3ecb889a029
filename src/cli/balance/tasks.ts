import { playRuns } from '../../lib/analysis/simulate/run';
import { totalRuns } from '../../lib/analysis/simulate/totals';
import { playInertRuns } from '../../lib/analysis/worth/inert-runs';

/** All that the command line's workers do. They load nothing else, and so start sooner. */
export const BOT_TASKS = { totalRuns, playRuns, playInertRuns };
