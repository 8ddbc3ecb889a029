// Between a project's files and parsed maps.
import { decodeText, textFile } from '../../content/encoding';
import type { Files, ProjectFile } from '../../content/files';
import { isHeld, type HeldFile, type StoredFile } from '../../project/transaction';
import {
  formatOf,
  readMap,
  readTemplate,
  readTileset,
  resolveMap,
  TiledError,
  writeMap,
} from '../../tiled';
import type { ResolvedMap, TiledMap } from '../../tiled';
import type { ProjectState } from '../workspace/project-state.svelte';

/** A file is never changed in place, so each is parsed once. */
function parsedOnce<T>(read: (text: string) => T): (file: ProjectFile) => T {
  const known = new WeakMap<ProjectFile, T>();
  return (file) => {
    if (!known.has(file))
      known.set(file, read(('text' in file ? file : decodeText(file.bytes)).text));
    return known.get(file)!;
  };
}

const mapOf = parsedOnce(readMap);
const tilesetOf = parsedOnce(readTileset);
const templateOf = parsedOnce(readTemplate);

export function mapIn(file: StoredFile | undefined): TiledMap | TiledError {
  try {
    return isHeld(file) ? (file.parsed as TiledMap) : mapOf(file ?? textFile(''));
  } catch (error) {
    if (error instanceof TiledError) return error;
    throw error;
  }
}

/** Names in a project are composed, whichever way a Tiled file spells them. */
export const fileIn = (files: Files, path: string): ProjectFile | undefined =>
  files.get(path.normalize('NFC'));

export function resolveIn(files: Files, path: string, map: TiledMap): ResolvedMap {
  const reading =
    <T>(read: (file: ProjectFile) => T) =>
    (at: string) => {
      const file = fileIn(files, at);
      return file && read(file);
    };
  return resolveMap(map, path, {
    has: (at) => fileIn(files, at) !== undefined,
    tileset: reading(tilesetOf),
    template: reading(templateOf),
  });
}

const SMALL_MAP_CELLS = 80 * 80;

/** A map that is written out only when asked for, in the format and encoding of `earlier`. */
export function heldMap(path: string, map: TiledMap, earlier?: ProjectFile): HeldFile<TiledMap> {
  const { text, encoding, bom } = earlier && 'text' in earlier ? earlier : textFile('');
  const format = /^\s*\{/.test(text) ? 'json' : text ? 'xml' : (formatOf(path) ?? 'xml');
  const isSmall = !map.infinite && map.width * map.height <= SMALL_MAP_CELLS;
  return { parsed: map, isSmall, write: () => ({ text: writeMap(map, format), encoding, bom }) };
}

/** Makes changes to several maps one step of the history. */
export function saveMaps(
  project: ProjectState,
  label: string,
  maps: Iterable<readonly [path: string, { map: TiledMap }]>,
): void {
  project.edit(
    label,
    [...maps].map(([path, { map }]) => [path, heldMap(path, map, project.files.get(path))]),
  );
}
