// The files that take part in an import, and how they find one another.
import { isPicture, type Files, type ProjectFile } from '../../content/files';
import { isAtlas } from '../../content/sheet-files';
import { ASSETS } from '../../model/fields';
import { resolvePath, TiledError, type DocumentKind } from '../../tiled';
import { referencesIn, type FileReference } from '../../tiled/references';
import { readingOf } from '../documents';

export interface Entry {
  /** Within what was dropped, or within the project. */
  readonly path: string;
  readonly file: ProjectFile;
  readonly kind: DocumentKind | 'picture' | 'music';
  readonly references: readonly FileReference[];
}

export interface Sorted {
  entries: Entry[];
  broken: { path: string; error: TiledError }[];
  /** Not Tiled's files, pictures or music. */
  ignored: string[];
}

const SURELY_TILED = /\.(tm[xj]|ts[xj]|t[xj])$/i;

export function sortFiles(files: Files): Sorted {
  const sorted: Sorted = { entries: [], broken: [], ignored: [] };
  for (const path of [...files.keys()].sort()) {
    const file = files.get(path)!;
    const reading = readingOf(path, file);
    if (reading instanceof TiledError) sorted.broken.push({ path, error: reading });
    else if (reading)
      sorted.entries.push({ path, file, kind: reading.kind, references: referencesIn(reading) });
    else if (isPicture(path) || isAtlas(path, file))
      sorted.entries.push({ path, file, kind: 'picture', references: [] });
    else if (ASSETS.music.test(path))
      sorted.entries.push({ path, file, kind: 'music', references: [] });
    else if (SURELY_TILED.test(path)) {
      const error = new TiledError('This is not a Tiled map, tileset or template.', 1, 1);
      sorted.broken.push({ path, error });
    } else sorted.ignored.push(path);
  }
  return sorted;
}

export const targetOf = (owner: string, { written }: FileReference): string =>
  resolvePath(owner, written).normalize('NFC');

/** From the name outward, without regard to case, as on the disks that most designers use. */
const stepsOf = (path: string): string[] => path.toLowerCase().split(/[/\\]/).reverse();

export class Finder {
  private readonly byName = new Map<string, Entry[]>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const [name] = stepsOf(entry.path);
      this.byName.set(name!, [...(this.byName.get(name!) ?? []), entry]);
    }
  }

  namesakes(path: string, kind: Entry['kind']): Entry[] {
    return (this.byName.get(stepsOf(path)[0]!) ?? []).filter((entry) => entry.kind === kind);
  }

  /** The file that a reference names, or else the one of that name whose folders agree best. */
  find(owner: string, reference: FileReference): Entry | undefined {
    const target = targetOf(owner, reference);
    const wanted = stepsOf(target);
    const likeness = ({ path }: Entry): number =>
      path === target
        ? wanted.length + 1
        : [...stepsOf(path), ''].findIndex((step, i) => step !== wanted[i]);
    return this.namesakes(target, reference.kind).sort((a, b) => likeness(b) - likeness(a))[0];
  }
}
