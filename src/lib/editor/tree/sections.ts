// What the project tree lists.
import type { Checked } from '../../content/checker';
import { isStray, type Files } from '../../content/files';
import { isError, type Problem, type Severity } from '../../content/problem';
import { ownerOf } from '../../content/unit';
import type { Kind } from '../../model/fields';
import { kindsOf, type Format } from '../../model/format';
import { baseName, isTilesetFile } from '../../project/documents';
import { pluralOf } from '../../schema/describe';
import { capitalize } from '../../text/phrasebook';
import type { Place } from '../workspace/place';

export type Category = Kind | 'maps' | 'tilesets' | 'files';

export interface Row {
  key: string;
  place: Place;
  label: string;
  /** Whose problems it shows. */
  owner: string;
}

export interface Section {
  category: Category;
  title: string;
  rows: Row[];
}

/** Generators make levels, so they stand next to the maps. */
const kindsInOrder = (format: Format): Kind[] => [
  ...new Set<Kind>(['generators', ...kindsOf(format)]),
];

export const categoriesOf = (format: Format): Category[] => [
  'maps',
  ...kindsInOrder(format),
  'tilesets',
  'files',
];

/** The name first, since a narrow tree cuts off the end. */
function shortened(path: string): string {
  const folder = path
    .split('/')
    .slice(0, -1)
    .join('/')
    .replace(/^(maps|tilesets)(\/|$)/, '');
  return folder ? `${baseName(path)} · ${folder}` : baseName(path);
}

/** That of the worst problem of each owner and each file. */
export function severitiesOf(problems: readonly Problem[]): Map<string | undefined, Severity> {
  const worst = new Map<string | undefined, Severity>();
  for (const problem of [...problems.filter((one) => !isError(one)), ...problems.filter(isError)])
    worst.set(problem.owner, problem.severity).set(problem.file, problem.severity);
  return worst;
}

const rowOf = (place: Place, label: string, owner: string): Row => ({
  key: JSON.stringify(place),
  place,
  label,
  owner,
});

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Most edits change no id, and the rest few, so the last order is nearly right already. */
const listed = new Map<Kind, { ids: readonly string[]; rows: Row[] }>();

function rowsOfKind(kind: Kind, ids: readonly string[]): Row[] {
  const last = listed.get(kind) ?? { ids: [], rows: [] };
  if (ids.length === last.ids.length && ids.every((id, at) => id === last.ids[at]))
    return last.rows;
  const unlisted = new Set(ids);
  const rows = last.rows.filter(({ label }) => unlisted.delete(label));
  for (const id of unlisted)
    rows.push(rowOf({ type: 'definition', kind, id }, id, ownerOf(kind, id)));
  listed.set(kind, { ids, rows: rows.sort((a, b) => compare(a.label, b.label)) });
  return rows;
}

export function sectionsOf({ catalog, content }: Checked, files: Files, search: string): Section[] {
  const { format } = catalog;
  const matches = (...words: string[]): boolean =>
    words.join(' ').toLowerCase().includes(search.trim().toLowerCase());
  const fileRows = (paths: string[], label: (path: string) => string): Row[] =>
    paths
      .filter((path) => matches(path))
      .sort()
      .map((path) => rowOf({ type: 'file', path }, label(path), path));
  const definitionRows = (kind: Kind): Row[] => {
    const all = rowsOfKind(kind, catalog.idsOf(kind));
    return search ? all.filter(({ label }) => matches(label, content[kind][label]!.name)) : all;
  };
  const others = [...files.keys()].filter(
    (path) => !isStray(path) && !catalog.maps.has(path) && path !== catalog.game.file,
  );
  const isTileset = (path: string): boolean => isTilesetFile(path, files.get(path));
  const embedded = [...catalog.maps].flatMap(([path, { resolved }]) =>
    (resolved?.map.tilesets ?? []).flatMap(({ tileset }, index): Row[] => {
      const label = `${tileset?.name || 'tileset'} in ${baseName(path)}`;
      return tileset && matches(label)
        ? [rowOf({ type: 'file', path, embedded: index }, label, '')]
        : [];
    }),
  );
  const tilesets = fileRows(others.filter(isTileset), shortened);

  const rows: [Category, Row[]][] = [
    ['maps', fileRows([...catalog.maps.keys()], shortened)],
    ...kindsInOrder(format).map((kind): [Category, Row[]] => [kind, definitionRows(kind)]),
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
