// Reads picked files into memory, within a project's limits.
import {
  fileFromBytes,
  isOfKnownType,
  isStray,
  type Files,
  type ProjectFile,
} from '../../content/files';
import { admitFile, Admission } from '../../content/sizes';
import { admitZip, fromZip } from '../../storage/zip';
import { formatOf } from '../../tiled';
import { notify } from '../ui/notices.svelte';
import { isZip, type Picked } from './picked';

/** One file's bytes, or nothing once the user has been told why not. */
export async function readBytes(file: File): Promise<Uint8Array | undefined> {
  try {
    admitFile(file.name, file.size);
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    return void notify((error as Error).message, 'error');
  }
}

const isOfUse = (path: string): boolean => isZip(path) || isOfKnownType(path) || !!formatOf(path);

/** A zip counts as a folder of its name. @throws Error with a message for the user. */
export async function readPicked(picked: readonly Picked[]): Promise<Files> {
  const wanted = picked.filter(([path]) => !isStray(path));
  const admission = new Admission();
  for (const [path, { size }] of wanted) {
    if (isZip(path)) admitZip(size);
    else if (isOfUse(path)) admission.add(path, size);
  }
  const files = new Map<string, ProjectFile>();
  for (const [name, file] of wanted) {
    const path = name.normalize('NFC');
    try {
      // An import only names any other file, so a large one is no reason to refuse the rest.
      const bytes = new Uint8Array(isOfUse(path) ? await file.arrayBuffer() : []);
      if (!isZip(path)) files.set(path, fileFromBytes(path, bytes));
      else
        for (const [at, one] of fromZip(bytes, admission))
          files.set(`${path.slice(0, -4)}/${at}`, one);
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
    }
  }
  return files;
}
