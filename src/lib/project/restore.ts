// What going back to a snapshot may change.
import { checkProject, type Checked } from '../content/checker';
import { changedPaths, isOfKnownType, isSameFile, type Files } from '../content/files';
import { gameFiles } from '../content/game-files';
import { memoize } from '../model/memoize';

const gameIn = memoize((snapshot: Files) => gameFiles(snapshot, checkProject(snapshot)));

/**
 * The game's own files that differ, and spare pictures, music and notes that have gone since.
 * No other file is ever changed or deleted, even if an older snapshot holds it.
 */
export function pathsToRestore(snapshot: Files, files: Files, checked: Checked): string[] {
  const then = gameIn(snapshot);
  const now = gameFiles(files, checked);
  const hasGone = (path: string): boolean => !files.has(path) && isOfKnownType(path);
  return changedPaths(snapshot, files, isSameFile)
    .filter((path) => then.has(path) || now.has(path) || hasGone(path))
    .sort();
}
