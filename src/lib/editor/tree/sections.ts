// What the project tree lists.
import type { Checked } from '../../content/checker';
import { isStray, type Files } from '../../content/files';
import { isError, type Severity } from '../../content/problem';
import { KINDS, type Kind } from '../../model/fields';
import { baseName, isTilesetFile } from '../../project/documents';
import { NOUNS, pluralOf } from '../../schema/describe';
import { capitalize } from '../../text/phrasebook';
import type { Place } from '../workspace/place';

export type Category = Kind | 'maps' | 'tilesets' | 'files';

export interface Row {
  place: Place;
  label: string;
  /** That of its worst problem. */
  severity?: Severity;
}

export interface Section {
  category: Category;
  title: string;
  rows: Row[];
}

/** Generators make levels, so they stand next to the maps. */
const ORDER = [...new Set<Kind>(['generators', ...KINDS])];

export const nounOfCategory = (category: Category): string =>
  ({ ...NOUNS, tilesets: 'tileset', files: 'file' })[category];

/** The name first, since a narrow tree cuts off the end. */
function shortened(path: string): string {
  const folder = path
    .split('/')
    .slice(0, -1)
    .join('/')
    .replace(/^(maps|tilesets)(\/|$)/, '');
  return folder ? `${baseName(path)} · ${folder}` : baseName(path);
}

export function sectionsOf(
  { catalog, content, problems }: Checked,
  files: Files,
  search: string,
): Section[] {
  const worst = new Map<string | undefined, Severity>();
  for (const problem of [...problems.filter((one) => !isError(one)), ...problems.filter(isError)]) {
    worst.set(problem.owner, problem.severity).set(problem.file, problem.severity);
  }
  const matches = (...words: string[]): boolean =>
    words.join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const fileRows = (paths: string[], label: (path: string) => string): Row[] =>
    paths
      .filter((path) => matches(path))
      .sort()
      .map((path) => ({
        place: { type: 'file', path },
        label: label(path),
        severity: worst.get(path),
      }));
  const definitionRows = (kind: Kind): Row[] =>
    [...catalog.ofKind(kind).values()]
      .filter(({ id }) => matches(id, content[kind][id]!.name))
      .sort((a, b) => a.id.localeCompare(b.id))
      .map(({ id, owner }) => ({
        place: { type: 'definition', kind, id },
        label: id,
        severity: worst.get(owner),
      }));
  const others = [...files.keys()].filter(
    (path) => !isStray(path) && !catalog.maps.has(path) && path !== catalog.game.file,
  );
  const isTileset = (path: string): boolean => isTilesetFile(path, files.get(path));
  const embedded = [...catalog.maps].flatMap(([path, { resolved }]) =>
    (resolved?.map.tilesets ?? []).flatMap(({ tileset }, index): Row[] => {
      const label = `${tileset?.name || 'tileset'} in ${baseName(path)}`;
      return tileset && matches(label)
        ? [{ place: { type: 'file', path, embedded: index }, label }]
        : [];
    }),
  );
  const tilesets = fileRows(others.filter(isTileset), shortened);

  const rows: [Category, Row[]][] = [
    ['maps', fileRows([...catalog.maps.keys()], shortened)],
    ...ORDER.map((kind): [Category, Row[]] => [kind, definitionRows(kind)]),
    ['tilesets', [...tilesets, ...embedded]],
    [
      'files',
      fileRows(
        others.filter((path) => !isTileset(path)),
        (path) => path,
      ),
    ],
  ];
  return rows.map(([category, list]) => ({
    category,
    title: capitalize(
      category === 'files' || category === 'tilesets' ? category : pluralOf(category),
    ),
    rows: list,
  }));
}
