import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../tests/support/projects';
import { checkProject } from '../content/checker';
import { pathsToRestore } from './restore';

test('restoring changes the files of the game, and leaves the rest alone', () => {
  const sprite = (picture) => ({ 'sprites/a.yaml': `rat: { picture: ${picture} }` });
  const then = { ...sprite('old.png'), 'old.png': '1', 'build.sh': '1', 'notes.md': '1' };
  const now = { ...sprite('new.png'), 'old.png': '2', 'build.sh': '2', 'notes.md': '2' };
  const snapshot = filesOf(projectWith({ ...then, 'gone.png': '', 'on-disk.psd': '' }));
  const files = filesOf(projectWith({ ...now, 'new.png': '', 'idea.png': '', 'art/hero.psd': '' }));
  expect(pathsToRestore(snapshot, files, checkProject(files))).toEqual([
    'gone.png',
    'new.png',
    'old.png',
    'sprites/a.yaml',
  ]);
});
