// Where dropped files go: wherever a reference already points, so that it need not change.
import { isStray, type Files } from '../../content/files';
import { isAbsolute, leavesRoot } from '../../tiled';
import { baseName } from '../documents';
import { unusedPath } from '../names';
import { targetOf, type Entry, type Finder } from './entries';

export interface Sides {
  files: Files;
  dropped: readonly Entry[];
  kept: readonly Entry[];
  inDropped: Finder;
  inKept: Finder;
}

export interface Placing {
  path: string;
  /** Differs from `path` if that gave way to a file of the project. */
  wanted: string;
}

/** For files that nothing points at. Those that name others come first, and bring them along. */
const FOLDERS = {
  map: 'maps',
  template: 'templates',
  tileset: 'tilesets',
  picture: 'tilesets',
  music: 'music',
};

/** Maps keep the folders that tell them apart, and as many more as their `../` need. */
function homesOfMaps(maps: readonly Entry[]): (map: Entry) => string {
  const homeAt = (cut: number) => (map: Entry) =>
    [FOLDERS.map, ...map.path.split('/').slice(cut)].join('/');
  const folders = maps.map(({ path }) => path.split('/').slice(0, -1));
  let shared = 0;
  while (folders[0]?.[shared] && folders.every((one) => one[shared] === folders[0]![shared]))
    shared++;
  for (let cut = shared; cut >= 0; cut--) {
    const staysIn = (map: Entry): boolean =>
      map.references.every(
        (one) => isAbsolute(one.written) || !leavesRoot(targetOf(homeAt(cut)(map), one)),
      );
    if (maps.every(staysIn)) return homeAt(cut);
  }
  return homeAt(shared);
}

/** `yielding` are those that must not take the place of a file of the project. */
export function placeFiles(sides: Sides, yielding: ReadonlySet<Entry>): Map<Entry, Placing> {
  const { files, dropped, kept, inDropped, inKept } = sides;
  const placed = new Map<Entry, Placing>();
  const claimed = new Set<string>();
  const maps = dropped.filter(({ kind }) => kind === 'map');
  const homeOfMap = homesOfMaps(maps);

  function homeOf(entry: Entry): string {
    const [earlier, ...more] = inKept.namesakes(entry.path, entry.kind);
    const isAlone = more.length === 0 && inDropped.namesakes(entry.path, entry.kind).length === 1;
    if (earlier && isAlone) return earlier.path;
    return entry.kind === 'map'
      ? homeOfMap(entry)
      : `${FOLDERS[entry.kind]}/${baseName(entry.path)}`;
  }

  function put(entry: Entry, wanted: string): void {
    if (placed.has(entry)) return;
    const isTaken = claimed.has(wanted) || (yielding.has(entry) && files.has(wanted));
    const path = isTaken ? unusedPath(wanted, [...files.keys(), ...claimed]) : wanted;
    placed.set(entry, { path, wanted });
    claimed.add(path);
    bringAlong(entry, path, entry.references);
  }

  function bringAlong(owner: Entry, at: string, references: Entry['references']): void {
    for (const reference of references) {
      const entry = inDropped.find(owner.path, reference);
      const target = targetOf(at, reference);
      if (entry) put(entry, leavesRoot(target) || isStray(target) ? homeOf(entry) : target);
    }
  }

  for (const map of maps) put(map, homeOf(map));
  for (const owner of kept) {
    const unmet = owner.references.filter((one) => !files.has(targetOf(owner.path, one)));
    bringAlong(owner, owner.path, unmet);
  }
  for (const kind of Object.keys(FOLDERS))
    for (const entry of dropped) if (entry.kind === kind) put(entry, homeOf(entry));
  return placed;
}
