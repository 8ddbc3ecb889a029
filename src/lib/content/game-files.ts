// Which files are the game's. Reading, limits, exports, snapshots and `--out` all ask here.
import { FORMAT } from '../engine';
import { isAsset } from '../model/fields';
import { isKindOf, type Format } from '../model/format';
import { memoize } from '../model/memoize';
import { imagesOf, isFileImage, resolvePath, type Tileset } from '../tiled';
import type { Catalog } from './catalog';
import {
  IMPORTS_FILE,
  isGameFile,
  isTestFile,
  isTypesFile,
  kindOfFile,
  RENAMES_FILE,
  textOf,
  type Files,
} from './files';
import type { Reference } from './validate';

/** Tiled's own. A `.json` file is one only if what it holds says so. */
const TILED_FILE = /\.(tm[xj]|ts[xj]|t[xj]|tiled-project|world)$|(^|\/)rules\.txt$/i;

/** The game reads these whether or not anything names them. */
export const isDefinitionFile = (path: string, format: Format = FORMAT): boolean =>
  isGameFile(path) ||
  isTypesFile(path) ||
  path === RENAMES_FILE ||
  kindOfFile(format, path) !== undefined;

/** The game's by its name alone. Any other file is the game's only if one of these names it. */
export const isSourceFile = (path: string, format: Format = FORMAT): boolean =>
  isDefinitionFile(path, format) ||
  isTestFile(path) ||
  path === IMPORTS_FILE ||
  TILED_FILE.test(path);

/** Whether a path is, or lies in, one of the folders where the game's files are kept. */
export function isSourceFolder(path: string, format: Format = FORMAT): boolean {
  const [top = ''] = path.toLowerCase().split('/');
  return isKindOf(format, top) || ['maps', 'tilesets', 'tests'].includes(top);
}

const picturesOf = memoize((tileset: Tileset, path: string) =>
  imagesOf(tileset)
    .filter(isFileImage)
    .map(({ source }) => resolvePath(path, source).normalize('NFC')),
);

const namesAFile = (to: Reference['to']): boolean =>
  isAsset(to) || to === 'maps' || to === 'tilesets';

/** The paths that definitions, maps and tilesets name, found or not. `others` are those of difficulties. */
export const namedFiles = (catalog: Catalog, others: readonly Reference[]): Set<string> =>
  new Set([
    ...catalog.uses.targets.filter(namesAFile).flatMap((to) => [...catalog.uses.of(to).keys()]),
    ...others.filter(({ to }) => namesAFile(to)).map(({ id }) => id),
    ...[...catalog.maps.values()].flatMap(({ needs }) => needs),
    ...[...catalog.tilesets].flatMap(([path, one]) => (one ? picturesOf(one, path) : [])),
  ]);

/** A designer's notes on the game may be called `rules.txt` too. Automapping's is a list of files. */
const isProse = (path: string, files: Files): boolean =>
  /\.txt$/i.test(path) && !/\.(tm[xj]|json|txt)\s*$/im.test(textOf(files.get(path)) ?? '');

/** Those of `files` that make up the game, told by the result of checking them. */
export function gameFiles(
  files: Files,
  { catalog, named }: { catalog: Catalog; named: ReadonlySet<string> },
): Files {
  const isTiled = (path: string): boolean => catalog.maps.has(path) || catalog.tilesets.has(path);
  // React also ends its files in .tsx.
  const isSource = (path: string): boolean =>
    isSourceFile(path, catalog.format) &&
    (!isTypesFile(path) || path === catalog.types?.file) &&
    !/\.tsx$/i.test(path) &&
    !isProse(path, files);
  return new Map([...files].filter(([path]) => isSource(path) || isTiled(path) || named.has(path)));
}
