import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/lib/model/limits';
import { fromZip } from '../src/lib/storage/zip';
import { delvewright, folderWith } from './support/cli';
import { EXCESSES, ZIP_EXCESSES } from './support/excesses';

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
