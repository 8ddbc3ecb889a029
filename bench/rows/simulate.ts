// How `simulate` grows with cores and runs. It takes some minutes. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { costWithin } from '../cli';
import { alternate, time, type Row } from '../measure';

const simulating = (runs: number, jobs: number): string[] =>
  `dist/cli.js simulate content/deep-delve --runs ${runs} --jobs ${jobs}`.split(' ');

function twoCores(): Row {
  const seconds = (jobs: number) => (): number =>
    time(() => {
      if (spawnSync(process.execPath, simulating(500, jobs)).status !== 0)
        throw new Error('It failed.');
    }) / 1000;
  const { ours, peer, ratio } = alternate(seconds(2), seconds(1));
  return {
    name: 'simulate with 500 runs, from start to exit',
    ours: `--jobs 2, ${ours.toFixed(1)} s`,
    peer: `--jobs 1, ${peer.toFixed(1)} s`,
    result: `${(1 / ratio).toFixed(2)}×`,
    target: 'at least 1.5×',
    met: 1 / ratio >= 1.5,
  };
}

function memory(): Row {
  const [few, many] = [1000, 10_000].map(
    (runs) => costWithin(30 * 60_000, ...simulating(runs, 2)).megabytes,
  ) as [number, number];
  return {
    name: "simulate's peak memory",
    ours: `10,000 runs, ${many.toFixed(0)} MB`,
    peer: `1,000 runs, ${few.toFixed(0)} MB`,
    result: `${(many / few).toFixed(2)}×`,
    target: 'at most 1.2×',
    met: many / few <= 1.2,
  };
}

export const rows = (): Row[] => [twoCores(), memory()];
