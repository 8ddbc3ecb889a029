import { against, type SeededEnding } from '../../lib/analysis/simulate/against';
import { nameOfPath } from '../../lib/play/cause';
import { reportOf } from '../../lib/analysis/simulate/report';
import type { Batch } from '../../lib/analysis/simulate/run';
import { addTotals, NO_TOTALS, totalsOf, type Totals } from '../../lib/analysis/simulate/totals';
import type { Interval } from '../../lib/analysis/statistics';
import { FORMAT } from '../../lib/engine';
import { isKindOf } from '../../lib/model/format';
import type { WorkerPool } from '../../lib/workers/pool';
import { playOn, shareOut, withPool } from '../balance/pool';
import { botCommand, expectOption, jobsOf, setupOf, type BotFlags } from '../balance/flags';
import { printReport } from '../balance/output';
import { loadGame, wholeNumber } from '../load';
import { showProgress } from '../output';

interface Flags extends BotFlags {
  runs: number;
  against?: string;
  expectWinRate?: Interval;
}

/** As `playOn`, and it keeps how each run ended. */
async function playEach(
  pool: WorkerPool,
  batch: Batch,
  whose: string,
): Promise<{ totals: Totals; endings: SeededEnding[] }> {
  const endings: SeededEnding[] = [];
  let totals = NO_TOTALS;
  await shareOut(pool, 'playRuns', batch, (runs) => {
    for (const { seed, outcome, depth } of runs)
      endings[seed - batch.seed] = { seed, outcome, depth };
    totals = addTotals([totals, totalsOf(runs)]);
    showProgress(`${totals.runs} of ${batch.runs} runs of ${whose}`);
  });
  return { totals, endings };
}

export const simulate = botCommand('simulate')
  .summary('have a bot play many games, and report how hard they were')
  .description(
    "A bot plays the seeds from --seed upward. The result is the same for any --jobs. These are bots' rates, not people's.",
  )
  .option('--runs <number>', 'how many games', wholeNumber(1), 200)
  .option('--against <project>', 'another version of the game, to compare with on the same seeds')
  .addOption(expectOption())
  .addHelpText(
    'after',
    '\nExample:\n  delvewright simulate my-game --runs 1000 --expect-win-rate 0.3..0.5',
  )
  .action(async (project: string, flags: Flags) => {
    const loaded = loadGame(project, flags);
    const { seed, runs, against: other } = flags;
    const batch = { ...setupOf(loaded, flags), seed, runs };
    const otherBatch = other !== undefined && {
      ...setupOf(loadGame(other, flags), flags),
      seed,
      runs,
    };
    const report = await withPool(jobsOf(flags), async (pool) => {
      const onprogress = (done: number): void => showProgress(`${done} of ${runs} runs`);
      if (!otherBatch) return reportOf(batch, await playOn(pool, batch, onprogress));
      const ours = await playEach(pool, batch, project);
      const theirs = await playEach(pool, otherBatch, other);
      return {
        ...reportOf(batch, ours.totals),
        against: against(loaded.content, ours.endings, theirs.endings),
      };
    }).finally(() => showProgress(''));
    // A definition's path says what it is. What stands for a rule does not.
    printReport(report, flags, (path) =>
      isKindOf(FORMAT, path.split('.')[0] ?? '')
        ? path
        : `${nameOfPath(loaded.content, path)} (${path})`,
    );
  });
