// Totals with what they mean and what they are of: the result of `simulate`, as it is stored and merged.
import { hashContent } from '../../play/fingerprint';
import { isMap } from '../../model/data';
import { DEFAULT_BOT } from '../bots/skills';
import type { Interval } from '../statistics';
import { canBotsPlay, intervalOf, winRateOf } from './rates';
import { gameFor, TURN_CAP, type Setup } from './run';
import { addTotals, MergeError, NO_TOTALS, type Totals } from './totals';

const REPORT_FORMAT = 1;

/** Reports can be merged only if they agree in all of this. */
interface Subject {
  content: string;
  difficulty: string | null;
  hero: string | null;
  overrides: string[];
  bot: string;
  turnCap: number;
}

export interface Report extends Totals {
  format: number;
  of: Subject;
  /** False if so many runs got stuck that the win rate means nothing. */
  canBotsPlay: boolean;
  /** Of the runs that were won or lost. */
  winRate: number;
  /** Wilson's, at 95%. */
  interval: Interval;
  /** The paths of the items that the hero had in some run and put to use in none. */
  neverUsed: string[];
}

export const neverUsedIn = ({ had, used }: Totals): string[] =>
  Object.keys(had).filter((item) => !Object.hasOwn(used, item));

const reportOn = (of: Subject, totals: Totals): Report => ({
  format: REPORT_FORMAT,
  of,
  canBotsPlay: canBotsPlay(totals),
  winRate: winRateOf(totals),
  interval: intervalOf(totals),
  neverUsed: neverUsedIn(totals),
  ...totals,
});

export function reportOf(setup: Setup, totals: Totals): Report {
  const {
    bundle,
    choices: { hero = null, overrides = [] } = {},
    bot = DEFAULT_BOT,
    turnCap = TURN_CAP,
  } = setup;
  const subject = {
    content: hashContent(bundle),
    difficulty: gameFor(setup).difficulty,
    hero,
    overrides: overrides.map(({ path, value }) => `${path}=${JSON.stringify(value)}`),
    bot,
    turnCap,
  };
  return reportOn(subject, totals);
}

/** There must be at least one. @throws MergeError */
export function mergeReports(reports: readonly Report[]): Report {
  const { of } = reports[0]!;
  for (const key of Object.keys(of) as (keyof Subject)[]) {
    const values = new Set(reports.map((report) => JSON.stringify(report.of[key])));
    if (values.size > 1)
      throw new MergeError(`The reports differ in their ${key}: ${[...values].join(' and ')}.`);
  }
  return reportOn(of, addTotals(reports));
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

const isFight = (fight: unknown): boolean =>
  isMap(fight) && [fight.seed, fight.turn, fight.hpLost].every(isCount);

const isLedgerRow = (row: unknown): boolean =>
  isMap(row) &&
  typeof row.monster === 'string' &&
  [row.depth, row.met, row.hpLost, row.supplies, row.deaths].every(isCount) &&
  Array.isArray(row.fights) &&
  row.fights.every(isFight);

function isLike(value: unknown, key: keyof Totals): boolean {
  const model = NO_TOTALS[key];
  if (typeof model === 'number') return isCount(value);
  if (!Array.isArray(model)) return isMap(value) && Object.values(value).every(isCount);
  const isRange = (one: unknown): boolean =>
    Array.isArray(one) && one.length === 2 && one.every(isCount);
  const isEntry = key === 'seeds' ? isRange : key === 'ledger' ? isLedgerRow : isCount;
  return Array.isArray(value) && value.every(isEntry);
}

/** @throws MergeError */
export function readReport(text: string): Report {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new MergeError('This is not JSON. Make a report with simulate --json.');
  }
  if (!isMap(data) || typeof data.format !== 'number' || !isMap(data.of))
    throw new MergeError('This is not a report. Make one with simulate --json.');
  if (data.format > REPORT_FORMAT)
    throw new MergeError(
      `This report is in format ${data.format}, from a newer Delvewright. This one reads up to ${REPORT_FORMAT}.`,
    );
  // Reports of 0.1 have no ledger, and do not say where runs got stuck.
  const { stalled, stalls, stuckSeeds, ledger } = NO_TOTALS;
  const report: Record<string, unknown> = { stalled, stalls, stuckSeeds, ledger, ...data };
  const faulty = (Object.keys(NO_TOTALS) as (keyof Totals)[]).find(
    (key) => !isLike(report[key], key),
  );
  if (faulty) throw new MergeError(`The report's "${faulty}" is missing or damaged.`);
  return report as unknown as Report;
}
