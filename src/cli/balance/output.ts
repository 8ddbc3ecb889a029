import { describeStall, describeStuck, survivalOf } from '../../lib/analysis/simulate/rates';
import type { Report } from '../../lib/analysis/simulate/report';
import { percent, percentRange, type Interval } from '../../lib/analysis/statistics';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { print, printable, printJson } from '../output';

const MOST_LISTED = 8;

function linesOf(report: Report, nameOf: (path: string) => string): string[] {
  const { of, runs, wins, stuck, turns, winRate, interval, killers, stalls, neverUsed } = report;
  const deaths = runs - wins - stuck;
  const listed = (title: string, items: string[], between = ', '): string[] =>
    items.length > 0 ? [`${title}: ${items.join(between)}`] : [];
  return [
    report.canBotsPlay
      ? `The ${of.bot} bot wins ${percent(winRate)} on ${of.difficulty} (95% interval ${percentRange(interval)}).`
      : `Bots cannot play this game on ${of.difficulty}: ${describeStuck(report)}`,
    `${counted(runs, 'run')}: ${wins} won, ${deaths} died, ${stuck} stuck. ${counted(Math.round(turns / runs), 'turn')} a run.`,
    ...listed(
      'Reached depth',
      survivalOf(report)
        .slice(1)
        .map(({ depth, reached }) => `${depth}: ${percent(reached)}`),
    ),
    ...listed(
      'Killed by',
      Object.entries(killers)
        .slice(0, MOST_LISTED)
        .map(([path, count]) => `${nameOf(path)} ${percent(count / deaths)}`),
    ),
    ...listed(
      'Stuck',
      Object.entries(stalls)
        .slice(0, MOST_LISTED)
        .map(([key, count]) => `${count} ${describeStall(key)}`),
      '; ',
    ),
    ...listed('Never used', neverUsed),
  ];
}

/** `nameOf` words a killer, for a caller that has the game. */
export function printReport(
  report: Report,
  flags: { json?: boolean; expectWinRate?: Interval },
  nameOf = (path: string): string => path,
): void {
  if (flags.json) printJson(report);
  else print(...linesOf(report, nameOf));
  if (!flags.expectWinRate) return;
  const [low, high] = flags.expectWinRate;
  const { canBotsPlay, winRate } = report;
  if (canBotsPlay && low <= winRate && winRate <= high) return;
  console.error(
    canBotsPlay
      ? `The win rate, ${Number(winRate.toFixed(4))}, is outside ${low}..${high}.`
      : 'There is no win rate to check, since bots cannot play this game.',
  );
  process.exitCode = EXIT_PROBLEMS;
}

/** One line that is written over, and only for a person at a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${printable(text).slice(0, stderr.columns - 1)}`);
}
