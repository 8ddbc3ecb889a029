// What importing some files would do to a project. Nothing here changes it.
import { bytesOf, type Files, type ProjectFile } from '../../content/files';
import { relativePath } from '../../tiled';
import { repoint, type FileReference } from '../../tiled/references';
import { Finder, sortFiles, targetOf, type Entry, type Sorted } from './entries';
import { placeFiles, type Placing, type Sides } from './place';

export interface PlannedFile {
  kind: Entry['kind'];
  /** Its path among the dropped files. Absent for a file of the project that is pointed at one. */
  from?: string;
  path: string;
  file: ProjectFile;
  action: 'add' | 'replace' | 'same' | 'repoint';
  /** The project's different file that it replaces, or would if it were allowed to. */
  rival?: string;
  /** The references that had to change, old to new. */
  repointed: ReadonlyMap<string, string>;
}

export interface ImportPlan extends Omit<Sorted, 'entries'> {
  files: PlannedFile[];
  /** What the dropped files name, and is nowhere to be found. */
  missing: (FileReference & { owner: string })[];
}

function isSame(a: ProjectFile, b: ProjectFile): boolean {
  const one = bytesOf(a);
  const other = bytesOf(b);
  return one.length === other.length && one.every((byte, i) => byte === other[i]);
}

const rewritten = (file: ProjectFile, changes: ReadonlyMap<string, string>): ProjectFile =>
  changes.size > 0 && 'text' in file ? { ...file, text: repoint(file.text, changes) } : file;

function link(
  { files, kept, inDropped, inKept }: Sides,
  placed: ReadonlyMap<Entry, Placing>,
): Pick<ImportPlan, 'files' | 'missing'> {
  const planned: PlannedFile[] = [];
  const missing: ImportPlan['missing'] = [];
  const claimed = new Set([...placed.values()].map(({ path }) => path));
  const droppedFor = (owner: Entry, reference: FileReference): string | undefined => {
    const entry = inDropped.find(owner.path, reference);
    return entry && placed.get(entry)!.path;
  };

  for (const [entry, { path, wanted }] of placed) {
    const repointed = new Map<string, string>();
    for (const reference of entry.references) {
      const target = targetOf(path, reference);
      const found =
        droppedFor(entry, reference) ??
        (files.has(target) ? target : inKept.find(path, reference)?.path);
      if (!found) missing.push({ ...reference, owner: path });
      else if (found !== target) repointed.set(reference.written, relativePath(path, found));
    }
    const file = rewritten(entry.file, repointed);
    const there = files.get(path);
    const action = !there ? 'add' : isSame(there, file) ? 'same' : 'replace';
    const rival = action !== 'same' && files.has(wanted) ? wanted : undefined;
    planned.push({ kind: entry.kind, from: entry.path, path, file, action, rival, repointed });
  }

  for (const entry of kept.filter(({ path }) => !claimed.has(path))) {
    const { kind, path, file, references } = entry;
    const repointed = new Map<string, string>();
    for (const reference of references) {
      const target = targetOf(path, reference);
      const found = !files.has(target) && droppedFor(entry, reference);
      if (found && found !== target) repointed.set(reference.written, relativePath(path, found));
    }
    if (repointed.size > 0)
      planned.push({ kind, path, file: rewritten(file, repointed), action: 'repoint', repointed });
  }
  return { files: planned, missing };
}

/** Only the dropped files named in `replacing` may replace one of the project. Others go beside. */
export function planImport(
  files: Files,
  incoming: Files,
  replacing: ReadonlySet<string> = new Set(),
): ImportPlan {
  const { entries: dropped, broken, ignored } = sortFiles(incoming);
  const kept = sortFiles(files).entries;
  const sides = { files, dropped, kept, inDropped: new Finder(dropped), inKept: new Finder(kept) };
  // A picture that steps aside changes the tileset that names it, which must then step aside too.
  const yielding = new Set<Entry>();
  for (;;) {
    const plan = link(sides, placeFiles(sides, yielding));
    const clashing = new Set(
      plan.files.filter(({ action }) => action === 'replace').map(({ from }) => from),
    );
    const unasked = dropped.filter(({ path }) => clashing.has(path) && !replacing.has(path));
    if (unasked.length === 0) return { ...plan, broken, ignored };
    for (const entry of unasked) yielding.add(entry);
  }
}

export const editsOf = ({ files }: ImportPlan): [string, ProjectFile][] =>
  files.filter(({ action }) => action !== 'same').map(({ path, file }) => [path, file]);
