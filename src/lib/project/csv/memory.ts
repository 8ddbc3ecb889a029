// What a project remembers of the sheets that were imported into it, in imports.json.
import type { Files, ProjectFile } from '../../content/files';
import { dataAt, isMap, mapValues, type Data } from '../../model/data';
import { recordsIn, withRecord } from '../import/record';
import { looseName } from '../table/columns';

export interface Remembered {
  /** The heading of the column that ids are made of. */
  ids: string;
  /** By heading, the field that a column fills. One that is left out has an empty one. */
  columns: Record<string, string>;
  /** The headings whose fields the sheet added. Such an enum gains the values that the sheet does. */
  added: string[];
  decimal?: '.' | ',';
}

/** No file that maps are imported from can have this name. */
const keyOf = (kind: string): string => `csv/${kind}`;

export function sheetsOf(files: Files, kind: string): Remembered[] {
  const list = dataAt(recordsIn(files), [keyOf(kind)]);
  const isSound = (one: Data): boolean =>
    isMap(one) &&
    typeof one.ids === 'string' &&
    Array.isArray(one.added) &&
    isMap(one.columns) &&
    Object.values(one.columns).every((key) => typeof key === 'string');
  return (Array.isArray(list) ? list.filter(isSound) : []) as object[] as Remembered[];
}

/** A sheet is known by its headings, since its file's name changes with each download. */
export function sheetLike(
  sheets: readonly Remembered[],
  headings: readonly string[],
): Remembered | undefined {
  const present = new Set(headings.filter(Boolean).map(looseName));
  const scored = sheets.flatMap((sheet) => {
    const known = new Set([sheet.ids, ...Object.keys(sheet.columns)].map(looseName));
    const shared = [...known].filter((name) => present.has(name)).length;
    const isSame =
      present.has(looseName(sheet.ids)) &&
      (known.has('id') || !present.has('id')) &&
      shared * 2 > Math.min(known.size, present.size);
    return isSame ? { sheet, shared } : [];
  });
  return scored.sort((a, b) => b.shared - a.shared)[0]?.sheet;
}

export const withSheets = (
  files: Files,
  kind: string,
  sheets: readonly Remembered[],
): ProjectFile => withRecord(files, keyOf(kind), sheets);

/** The record once the field `from`, such as `size` or `body.size`, is `to`. Nothing if no sheet fills it. */
export function withRenamedField(
  files: Files,
  kind: string,
  from: string,
  to: string,
): ProjectFile | undefined {
  const isMeant = (key: string): boolean => `${key}.`.startsWith(`${from}.`);
  const sheets = sheetsOf(files, kind);
  if (!sheets.some(({ columns }) => Object.values(columns).some(isMeant))) return undefined;
  const renamed = (key: string): string => (isMeant(key) ? to + key.slice(from.length) : key);
  return withSheets(
    files,
    kind,
    sheets.map((sheet) => ({ ...sheet, columns: mapValues(sheet.columns, renamed) })),
  );
}
