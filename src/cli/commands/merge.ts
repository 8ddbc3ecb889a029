import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { mergeReports, readReport, type Report } from '../../lib/analysis/simulate/report';
import { MergeError } from '../../lib/analysis/simulate/totals';
import type { Interval } from '../../lib/analysis/statistics';
import { decodeText } from '../../lib/content/encoding';
import { expectOption } from '../balance/flags';
import { printReport } from '../balance/output';
import { ProblemsError } from '../../node/errors';

function withReportIn(file: string, earlier: Report | undefined): Report {
  try {
    const report = readReport(decodeText(readFileSync(file)).text);
    return mergeReports(earlier ? [earlier, report] : [report]);
  } catch (error) {
    throw error instanceof MergeError ? ProblemsError.about(file, error.message) : error;
  }
}

export const merge = new Command('merge')
  .summary('add up reports of simulate')
  .description(
    'Adds up reports of one game on separate seeds, and gives what one simulate over all of them would.',
  )
  .argument('<reports...>', 'files that simulate --json wrote')
  .addOption(expectOption())
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText(
    'after',
    '\nExample:\n  delvewright merge part-1.json part-2.json --expect-win-rate 0.3..0.5',
  )
  .action((files: string[], flags: { json?: boolean; expectWinRate?: Interval }) => {
    printReport(
      files.reduce<Report | undefined>((sum, file) => withReportIn(file, sum), undefined)!,
      flags,
    );
  });
