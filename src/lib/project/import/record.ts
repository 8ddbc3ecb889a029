// What earlier imports wrote, so that importing again replaces that and none of the designer's work.
import CRC32 from 'crc-32';
import { textFile } from '../../content/encoding';
import { bytesOf, IMPORTS_FILE, textOf, type Files, type ProjectFile } from '../../content/files';
import { dataAt, type DataMap } from '../../model/data';
import { baseName } from '../documents';
import { unusedPath } from '../names';
import type { Gathered } from './gather';

export interface ImportRecord {
  /** The wall marks and classes that were offered, and so are not suggested again. */
  offered: string[];
  /** By path, the checksums of what the source gave and of what was written, with a space between. */
  files: Record<string, string>;
}

const checksumOf = (file: ProjectFile | undefined): string =>
  file ? (CRC32.buf(bytesOf(file)) >>> 0).toString(16) : '';

export function recordsIn(files: Files): DataMap {
  try {
    return Object(JSON.parse(textOf(files.get(IMPORTS_FILE)) ?? '{}'));
  } catch {
    // Without a record, every file that differs is taken to be the designer's and kept.
    return {};
  }
}

export const withRecord = (files: Files, source: string, record: object): ProjectFile =>
  textFile(`${JSON.stringify({ ...recordsIn(files), [source]: record }, null, 2)}\n`);

export function recordIn(files: Files, source: string): ImportRecord | undefined {
  const record = dataAt(recordsIn(files), [source]);
  return record ? { offered: [], files: {}, ...(record as Partial<ImportRecord>) } : undefined;
}

export interface Overlaid {
  files: Map<string, ProjectFile>;
  /** The paths that took the source's version. */
  fresh: Set<string>;
  /** Files that the source no longer has, and that nobody had changed here. */
  removed: string[];
  notes: string[];
}

/** Lays the source's files over a project's. A file that has changed on both sides is kept beside. */
export function overlay(project: Files, gathered: Gathered): Overlaid {
  const recorded = new Map(Object.entries(recordIn(project, gathered.name)?.files ?? {}));
  const result: Overlaid = { files: new Map(project), fresh: new Set(), removed: [], notes: [] };
  const { files, notes } = result;
  const sumsOf = (path: string): string[] => String(recorded.get(path)).split(' ');
  const isUntouched = (path: string): boolean => checksumOf(project.get(path)) === sumsOf(path)[1];
  for (const [path, file] of gathered.files) {
    const mine = project.get(path);
    const theirs = checksumOf(file);
    if (theirs === sumsOf(path)[0]) continue;
    if (mine && !isUntouched(path) && checksumOf(mine) !== theirs) {
      const kept = unusedPath(path.replace(/\.[^./]*$/, '-edited$&'), [...files.keys()]);
      files.set(kept, mine);
      notes.push(`${baseName(path)} had been changed here too. That version is kept as ${kept}.`);
    }
    files.set(path, file);
    result.fresh.add(path);
  }
  for (const path of recorded.keys()) {
    if (gathered.files.has(path) || !project.has(path)) continue;
    if (!isUntouched(path))
      notes.push(`${path} is gone from the source. It was changed here, so it stays.`);
    else if (files.delete(path)) result.removed.push(path);
  }
  return result;
}

/** The record once `files` are written. */
export function newRecord(
  files: Files,
  gathered: Gathered,
  fresh: ReadonlySet<string>,
  offered: readonly string[],
): ProjectFile {
  const earlier = recordIn(files, gathered.name);
  const sums = [...gathered.files].map(([path, file]) => [
    path,
    fresh.has(path) ? `${checksumOf(file)} ${checksumOf(files.get(path))}` : earlier?.files[path],
  ]);
  const record = {
    offered: [...new Set([...(earlier?.offered ?? []), ...offered])],
    files: Object.fromEntries(sums),
  };
  return withRecord(files, gathered.name, record);
}
