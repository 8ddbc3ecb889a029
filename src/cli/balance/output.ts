import { verdictOn, type Against } from '../../lib/analysis/simulate/against';
import { costOf, standingOut } from '../../lib/analysis/simulate/ledger';
import { describeStall, describeStuck, survivalOf } from '../../lib/analysis/simulate/rates';
import type { Report } from '../../lib/analysis/simulate/report';
import { percent, percentRange, roughly, type Interval } from '../../lib/analysis/statistics';
import { describeChange } from '../../lib/analysis/worth/words';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { print, printJson } from '../output';

const MOST_LISTED = 8;

const listed = (title: string, items: (string | number)[], between = ', '): string[] =>
  items.length > 0 ? [`${title}: ${items.join(between)}`] : [];

function outliersIn({ ledger }: Report): string[] {
  return standingOut(ledger)
    .slice(0, MOST_LISTED)
    .map(
      ({ row, ratio }) =>
        `${row.monster} at depth ${row.depth} (${roughly(costOf(row))} HP a fight, ${roughly(ratio)} times the rest)`,
    );
}

const firstOf = (seeds: readonly number[]): (number | string)[] =>
  seeds.length > MOST_LISTED
    ? [...seeds.slice(0, MOST_LISTED), `and ${seeds.length - MOST_LISTED} more`]
    : [...seeds];

function comparisonLines(against: Against): string[] {
  if (!against.canBotsPlay)
    return ['The two games cannot be compared, since bots get stuck in one of them.'];
  const { measure, winRate, flipped, betterSeeds, worseSeeds } = against;
  const rate = measure === 'winRate' ? `, which wins ${percent(winRate)}` : '';
  return [
    `${verdictOn(against)}: ${describeChange(against, measure)} against the other game${rate}. ${counted(flipped, 'run')} ended otherwise.`,
    ...listed('Better on seeds', firstOf(betterSeeds)),
    ...listed('Worse on seeds', firstOf(worseSeeds)),
  ];
}

type Compared = Report & { against?: Against };

function linesOf(report: Compared, nameOf: (path: string) => string): string[] {
  const { of, runs, wins, stuck, turns, winRate, interval, killers, stalls, neverUsed } = report;
  const deaths = runs - wins - stuck;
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
    ...listed('Stuck on seeds', firstOf(report.stuckSeeds)),
    ...listed('Stands out', outliersIn(report), '; '),
    ...listed('Never used', neverUsed),
    ...(report.against ? comparisonLines(report.against) : []),
  ];
}

/** `nameOf` words a killer, for a caller that has the game. */
export function printReport(
  report: Compared,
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
