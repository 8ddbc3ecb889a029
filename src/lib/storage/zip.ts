import { zipSync } from 'fflate';
import { bytesOf, fileFromBytes, isGameFile, isStray, type Files } from '../content/files';
import { readProject, type Listed } from '../content/read-project';
import { Admission, SizeError } from '../content/sizes';
import { inMegabytes, LIMITS } from '../model/limits';
import { zipEntries, ZipError } from './zip-entries';

export { ZipError };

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

/** Runs `work` on a zip's files that are not stray, none of them unpacked yet. @throws ZipError */
function withListing<T>(bytes: Uint8Array, work: (listing: Map<string, Listed>) => T): T {
  try {
    const listing = new Map<string, Listed>();
    for (const { name, size, unpack } of zipEntries(bytes)) {
      const path = pathOf(name);
      if (/^(\/|\w:)|(^|\/)\.\.(\/|$)/.test(path)) {
        throw new ZipError(`"${name}" in this zip points outside the project.`);
      }
      if (path === '' || path.endsWith('/') || isStray(path)) continue;
      listing.set(path, { size, read: () => fileFromBytes(path, unpack()) });
    }
    return work(listing);
  } catch (error) {
    const isWorded = error instanceof ZipError || error instanceof SizeError;
    throw new ZipError(isWorded ? error.message : 'This is not a zip file, or it is damaged.');
  }
}

/** @throws ZipError */
export const namesInZip = (bytes: Uint8Array): string[] =>
  withListing(bytes, (listing) => [...listing.keys()]);

/** Every file in a zip that is not stray. Nothing is unpacked until all are admitted. @throws ZipError */
export const fromZip = (bytes: Uint8Array, admission = new Admission()): Files =>
  withListing(bytes, (listing) => {
    for (const [path, { size }] of listing) admission.add(path, size);
    return new Map([...listing].map(([path, { read }]) => [path, read()!]));
  });

/** The folder that holds the project. People often zip that, and not its contents. */
function rootAmong(paths: readonly string[]): string {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  const roots = paths
    .filter((path) => isGameFile(path.slice(folderOf(path).length)))
    .map(folderOf)
    .sort((a, b) => a.length - b.length);
  const [root] = roots;
  if (root === undefined) throw new ZipError('There is no game.yaml in this zip.');
  if (!roots.every((other) => other.startsWith(root))) {
    throw new ZipError(`This zip holds several projects (${roots.join(', ')}). Zip one at a time.`);
  }
  return root;
}

/**
 * The project in a zip, with whatever lies beside the game. `onleftout` hears of files that the
 * game does not use and that there is no room for.
 * @throws ZipError
 */
export const projectFromZip = (bytes: Uint8Array, onleftout?: (paths: string[]) => void): Files =>
  withListing(bytes, (all) => {
    const root = rootAmong([...all.keys()]);
    const inside = [...all].filter(([path]) => path.startsWith(root));
    const listing = new Map(inside.map(([path, listed]) => [path.slice(root.length), listed]));
    const files = readProject(listing, { kept: listing });
    const leftOut = [...listing.keys()].filter((path) => !files.has(path));
    if (leftOut.length > 0) onleftout?.(leftOut);
    return files;
  });
