// What the project tree lists.
import type { Checked } from '../../content/checker';
import { isStray, type Files } from '../../content/files';
import { isError, type Problem, type Severity } from '../../content/problem';
import { ownerOf } from '../../content/unit';
import type { Kind } from '../../model/fields';
import { kindsOf, type Format } from '../../model/format';
import { isOwnKind } from '../../model/own-types';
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
  /** The folder that a map is listed under, unless it lies in maps/ itself. */
  folder?: string;
}

export interface Section {
  category: Category;
  title: string;
  rows: Row[];
}

/** Generators make levels, so they stand next to the maps. A project's own kinds are ones that it uses. */
const kindsInOrder = (format: Format): Kind[] => [
  ...new Set<Kind>([
    'generators',
    'monsters',
    'items',
    ...kindsOf(format).filter((kind) => isOwnKind(format, kind)),
    ...kindsOf(format),
  ]),
];

export const categoriesOf = (format: Format): Category[] => [
  'maps',
  ...kindsInOrder(format),
  'tilesets',
  'files',
];

const folderOf = (path: string): string =>
  path
    .split('/')
    .slice(0, -1)
    .join('/')
    .replace(/^(maps|tilesets)(\/|$)/, '');

/** The name first, since a narrow tree cuts off the end. */
const shortened = (path: string): string =>
  [baseName(path), folderOf(path)].filter(Boolean).join(' · ');

/** Those in no folder first. */
export function byFolder(rows: Row[]): [folder: string, rows: Row[]][] {
  const folders = [...new Set(rows.map(({ folder = '' }) => folder))].sort(compare);
  if (!folders.some(Boolean)) return [['', rows]];
  return folders.map((name) => [name, rows.filter(({ folder = '' }) => folder === name)]);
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

/** `search` holds for every section, and each of `filters` for its own. */
export function sectionsOf(
  { catalog, content }: Checked,
  files: Files,
  search = '',
  filters: Partial<Record<Category, string>> = {},
): Section[] {
  const { format } = catalog;
  const matches = (category: Category, ...words: string[]): boolean =>
    [search, filters[category] ?? ''].every((wanted) =>
      words.join(' ').toLowerCase().includes(wanted.trim().toLowerCase()),
    );
  const fileRows = (category: Category, paths: string[], label: (path: string) => string): Row[] =>
    paths
      .filter((path) => matches(category, path))
      .sort(compare)
      .map((path) => rowOf({ type: 'file', path }, label(path), path));
  const definitionRows = (kind: Kind): Row[] => {
    const all = rowsOfKind(kind, catalog.idsOf(kind));
    const isWanted = ({ label }: Row): boolean =>
      matches(kind, label, content[kind][label]?.name ?? '');
    return search || filters[kind] ? all.filter(isWanted) : all;
  };
  const others = [...files.keys()].filter(
    (path) => !isStray(path) && !catalog.maps.has(path) && path !== catalog.game.file,
  );
  const isTileset = (path: string): boolean => isTilesetFile(path, files.get(path));
  const embedded = [...catalog.maps].flatMap(([path, { resolved }]) =>
    (resolved?.map.tilesets ?? []).flatMap(({ tileset }, index): Row[] => {
      const label = `${tileset?.name || 'tileset'} in ${baseName(path)}`;
      return tileset && matches('tilesets', label)
        ? [rowOf({ type: 'file', path, embedded: index }, label, '')]
        : [];
    }),
  );
  const tilesets = fileRows('tilesets', others.filter(isTileset), shortened);

  const maps = fileRows('maps', [...catalog.maps.keys()], baseName).map((row) => ({
    ...row,
    folder: folderOf(row.owner),
  }));
  const rows: [Category, Row[]][] = [
    ['maps', maps],
    ...kindsInOrder(format).map((kind): [Category, Row[]] => [kind, definitionRows(kind)]),
    ['tilesets', [...tilesets, ...embedded]],
    [
      'files',
      fileRows(
        'files',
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
