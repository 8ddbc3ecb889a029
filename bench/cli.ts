// The built command line in a fresh process. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFile } from '../src/node/disk/write-file';

export type Texts = Record<string, string | Uint8Array>;

export function inFolder<T>(files: Texts, work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'delvewright-'));
  try {
    for (const [path, content] of Object.entries(files)) writeFile(join(folder, path), content);
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export interface Cost {
  status: number | null;
  output: string;
  /** Processor time, of all threads together, which other work on the machine hardly skews. */
  ms: number;
  megabytes: number;
}

const TELL_USAGE = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

const GIVE_UP_MS = 20_000;

export const costOf = (...words: string[]): Cost => costWithin(GIVE_UP_MS, ...words);

export function costWithin(timeout: number, ...words: string[]): Cost {
  const { status, output } = spawnSync(process.execPath, ['--import', TELL_USAGE, ...words], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 1 << 28,
    timeout,
  });
  const [, stdout, stderr, usage] = output;
  const text = `${stdout}${stderr}`;
  if (!usage) return { status, output: text, ms: Infinity, megabytes: Infinity };
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage) as NodeJS.ResourceUsage;
  return {
    status,
    output: text,
    ms: (userCPUTime + systemCPUTime) / 1000,
    megabytes: maxRSS / 1024,
  };
}
