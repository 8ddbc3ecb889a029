import { zipSync } from 'fflate';
import { bytesOf, fileFromBytes, isGameFile, isStray, type Files } from '../content/files';
import { Admission, SizeError } from '../content/sizes';
import { inMegabytes, LIMITS } from '../model/limits';
import { zipEntries, type ZipEntry } from './zip-entries';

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

/** Call before reading a zip into memory. @throws ZipError */
export function admitZip(size: number): void {
  if (size <= LIMITS.projectBytes) return;
  throw new ZipError(
    `This has over the ${inMegabytes(LIMITS.projectBytes)} that a project may have.`,
  );
}

/** Every file in a zip that is not stray. Nothing is unpacked until all are admitted. @throws ZipError */
export function fromZip(bytes: Uint8Array, admission = new Admission()): Files {
  const wanted = new Map<string, ZipEntry>();
  try {
    for (const entry of zipEntries(bytes)) {
      const path = pathOf(entry.name);
      if (/^(\/|\w:)|(^|\/)\.\.(\/|$)/.test(path)) {
        throw new ZipError(`"${entry.name}" in this zip points outside the project.`);
      }
      if (path === '' || path.endsWith('/') || isStray(path)) continue;
      admission.add(path, entry.size);
      wanted.set(path, entry);
    }
    return new Map([...wanted].map(([path, one]) => [path, fileFromBytes(path, one.unpack())]));
  } catch (error) {
    const isWorded = error instanceof ZipError || error instanceof SizeError;
    throw new ZipError(isWorded ? error.message : 'This is not a zip file, or it is damaged.');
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
