// A project's files, and what each is by its name.
import { isKindOf, type Format } from '../model/format';
import { REPLAY_ENDING } from '../replay/replay';
import { ASSETS, type Kind } from '../model/fields';
import { decodeText, encodeText, type TextFile } from './encoding';

export interface BinaryFile {
  readonly bytes: Uint8Array;
}

/** Never changed in place, so that the same object always means the same content. */
export type ProjectFile = TextFile | BinaryFile;

/** By path from the project's root, with `/` between folders. */
export type Files = ReadonlyMap<string, ProjectFile>;

export const GAME_FILE = 'game.yaml';
export const TYPES_FILE = 'types.yaml';
export const RENAMES_FILE = 'renames.yaml';
export const IMPORTS_FILE = 'imports.json';

const STRAY =
  /(^|\/)(\.[^/]*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini|#[^/]*#|~\$[^/]*)(\/|$)|~$/i;
const TEXT = /\.(ya?ml|tmx|tmj|json|tsx|tsj|tx|tj|tiled-project|world|md|txt)$/i;

/** Left behind by an operating system or an editor, and no part of the project. */
export const isStray = (path: string): boolean => STRAY.test(path);

export const isText = (path: string): boolean => TEXT.test(path);

export const isPicture = (path: string): boolean =>
  /\.(png|jpe?g|gif|webp|bmp|svg|ase|aseprite)$/i.test(path);

/** Whether the editor can show or use it, unlike a video. */
export const isOfKnownType = (path: string): boolean =>
  isText(path) || isPicture(path) || ASSETS.music.test(path);

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

export const isGameFile = (path: string): boolean => /^game\.ya?ml$/i.test(path);

export const isTypesFile = (path: string): boolean => /^types\.ya?ml$/i.test(path);

export const TESTS_FOLDER = 'tests/';

export const isTestFile = (path: string): boolean =>
  path.startsWith(TESTS_FOLDER) && path.endsWith(REPLAY_ENDING) && !isStray(path);

/** The kind of definition that a file holds, if any. */
export function kindOfFile(format: Format, path: string): Kind | undefined {
  const folder = path
    .slice(0, path.indexOf('/') + 1)
    .slice(0, -1)
    .toLowerCase();
  return isKindOf(format, folder) && isYaml(path) && !isStray(path) ? folder : undefined;
}

export const fileFromBytes = (path: string, bytes: Uint8Array): ProjectFile =>
  isText(path) ? decodeText(bytes) : { bytes };

export const bytesOf = (file: ProjectFile): Uint8Array =>
  'text' in file ? encodeText(file) : file.bytes;

export const textOf = (file: ProjectFile | undefined): string | undefined =>
  file && 'text' in file ? file.text : undefined;

/** Whether both would be saved as the same bytes. A missing file is the same only as another. */
export function isSameFile(a: ProjectFile | undefined, b: ProjectFile | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  if ('text' in a && 'text' in b && a.encoding === b.encoding) {
    return a.text === b.text && a.bom === b.bom;
  }
  const first = bytesOf(a);
  const second = bytesOf(b);
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}

/** The paths at which two lists of files, or of anything else about them, differ. */
export const changedPaths = <T>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
  isSame: (a: T | undefined, b: T | undefined) => boolean = Object.is,
): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => !isSame(before.get(path), after.get(path)),
  );
