// What the editor may ask of the folder that is being edited.
import { changedPaths } from '../../lib/content/files';
import { admitFile } from '../../lib/content/sizes';
import { isMap } from '../../lib/model/data';
import type { FolderCalls, WireFile } from '../../lib/storage/folder-store';
import { entryAt, locate } from '../../node/disk/inside';
import { hashBytes, type DiskWrite } from '../../node/disk/journal';
import { locked, writeAll } from '../../node/disk/lock';
import type { Scan, WatchedFolder } from '../../node/disk/watched-folder';
import { ProblemsError, UsageError } from '../../node/errors';

export type Calls = {
  [Name in keyof FolderCalls]: (request: unknown) => Promise<ReturnType<FolderCalls[Name]>>;
};

const isWireFile = (value: unknown): boolean =>
  isMap(value) &&
  typeof value.path === 'string' &&
  [value.content, value.revision].every((part) => part === undefined || typeof part === 'string');

function filesIn(request: unknown, key: string): WireFile[] {
  const list = isMap(request) && request[key];
  if (Array.isArray(list) && list.every(isWireFile)) return list as unknown as WireFile[];
  throw new UsageError(`"${key}" must be a list of files.`);
}

/** On a disk that ignores case, a new file could replace one whose name is spelled otherwise. */
function refuseHiddenClash(root: string, { files }: Scan, writes: DiskWrite[]): void {
  const deleted = new Set(writes.flatMap(([path, bytes]) => (bytes ? [] : path.toLowerCase())));
  for (const [path, bytes] of writes) {
    if (!bytes || files.has(path) || deleted.has(path.toLowerCase())) continue;
    if (entryAt(locate(root, path))) throw ProblemsError.about(path, 'Something is in the way.');
  }
}

function commit(folder: WatchedFolder, sent: WireFile[]): ReturnType<FolderCalls['commit']> {
  const scan = folder.scan();
  const hashAt = (path: string) => scan.files.get(path)?.hash;
  const stale = sent.filter(({ path, revision }) => hashAt(path) !== revision);
  if (stale.length > 0) return { conflicts: stale.map(({ path }) => path) };

  const all = sent.map(({ path, content }): DiskWrite => [
    path,
    content === undefined ? undefined : Buffer.from(content, 'base64'),
  ]);
  const writes = all.filter(([path, bytes]) => (bytes && hashBytes(bytes)) !== hashAt(path));
  // Once written, a file that is too large would keep the folder from opening.
  for (const [path, bytes] of writes) admitFile(path, bytes?.length ?? 0);
  refuseHiddenClash(folder.root, scan, writes);
  writeAll(folder.root, writes);
  for (const [path] of writes) folder.follow(path);
  return { files: all.map(([path, bytes]) => ({ path, revision: bytes && hashBytes(bytes) })) };
}

export const folderCalls = (folder: WatchedFolder): Calls => ({
  stamp: async () => ({ stamp: folder.scan().stamp }),

  async changes(request) {
    const known = new Map(filesIn(request, 'known').map(({ path, revision }) => [path, revision]));
    // After a restart, the editor may hold spare files that a fresh scan would leave out.
    for (const path of known.keys()) folder.follow(path);
    const differing = ({ files }: Scan): string[] =>
      changedPaths(known, new Map([...files].map(([path, { hash }]) => [path, hash])));
    let scan = folder.scan();
    if (differing(scan).length > 0) scan = await folder.scanWhenQuiet();
    const files = differing(scan).map((path) => {
      const file = scan.files.get(path);
      return {
        path,
        content: file && Buffer.from(file.bytes).toString('base64'),
        revision: file?.hash,
      };
    });
    return { folder: folder.root, files, skippedLinks: scan.skippedLinks };
  },

  commit: async (request) => locked(folder.root, () => commit(folder, filesIn(request, 'files'))),
});
