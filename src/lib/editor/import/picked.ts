// What the browser hands over, by a drop or a file picker, with the path of each file.
import { isStray } from '../../content/files';
import { admitZip, namesInZip } from '../../storage/zip';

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
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return within(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(lists)).flat();
}

export const isZip = (path: string): boolean => /.\.zip$/i.test(path);

/** The paths of some files, and of those in each zip among them. */
export async function namesIn(picked: readonly Picked[]): Promise<string[]> {
  const lists = picked.map(async ([path, file]) => {
    if (!isZip(path)) return [path];
    try {
      admitZip(file.size);
      return namesInZip(new Uint8Array(await file.arrayBuffer()));
    } catch {
      // Whoever unpacks it says what is wrong with it.
      return [path];
    }
  });
  return (await Promise.all(lists)).flat();
}
