import { nameOfPath } from '../../lib/analysis/simulate/cause';
import { reportOf } from '../../lib/analysis/simulate/report';
import type { Interval } from '../../lib/analysis/statistics';
import { FORMAT } from '../../lib/engine';
import { isKindOf } from '../../lib/model/format';
import { playOn, withPool } from '../balance/pool';
import { botCommand, expectOption, jobsOf, setupOf, type BotFlags } from '../balance/flags';
import { printReport, showProgress } from '../balance/output';
import { loadProject, wholeNumber } from '../load';

export const simulate = botCommand('simulate')
  .summary('have a bot play many games, and report how hard they were')
  .description(
    "A bot plays the seeds from --seed upward. The result is the same for any --jobs. These are bots' rates, not people's.",
  )
  .option('--runs <number>', 'how many games', wholeNumber(1), 200)
  .addOption(expectOption())
  .addHelpText(
    'after',
    '\nExample:\n  delvewright simulate my-game --runs 1000 --expect-win-rate 0.3..0.5',
  )
  .action(async (project: string, flags: BotFlags & { runs: number; expectWinRate?: Interval }) => {
    const loaded = loadProject(project, flags);
    const setup = setupOf(loaded, flags);
    const { seed, runs } = flags;
    const totals = await withPool(jobsOf(flags), (pool) =>
      playOn(pool, { ...setup, seed, runs }, (done) => showProgress(`${done} of ${runs} runs`)),
    ).finally(() => showProgress(''));
    // A definition's path says what it is. What stands for a rule does not.
    printReport(reportOf(setup, totals), flags, (path) =>
      isKindOf(FORMAT, path.split('.')[0] ?? '')
        ? path
        : `${nameOfPath(loaded.content, path)} (${path})`,
    );
  });
