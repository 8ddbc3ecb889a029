// Reading the game out of a folder or a zip, which may hold any amount of other things.
import { FORMAT } from '../engine';
import type { Format } from '../model/format';
import { LIMITS } from '../model/limits';
import { Checker } from './checker';
import { isOfKnownType, isText, isTypesFile, textOf, type Files, type ProjectFile } from './files';
import { isDefinitionFile, isSourceFile } from './game-files';
import { Admission, isWithinLimit } from './sizes';
import { formatIn } from './types/file';

export interface Listed {
  size: number;
  /** Gives nothing if the file has gone since it was listed. */
  read(): ProjectFile | undefined;
  /** Whether its owner keeps it out of version control. */
  isIgnored?: boolean;
}

export interface ReadOptions {
  format?: Format;
  /** Spare files to read whatever their type, and ahead of the others. */
  kept?: Pick<ReadonlySet<string>, 'has'>;
  /** For a caller that reads again and again, and so keeps a checker. */
  named?(files: Files): ReadonlySet<string>;
}

/** Pictures and music wait to be picked, even from an ignored art pack. Ignored text is private. */
const isUseful = (path: string, { isIgnored }: Listed): boolean =>
  isOfKnownType(path) && !(isIgnored && isText(path));

/** The end of a name, which no escaping in YAML, XML or JSON changes. */
const endingOf = (path: string): string => /[\w.-]*$/.exec(path)![0];

/** A cheap test that spares most folders a second check: could any of `files` name one of `paths`? */
function mightName(files: Files, paths: readonly string[]): boolean {
  const texts = [...files].flatMap(([path, file]) =>
    /\.(md|txt)$/i.test(path) ? [] : (textOf(file) ?? []),
  );
  const isWritten = (word: string): boolean => texts.some((text) => text.includes(word));
  const extensionOf = (path: string): string => /\.?[\w-]*$/.exec(path)![0];
  const extensions = new Set([...new Set(paths.map(extensionOf))].filter(isWritten));
  return paths.some((path) => extensions.has(extensionOf(path)) && isWritten(endingOf(path)));
}

/**
 * The game's files, and as many spare ones as there is room for, the smallest first. Only the
 * game's own count toward the limits, and only they must be readable.
 * @throws SizeError
 */
export function readProject(
  listing: ReadonlyMap<string, Listed>,
  options: ReadOptions = {},
): Files {
  const { format: base = FORMAT, kept = new Set() } = options;
  const { named = (files: Files) => new Checker(base).check(files).named } = options;
  const files = new Map<string, ProjectFile>();
  const unread = new Map(listing);
  const uncounted = new Map(listing);
  const admission = new Admission();

  function read(path: string, listed: Listed): void {
    const file = listed.read();
    unread.delete(path);
    if (file) files.set(path, file);
  }

  /** Nothing is read until all are admitted. Returns whether any was new. */
  function need(isWanted: (path: string, listed: Listed) => boolean): boolean {
    const wanted = [...uncounted].filter(([path, listed]) => isWanted(path, listed));
    for (const [path, { size }] of wanted) admission.add(path, size);
    for (const [path] of wanted) uncounted.delete(path);
    const missing = wanted.filter(([path]) => unread.has(path));
    for (const [path, listed] of missing) read(path, listed);
    return missing.length > 0;
  }

  // It says which other folders are the game's.
  need(isTypesFile);
  const format = formatIn(files, base);
  need((path, { isIgnored }) =>
    isIgnored ? isDefinitionFile(path, format) : isSourceFile(path, format),
  );

  const rankOf = (path: string): number => (kept.has(path) ? 0 : 1);
  const spares = [...unread]
    .filter(([path, listed]) => kept.has(path) || isUseful(path, listed))
    .filter(([path, { size }]) => isWithinLimit(path, size))
    .sort(([a, first], [b, second]) => rankOf(a) - rankOf(b) || first.size - second.size)
    .slice(0, LIMITS.projectFiles - files.size);
  let bytes = 0;
  for (const [path, listed] of spares) {
    if ((bytes += listed.size) > (kept.has(path) ? LIMITS.projectBytes : LIMITS.spareBytes)) break;
    try {
      read(path, listed);
    } catch {
      // If the game names it, it is tried again below, and the failure told.
    }
  }

  // A map that was left out may name a tileset that was too, and that a picture.
  while (mightName(files, [...unread.keys()])) {
    const paths = named(files);
    if (!need((path) => paths.has(path))) break;
  }
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}
