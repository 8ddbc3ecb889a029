// `check` in a fresh process, against a fresh one that only parses the same YAML. Run `npm run build` first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFile } from '../../src/node/disk/write-file';
import { bigProject } from '../big-project';
import { alternate, time, type Row } from '../measure';

const MOST_RATIO = 2;
const MOST_MB = 500;

const PARSE_ONLY = `
  const { readdirSync, readFileSync } = require('node:fs');
  const { parse } = require('yaml');
  for (const path of readdirSync(process.argv[1], { recursive: true }))
    if (path.endsWith('.yaml')) parse(readFileSync(process.argv[1] + '/' + path, 'utf8'));
`;

const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

function node(...words: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  return stderr;
}

function measure(perFile: number): Row {
  const folder = mkdtempSync(join(tmpdir(), 'delvewright-'));
  try {
    for (const [path, content] of Object.entries(bigProject({ perFile })))
      writeFile(join(folder, path), content);
    const check = ['dist/cli.js', 'check', folder];
    const { ours, peer, ratio } = alternate(
      () => time(() => node(...check)),
      () => time(() => node('-e', PARSE_ONLY, folder)),
    );
    const megabytes = Number(node('--import', TELL_MEMORY, ...check)) / 1024;
    return {
      name: `A cold check of 5,000 definitions and 100 maps, ${perFile} a file`,
      ours: `${ours.toFixed(0)} ms`,
      peer: `${peer.toFixed(0)} ms for the yaml package to parse the YAML alone`,
      result: `${ratio.toFixed(2)}× the time, ${megabytes.toFixed(0)} MB`,
      target: `at most ${MOST_RATIO}×, under ${MOST_MB} MB`,
      met: ratio <= MOST_RATIO && megabytes < MOST_MB,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const rows = (): Row[] => [measure(50), measure(1000)];
