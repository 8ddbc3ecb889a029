// Collects someone's maps with all that they refer to, laid out as in a project.
import { textFile } from '../../content/encoding';
import { fileFromBytes, bytesOf, textOf } from '../../content/files';
import type { Files, ProjectFile } from '../../content/files';
import type { LevelName } from '../../content/maps/class-mapping';
import { pictureRefusal } from '../../content/pictures';
import { Admission } from '../../content/sizes';
import { convertLdtk, ldtkNeeds } from '../../ldtk';
import type { OwnFields } from '../../model/own-types';
import { formatOf, isTiledProject, isWorld, TiledError } from '../../tiled';
import { referencesIn } from '../../tiled/references';
import { baseName, readingOf } from '../documents';
import { unusedName, unusedPath } from '../names';
import { targetOf } from './entries';
import { planImport } from './plan';
import { ImportError, isLdtk, stemOf, type Source } from './source';
import { standInFor } from './stand-ins';
import { mapsOfWorld, movedWorld } from './worlds';

export interface Gathered {
  /** The name of what it came from, by which a later import of the same is known. */
  name: string;
  files: Files;
  levels: LevelName[];
  /** The files that the source names and lacks. */
  missing: string[];
  notes: string[];
  /** From LDtk, the IntGrid values that are walls. Nothing else there is taken for one. */
  wallClasses?: string[];
  /** From LDtk, the fields of each entity, which its Tiled project tells only roughly. */
  ownClasses?: Record<string, OwnFields>;
}

export type OnProgress = (done: number, total: number) => void;

/** Counts what is read against a project's limits, and finds a file by its name if not by its path. */
function readerOf(source: Source): (path: string) => [string, ProjectFile] | undefined {
  const admission = new Admission();
  const known = new Map<string, ProjectFile | undefined>();
  const byName = new Map(source.paths.map((path) => [baseName(path).toLowerCase(), path]));
  const read = (path: string | undefined): [string, ProjectFile] | undefined => {
    if (path === undefined) return undefined;
    if (!known.has(path)) {
      const size = source.sizeOf(path);
      if (size !== undefined) admission.add(path, size);
      known.set(path, size === undefined ? undefined : fileFromBytes(path, source.read(path)));
    }
    const file = known.get(path);
    return file && [path, file];
  };
  return (path) => read(path) ?? read(byName.get(baseName(path).toLowerCase()));
}

function gatherLdtk(source: Source, path: string): Gathered {
  const read = readerOf(source);
  const bytesAt = (at: string): Uint8Array | undefined => {
    const [, file] = read(at) ?? [];
    return file && bytesOf(file);
  };
  const text = new TextDecoder().decode(bytesAt(path));
  const missing = ldtkNeeds(path, text).filter((one) => !read(one));
  const { files, levels, notes, wallClasses, ownClasses } = convertLdtk(path, text, bytesAt);
  const fileOf = (content: string | Uint8Array): ProjectFile =>
    typeof content === 'string' ? textFile(content) : { bytes: content };
  return {
    name: baseName(path),
    files: new Map([...files].map(([at, content]) => [at, fileOf(content)])),
    levels,
    missing: missing.map(baseName),
    notes,
    wallClasses,
    ownClasses,
  };
}

/** Each is named as its file is, as far as an id can be. */
function levelsOf(maps: readonly string[]): LevelName[] {
  const ids = new Set<string>();
  return maps.map((map) => {
    const wanted = stemOf(map).replace(/[.,:*\s]+/g, '-') || 'level';
    const id = ids.has(wanted) ? unusedName(`${wanted}-2`, [...ids]) : wanted;
    ids.add(id);
    return { id, map };
  });
}

/** So that level 2 comes before level 10. */
const sortKeyOf = (path: string): string =>
  path.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(10, '0'));

function gatherTiled(source: Source, onProgress?: OnProgress): Gathered {
  const read = readerOf(source);
  const { entry } = source;
  const worlds = source.paths.filter(
    (path) => isWorld(path) && (!entry || !isWorld(entry) || path === entry),
  );
  const ofWorlds = worlds.flatMap((path) =>
    mapsOfWorld(path, textOf(read(path)?.[1]) ?? '', source.paths),
  );
  const isMapName = (path: string): boolean => /\.(tm[xj]|json)$/i.test(path);
  const loose = entry === undefined || isTiledProject(entry) ? source.paths.filter(isMapName) : [];
  const asked = entry === undefined || isWorld(entry) || isTiledProject(entry) ? [] : [entry];
  const wanted = [
    ...new Set([
      ...asked,
      ...ofWorlds,
      ...loose.sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1)),
    ]),
  ];

  const notes: string[] = [];
  const missing = new Set<string>();
  const found = new Map<string, ProjectFile>();
  const follow = (path: string, file: ProjectFile): void => {
    if (found.has(path)) return;
    found.set(path, file);
    const document = readingOf(path, file);
    if (!document || document instanceof TiledError) return;
    for (const reference of referencesIn(document)) {
      const target = targetOf(path, reference);
      const [at, named] = read(target) ?? [];
      const reading = at && reference.kind !== 'picture' ? readingOf(at, named) : undefined;
      const refusal = at && named && pictureRefusal(at, named);
      if (refusal) notes.push(`${baseName(target)} is left out. ${refusal}`);
      const isSound =
        reference.kind === 'picture' ||
        (reading && !(reading instanceof TiledError) && reading.kind === reference.kind);
      if (at && named && isSound && !refusal) follow(at.replace(/^\/+/, ''), named);
      else if (!found.has(target)) {
        if (reading instanceof TiledError)
          notes.push(
            `${baseName(target)} cannot be read, at line ${reading.line}. ${reading.message}`,
          );
        missing.add(baseName(target));
        if (reference.kind !== 'picture')
          found.set(target, standInFor(target, reference.kind, document));
      }
    }
  };
  const maps = wanted.flatMap((name, index) => {
    onProgress?.(index, wanted.length);
    const [path = name, file] = read(name) ?? [];
    const document = readingOf(path, file);
    const isOthers = /\.json$/i.test(path) && !asked.includes(name) && !ofWorlds.includes(name);
    if (document && !(document instanceof TiledError) && document.kind === 'map') {
      follow(path, file!);
      const { orientation } = document.map;
      if (orientation === 'orthogonal') return path;
      notes.push(`${baseName(path)} is no level, since it is ${orientation} and not orthogonal.`);
    } else if (document instanceof TiledError)
      notes.push(`${baseName(path)} is left out. Line ${document.line}: ${document.message}`);
    else if (!file) missing.add(baseName(path));
    else if (!isOthers || !formatOf(path)) notes.push(`${baseName(path)} is not a Tiled map.`);
    return [];
  });
  if (maps.length === 0) {
    const lost = [...missing].map((name) => `${name} is missing.`);
    const causes = [...notes, ...lost].slice(0, 3);
    throw new ImportError(['There is no map here that can be played.', ...causes].join(' '));
  }

  const planned = planImport(new Map(), found).files;
  const moves = new Map(planned.map(({ from, path }) => [from!, path]));
  const files = new Map(planned.map(({ path, file }) => [path, file]));
  const add = (path: string, file: ProjectFile): unknown =>
    files.set(unusedPath(path, [...files.keys()]), file);
  for (const path of worlds) add(...movedWorld(path, read(path)![1], moves));
  for (const path of source.paths.filter(isTiledProject)) add(baseName(path), read(path)![1]);
  const levels = levelsOf([...new Set(maps)].map((path) => moves.get(path)!));
  return {
    name: baseName(entry ?? source.name),
    files,
    levels,
    missing: [...missing],
    notes: [...new Set(notes)],
  };
}

/** @throws ImportError, LdtkError or SizeError, each with a message for the user. */
export const gather = (source: Source, onProgress?: OnProgress): Gathered =>
  source.entry !== undefined && isLdtk(source.entry)
    ? gatherLdtk(source, source.entry)
    : gatherTiled(source, onProgress);
