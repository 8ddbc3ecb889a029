import { unzipSync, zipSync } from 'fflate';
import { bytesOf, fileFromBytes, isGameFile, isStray, type Files } from '../content/files';
import { LIMITS } from '../model/limits';

/** Its message is for the user. */
export class ZipError extends Error {}

/** Fixed, so that the same files always give the same zip. */
const MODIFIED = new Date(2000, 0, 1);

export function toZip(files: Files): Uint8Array {
  const entries = [...files].map(([path, file]) => [path, bytesOf(file)]);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED });
}

const pathOf = (name: string): string =>
  name
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '')
    .normalize('NFC');

/** Every file in a zip that is not stray. @throws ZipError */
export function fromZip(bytes: Uint8Array): Files {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const path = pathOf(name);
    if (/^(\/|\w:)|(^|\/)\.\.(\/|$)/.test(path)) {
      throw new ZipError(`"${name}" in this zip points outside the project.`);
    }
    if (path === '' || path.endsWith('/') || isStray(path)) return false;
    if (++count > LIMITS.zipEntries)
      throw new ZipError(`This zip has over ${LIMITS.zipEntries} files.`);
    if ((size += originalSize) > LIMITS.unpackedBytes) {
      throw new ZipError(`This zip unpacks to over ${LIMITS.unpackedBytes >> 20} MB.`);
    }
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(bytes, { filter }));
    return new Map(entries.map(([name, data]) => [pathOf(name), fileFromBytes(name, data)]));
  } catch (error) {
    throw error instanceof ZipError
      ? error
      : new ZipError('This is not a zip file, or it is damaged.');
  }
}

/** The project in a zip, which people often make of the folder and not of its contents. */
export function projectFromZip(bytes: Uint8Array): Files {
  const files = fromZip(bytes);
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  const roots = [...files.keys()]
    .filter((path) => isGameFile(path.slice(folderOf(path).length)))
    .map(folderOf)
    .sort((a, b) => a.length - b.length);
  const [root] = roots;
  if (root === undefined) throw new ZipError('There is no game.yaml in this zip.');
  if (!roots.every((other) => other.startsWith(root))) {
    throw new ZipError(`This zip holds several projects (${roots.join(', ')}). Zip one at a time.`);
  }
  const inside = [...files].filter(([path]) => path.startsWith(root));
  return new Map(inside.map(([path, file]) => [path.slice(root.length), file]));
}
