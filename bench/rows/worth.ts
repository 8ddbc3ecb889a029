// What `worth` and the ledger cost. It takes some minutes. WORTH_RUNS=200 plays the whole table, in over an hour.
import { botFor, gameFor, playOut, playRuns } from '../../src/lib/analysis/simulate/run';
import { playInertRuns } from '../../src/lib/analysis/worth/inert-runs';
import { thingsIn } from '../../src/lib/analysis/worth/worth';
import { checkProject } from '../../src/lib/content/checker';
import { readFolder } from '../../src/node/folder';
import { inEditor } from '../editor';
import { alternate, time, type Row } from '../measure';
import type { Page } from '@playwright/test';

const { bundle } = checkProject(readFolder('content/deep-delve'));

/** Each of the five rounds takes a fifth of the seeds. */
const SEEDS_A_ROUND = Math.ceil(Number(process.env.WORTH_RUNS ?? 10) / 5);

function table(): Row {
  const paths = thingsIn(gameFor({ bundle }).content);
  const [forked, full]: [string[], string[]] = [[], []];
  const batchAfter = (played: string[]) => ({
    bundle,
    seed: 1 + played.length / paths.length,
    runs: SEEDS_A_ROUND,
  });
  const { ours, peer, ratio } = alternate(
    () =>
      time(() => {
        const runs = playInertRuns({ ...batchAfter(forked), paths });
        for (const path of paths)
          forked.push(...runs.map((run) => (run.without[path] ?? run).outcome));
      }),
    () =>
      time(() => {
        const batch = batchAfter(full);
        playRuns(batch);
        for (const inert of paths)
          full.push(...playRuns({ ...batch, inert }).map((run) => run.outcome));
      }),
  );
  const isSame = forked.join() === full.join();
  const each = (ms: number): string => `${(ms / SEEDS_A_ROUND / 1000).toFixed(1)} s a seed`;
  return {
    name: `The worth of Deep Delve's ${paths.length} monsters and items`,
    ours: each(ours),
    peer: `each played in full, ${each(peer)}`,
    result: `${ratio.toFixed(2)}×, ${isSame ? 'the same' : 'OTHER'} outcomes`,
    target: 'at most 0.5×',
    met: isSame && ratio <= 0.5,
  };
}

function ledger(): Row {
  const RUNS = 30;
  const { ours, peer, ratio } = alternate(
    () => time(() => playRuns({ bundle, seed: 1, runs: RUNS })),
    () =>
      time(() => {
        for (let seed = 1; seed <= RUNS; seed++) playOut(botFor({ bundle }, seed));
      }),
  );
  return {
    name: 'Runs of Deep Delve with the ledger and all other notes',
    ours: `${(ours / RUNS).toFixed(0)} ms a run`,
    peer: `with no notes, ${(peer / RUNS).toFixed(0)} ms`,
    result: `${ratio.toFixed(2)}×`,
    target: 'under 1.1×',
    met: ratio < 1.1,
  };
}

async function firstRanking(page: Page): Promise<Row[]> {
  await page.goto('/');
  await page
    .getByRole('region', { name: 'Samples' })
    .getByRole('listitem', { name: 'Deep Delve' })
    .getByRole('button', { name: 'Edit' })
    .click();
  await page.getByRole('navigation', { name: 'Project' }).getByText('Balance').click();
  await page.getByRole('button', { name: 'Measure every monster and item' }).click();
  const start = performance.now();
  await page.getByRole('list', { name: /^Ranking/ }).waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  return [
    {
      name: "From opening Deep Delve's Balance page to a first ranking by worth, in Chromium",
      ours: `${seconds.toFixed(0)} s`,
      peer: 'none',
      result: `${seconds.toFixed(0)} s`,
      target: 'within 30 s',
      met: seconds <= 30,
    },
  ];
}

export const rows = async (): Promise<Row[]> => [
  ledger(),
  table(),
  ...(await inEditor(firstRanking)),
];
