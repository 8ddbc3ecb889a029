import type { Report } from '../../lib/analysis/simulate/report';
import { percent, percentRange, type Interval } from '../../lib/analysis/statistics';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { print, printable, printJson } from '../output';

const MOST_KILLERS = 8;

function linesOf(report: Report): string[] {
  const { of, runs, wins, stuck, turns, winRate, interval, reached, killers, neverUsed } = report;
  const deaths = runs - wins - stuck;
  const listed = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];
  return [
    `The ${of.bot} bot wins ${percent(winRate)} on ${of.difficulty} (95% interval ${percentRange(interval)}).`,
    `${counted(runs, 'run')}: ${wins} won, ${deaths} died, ${stuck} stuck. ${counted(Math.round(turns / runs), 'turn')} a run.`,
    ...listed(
      'Reached depth',
      reached.slice(1).map((count, index) => `${index + 2}: ${percent(count / runs)}`),
    ),
    ...listed(
      'Killed by',
      Object.entries(killers)
        .slice(0, MOST_KILLERS)
        .map(([path, count]) => `${path} ${percent(count / deaths)}`),
    ),
    ...listed('Never used', neverUsed),
  ];
}

export function printReport(
  report: Report,
  flags: { json?: boolean; expectWinRate?: Interval },
): void {
  if (flags.json) printJson(report);
  else print(...linesOf(report));
  const [low, high] = flags.expectWinRate ?? [0, 1];
  if (low <= report.winRate && report.winRate <= high) return;
  console.error(`The win rate, ${Number(report.winRate.toFixed(4))}, is outside ${low}..${high}.`);
  process.exitCode = EXIT_PROBLEMS;
}

/** One line that is written over, and only for a person at a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${printable(text).slice(0, stderr.columns - 1)}`);
}
