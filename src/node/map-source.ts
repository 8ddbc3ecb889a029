// Someone's maps on the disk, as an import reads them.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { dataAt, type Data } from '../lib/model/data';
import { parsedJson } from '../lib/pictures';
import { entriesAmong, type Source } from '../lib/project/import/source';
import { listOf } from '../lib/text/grammar';
import { isTiledProject, isWorld } from '../lib/tiled';
import { unlessGone } from './disk/inside';
import { listFiles } from './disk/listing';
import { ProblemsError } from './errors';
import { readText } from './folder';

const filesUnder = (folder: string): string[] =>
  [...listFiles(realpathSync(folder), () => undefined).listing.keys()].map((path) =>
    join(folder, path),
  );

const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));

/** The nearest .tiled-project in or above a folder that can be looked into. */
export function tiledProjectAround(folder: string): string | undefined {
  try {
    const found = filesIn(folder).find(isTiledProject);
    return found ?? (dirname(folder) === folder ? undefined : tiledProjectAround(dirname(folder)));
  } catch {
    return undefined;
  }
}

function filesOfProject(path: string): string[] {
  const refuse = (place: string, cause: string): Error =>
    ProblemsError.about(path, `This project cannot be read${place && `, at ${place}`}. ${cause}`);
  const folders = dataAt(parsedJson(readText(path).text, refuse) as Data, ['folders']);
  return (Array.isArray(folders) && folders.length > 0 ? folders : ['.']).flatMap(
    (folder) => unlessGone(() => filesUnder(resolve(dirname(path), String(folder)))) ?? [],
  );
}

/** `given` is a folder or a file. @throws ProblemsError */
export function sourceAt(given: string): Source {
  const full = resolve(given);
  const { root } = parse(full);
  const isFolder = statSync(given).isDirectory();
  const chosen = isFolder
    ? filesUnder(full)
    : [
        full,
        ...(isTiledProject(full)
          ? filesOfProject(full)
          : isWorld(full)
            ? filesIn(dirname(full))
            : []),
      ];
  const project =
    !chosen.some(isTiledProject) && tiledProjectAround(isFolder ? full : dirname(full));
  const pathOf = (file: string): string =>
    relative(root, file).replaceAll(sep, '/').normalize('NFC');
  const paths = [...new Set([...chosen, ...(project ? [project] : [])].map(pathOf))];
  const entries = isFolder ? entriesAmong(paths) : [pathOf(full)];
  if (entries.filter(Boolean).length > 1) {
    const names = entries.flatMap((path) => (path ? relative(full, join(root, path)) : []));
    throw ProblemsError.about(
      given,
      `This folder holds several LDtk projects. Name one: ${listOf(names)}.`,
    );
  }
  // A disk may keep accents apart from their letters.
  const find = (path: string) =>
    [path, path.normalize('NFD')]
      .map((one) => resolve(root, one))
      .find((one) => unlessGone(() => statSync(one))?.isFile());
  return {
    name: basename(full),
    entry: entries[0],
    paths,
    sizeOf(path) {
      const file = find(path);
      return file === undefined ? undefined : statSync(file).size;
    },
    read: (path) => readFileSync(find(path)!),
  };
}
