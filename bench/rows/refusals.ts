// What it costs to refuse input that is past a limit, each in a fresh process.
import { join } from 'node:path';
import { EXCESSES, ZIP_EXCESSES, type Excesses } from '../../tests/support/excesses';
import { costOf, inFolder, type Cost, type Texts } from '../cli';
import type { Row } from '../measure';

const [MOST_MS, MOST_MB] = [2000, 512];

const OPEN_ZIP = `
  import { readFileSync } from 'node:fs';
  import { fromZip } from './src/lib/storage/zip.ts';
  fromZip(readFileSync(process.argv[1]));
`;

function row<T>(name: string, cases: Excesses<T>, measure: (input: T) => Cost): Row {
  const costs = Object.entries(cases).map(([name, [make, refusal]]) => {
    const cost = measure(make());
    return { name, ...cost, isRefused: cost.status === 1 && refusal.test(cost.output) };
  });
  const worst = (key: 'ms' | 'megabytes') => costs.toSorted((a, b) => b[key] - a[key])[0]!;
  const [slowest, largest] = [worst('ms'), worst('megabytes')];
  const missed = costs.filter(({ isRefused }) => !isRefused).map(({ name }) => name);
  return {
    name: `Refusing ${costs.length} ${name}`,
    ours: `slowest: ${slowest.name}; largest: ${largest.name}; not refused: ${missed.join(', ') || 'none'}`,
    peer: 'none',
    result: `${slowest.ms.toFixed(0)} ms of processor time, ${largest.megabytes.toFixed(0)} MB`,
    target: `at most ${MOST_MS} ms and ${MOST_MB} MB`,
    met: missed.length === 0 && slowest.ms <= MOST_MS && largest.megabytes <= MOST_MB,
  };
}

export const rows = (): Row[] => [
  row('projects that are past a limit', EXCESSES, (files: Texts) =>
    inFolder(files, (folder) => costOf('dist/cli.js', 'check', folder)),
  ),
  row('zips that are past a limit', ZIP_EXCESSES, (zip: Uint8Array) =>
    inFolder({ 'a.zip': zip }, (folder) =>
      costOf('--import', 'tsx', '--input-type=module', '-e', OPEN_ZIP, join(folder, 'a.zip')),
    ),
  ),
];
