import { expect, test } from 'vitest';
import { fileForNew } from './new-file';

const [ALLIES, VERMIN, USUAL] = ['allies', 'vermin', 'monsters'].map((it) => `monsters/${it}.yaml`);

test.each([
  ['the usual file, not the first by name', [ALLIES, VERMIN], [undefined, 'game.yaml'], USUAL],
  ['the usual file, if there is none yet', [], [], USUAL],
  ['the only file', [VERMIN], [], VERMIN],
  ['the nearest file', [ALLIES, VERMIN], [VERMIN, ALLIES], VERMIN],
])('a new monster goes into %s', (_, files, near, file) => {
  expect(fileForNew('monsters', files, near)).toBe(file);
});
