// A .world file that comes along with its maps.
import { textFile } from '../../content/encoding';
import { textOf, type ProjectFile } from '../../content/files';
import { positionsIn } from '../../content/problem';
import {
  leavesRoot,
  parseWorld,
  placesInWorld,
  relativePath,
  resolvePath,
  type Point,
} from '../../tiled';
import { Fault } from '../../tiled/syntax/fault';
import { baseName } from '../documents';
import { ImportError } from './source';

function placesIn(path: string, text: string, paths: Iterable<string>): Map<string, Point> {
  try {
    return placesInWorld(parseWorld(text), path, paths);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { line } = positionsIn(text)(error.offset);
    throw new ImportError(`${baseName(path)} cannot be read. Line ${line}: ${error.message}`);
  }
}

/** @throws ImportError */
export const mapsOfWorld = (path: string, text: string, paths: readonly string[]): string[] => [
  ...placesIn(
    path,
    text,
    paths.filter((one) => /\.(tm[xj]|json)$/i.test(one)),
  ).keys(),
];

/** It stays as it is if its maps still lie round it as they did. Else it lists them where they now are. */
export function movedWorld(
  path: string,
  file: ProjectFile,
  moves: ReadonlyMap<string, string>,
): [string, ProjectFile] {
  const byName = new Map([...moves].map(([from, to]) => [baseName(from).toLowerCase(), to]));
  const maps = [...placesIn(path, textOf(file)!, moves.keys())].flatMap(([from, place]) => {
    const to = moves.get(from) ?? byName.get(baseName(from).toLowerCase());
    return to ? { from, to, place } : [];
  });
  const [first] = maps;
  const beside = first && resolvePath(first.to, relativePath(first.from, path));
  const isKept = (at: string): boolean =>
    !leavesRoot(at) &&
    maps.every(({ from, to }) => relativePath(path, from) === relativePath(at, to));
  if (beside && isKept(beside)) return [beside, file];
  const at = `maps/${baseName(path)}`;
  const listed = maps.map(({ to, place }) => ({ fileName: relativePath(at, to), ...place }));
  return [at, textFile(`${JSON.stringify({ maps: listed, type: 'world' }, null, 4)}\n`)];
}
