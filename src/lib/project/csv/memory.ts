// What a project remembers of the sheets that were imported into it, in imports.json.
import type { Files, ProjectFile } from '../../content/files';
import { dataAt, isMap, mapValues, own, type Data } from '../../model/data';
import { isSameList } from '../../model/memoize';
import { recordsIn, withRecord } from '../import/record';
import { looseName } from '../table/columns';
import { LIST_ENTRY } from './cells';

export interface Remembered {
  /** The heading of the column that ids are made of. */
  ids: string;
  /** By heading, the field that a column fills. One that is left out has an empty one. */
  columns: Record<string, string>;
  /** The headings whose fields the sheet added. Such an enum gains the values that the sheet does. */
  added: string[];
  decimal?: '.' | ',';
  /** By heading, the values of its enum that have been renamed, and what each is now. */
  renamed?: Record<string, Record<string, string>>;
}

/** No file that maps are imported from can have this name. */
const keyOf = (kind: string): string => `csv/${kind}`;

const isMapOfTexts = (value: unknown): boolean =>
  isMap(value) && Object.values(value).every((text) => typeof text === 'string');

export function sheetsOf(files: Files, kind: string): Remembered[] {
  const list = dataAt(recordsIn(files), [keyOf(kind)]);
  const isSound = (one: Data): boolean =>
    isMap(one) &&
    typeof one.ids === 'string' &&
    Array.isArray(one.added) &&
    isMapOfTexts(one.columns) &&
    Object.values(one.renamed ?? {}).every(isMapOfTexts);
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

/** The record once a value of the enum `key` is `to`. Nothing if no sheet fills that field. */
export function withRenamedValue(
  files: Files,
  kind: string,
  key: string,
  from: string,
  to: string,
): ProjectFile | undefined {
  const sheets = sheetsOf(files, kind);
  const changed = sheets.map((sheet) => {
    const heading = Object.keys(sheet.columns).find((one) => sheet.columns[one] === key);
    if (heading === undefined) return sheet;
    const earlier = mapValues(own(sheet.renamed ?? {}, heading) ?? {}, (now) =>
      now === from ? to : now,
    );
    return { ...sheet, renamed: { ...sheet.renamed, [heading]: { [from]: to, ...earlier } } };
  });
  return isSameList(changed, sheets) ? undefined : withSheets(files, kind, changed);
}

/** A cell of an enum, or of a list of them, with its values as they are now called. */
export function withValuesRenamed(
  cell: string,
  renamed: Readonly<Record<string, string>>,
  isList: boolean,
): string {
  const now = (word: string): string =>
    Object.entries(renamed).find(([old]) => old.toLowerCase() === word.toLowerCase())?.[1] ?? word;
  return isList ? cell.replace(LIST_ENTRY, now) : now(cell);
}
