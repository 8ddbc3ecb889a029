// Problems with a file as a whole.
import type { Format } from '../../model/format';
import { memoize } from '../../model/memoize';
import { isGameFile, isStray, type Files, type ProjectFile } from '../files';
import { gameFiles } from '../game-files';
import { misreading } from '../misreading';
import { pictureRefusal } from '../pictures';
import { positionsIn, type Problem } from '../problem';
import { adviceOnUnread } from './misplaced';

export const atTop = (file: string, severity: Problem['severity'], message: string): Problem => ({
  severity,
  file,
  line: 1,
  column: 1,
  message,
  owner: file,
});

export const skippedLink = (path: string): Problem =>
  atTop(
    path,
    'warning',
    'This link leads out of the project, so it is not read. Put a copy of what it leads to in its place.',
  );

const ofGameFile = memoize((file: ProjectFile, path: string): Problem[] => {
  if ('bytes' in file) {
    const fault = pictureRefusal(path, file);
    return fault ? [atTop(path, 'error', fault)] : [];
  }
  const fault = misreading(file);
  if (!fault) return [];
  return [{ ...atTop(path, 'error', fault.message), ...positionsIn(file.text)(fault.offset) }];
});

/** Definitions that lie where they are not read would otherwise be ignored without a word. */
const ofOtherFile = memoize((file: ProjectFile, path: string, format: Format): Problem[] => {
  const advice = 'text' in file && adviceOnUnread(format, path, file.text);
  return advice ? [atTop(path, 'warning', `This file is not read. ${advice}`)] : [];
});

export function fileProblems(files: Files, checked: Parameters<typeof gameFiles>[1]): Problem[] {
  const own = gameFiles(files, checked);
  const [first, ...unread] = [...files.keys()].filter(isGameFile).sort();
  return [
    ...unread.map((path) =>
      atTop(path, 'warning', `This file is not read. Move what it holds into ${first}.`),
    ),
    ...[...files].flatMap(([path, file]) =>
      isStray(path)
        ? []
        : own.has(path)
          ? ofGameFile(file, path)
          : ofOtherFile(file, path, checked.catalog.format),
    ),
  ];
}
