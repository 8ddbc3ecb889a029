import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/lib/model/limits';
import { MOST_GUESSES } from '../src/lib/model/suggest';
import { fromZip } from '../src/lib/storage/zip';
import { folderWith } from './support/cli';
import { delvewright } from './support/in-process';
import { EXCESSES, ZIP_EXCESSES } from './support/excesses';
import { problemsOf } from './support/projects';

test.each(Object.entries(EXCESSES))('check refuses %s', (_, [make, refusal]) => {
  const { status, stdout, stderr } = delvewright('check', folderWith(make()));
  expect(stdout + stderr).toMatch(refusal);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
});

test.each(Object.entries(ZIP_EXCESSES))('a zip is refused for %s', (_, [make, refusal]) => {
  expect(() => fromZip(make())).toThrow(refusal);
});

test('the manual states every limit as it is', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(/\| ([\d,]+)( MB)? +\| `(\w+)`/g);
  const stated = [...rows].map(([, digits, megabytes, name]) => [
    name,
    Number(digits.replaceAll(',', '')) * (megabytes ? 2 ** 20 : 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});

test.each([
  ['ids', (n) => `monster-${n}: { extends: monstre-${n} }`],
  [
    'flags',
    (n) => `m${n}: { rules: [{ on: turn, if: [{ flag: mte-${n} }], do: [{ flag: met-${n} }] }] }`,
  ],
])('unknown %s are all told, but past a number of them nothing is guessed', (_, entry) => {
  const told = (length) =>
    problemsOf({ 'monsters/all.yaml': Array.from({ length }, (_, n) => entry(n)).join('\n') });
  const isGuess = (line) => line.includes('Did you mean');
  expect(told(MOST_GUESSES).map(isGuess)).toEqual(Array(MOST_GUESSES).fill(true));
  expect(told(MOST_GUESSES + 1).map(isGuess)).toEqual(Array(MOST_GUESSES + 1).fill(false));
});
