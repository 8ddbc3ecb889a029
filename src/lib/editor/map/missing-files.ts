import { fileFromBytes, textOf, type Files, type ProjectFile } from '../../content/files';
import { unusedPath } from '../../project/names';
import { leavesRoot, relativePath, TiledError, type MissingFile } from '../../tiled';
import { notify } from '../ui/notices.svelte';
import type { Editor } from './editor';
import { mapIn, resolveIn } from './map-file';

const nameOf = (path: string): string => path.split(/[/\\]/).at(-1)!;

const quotings = [
  (path: string): string => JSON.stringify(path),
  (path: string): string => JSON.stringify(path).replaceAll('/', '\\/'),
  (path: string): string =>
    `"${path.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')}"`,
];

/** Changes only the reference, so that every other byte of its file is kept. */
function repointed(text: string, { owner, namedBy }: MissingFile, path: string): string {
  const { source, template } = namedBy as { source?: string; template?: string };
  const usable = /^\s*\{/.test(text) ? quotings.slice(0, 2) : quotings.slice(2);
  return usable.reduce(
    (done, quote) =>
      done.split(quote(source ?? template ?? '')).join(quote(relativePath(owner, path))),
    text,
  );
}

/**
 * Puts chosen files where a map looks for them, also for what a supplied tileset names in turn.
 * One that the map looks for outside the project is copied in, and the reference is changed.
 */
function withSupplied(
  before: Files,
  mapPath: string,
  wanted: MissingFile,
  chosen: Map<string, Uint8Array>,
): Files {
  const files = new Map<string, ProjectFile>(before);
  // The file that was asked for may go by another name.
  if (chosen.size === 1) chosen = new Map([[nameOf(wanted.path), [...chosen.values()][0]!]]);
  const copies = new Map<string, string>();
  const tried = new Set<string>();
  for (;;) {
    const map = mapIn(files.get(mapPath));
    const missing = map instanceof TiledError ? [] : resolveIn(files, mapPath, map).missing;
    const next = missing.find(
      ({ path, owner, error }) =>
        !error && chosen.has(nameOf(path)) && !tried.has(`${owner} ${path}`),
    );
    if (!next) return files;
    tried.add(`${next.owner} ${next.path}`);
    let { path } = next;
    if (leavesRoot(path)) {
      const home = `tilesets/${nameOf(path)}`;
      path = copies.get(path) ?? (files.has(home) ? unusedPath(home, [...files.keys()]) : home);
      copies.set(next.path, path);
      const owner = files.get(next.owner)!;
      files.set(next.owner, {
        ...owner,
        text: repointed(textOf(owner) ?? '', next, path),
      } as ProjectFile);
    }
    files.set(path.normalize('NFC'), fileFromBytes(path, chosen.get(nameOf(next.path))!));
  }
}

export async function supplyMissing(
  { workspace, open }: Editor,
  wanted: MissingFile,
  chosen: File[],
): Promise<void> {
  const read = async (file: File) => [file.name, new Uint8Array(await file.arrayBuffer())] as const;
  const contents = new Map(await Promise.all(chosen.map(read)));
  workspace.settle();
  const { files } = workspace;
  const edits = [...withSupplied(files, open.path, wanted, contents)].filter(
    ([path, file]) => files.get(path) !== file,
  );
  if (edits.length > 0) workspace.edit(`Locate ${nameOf(wanted.path)}`, edits);
  else if (chosen.length > 0)
    notify(`None of those files is called ${nameOf(wanted.path)}.`, 'error');
}
