// From what the browser hands over, by a drop or a file picker, to files by their paths.
import { fileFromBytes, isStray, type Files, type ProjectFile } from '../../content/files';
import { LIMITS } from '../../model/limits';
import { fromZip } from '../../storage/zip';

export type Picked = readonly [path: string, file: File];

export const pickedIn = ({ files }: HTMLInputElement): Picked[] =>
  [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

async function within(entry: FileSystemEntry): Promise<Picked[]> {
  if (isStray(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed a batch at a time, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await within(child)));
  }
}

/** Call during the drop event: its items are gone afterward. */
export async function droppedIn({ items }: DataTransfer): Promise<Picked[]> {
  const lists = [...items].map((item): Picked[] | Promise<Picked[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return within(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** A zip counts as a folder of its name. @throws Error with a message for the user. */
export async function readPicked(picked: readonly Picked[]): Promise<Files> {
  const wanted = picked.filter(([path]) => !isStray(path));
  if (wanted.reduce((sum, [, { size }]) => sum + size, 0) > LIMITS.unpackedBytes)
    throw new Error(`These files come to over ${LIMITS.unpackedBytes >> 20} MB.`);
  const files = new Map<string, ProjectFile>();
  for (const [name, file] of wanted) {
    const path = name.normalize('NFC');
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/.\.zip$/i.test(path)) files.set(path, fileFromBytes(path, bytes));
      else for (const [at, one] of fromZip(bytes)) files.set(`${path.slice(0, -4)}/${at}`, one);
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
    }
  }
  return files;
}
