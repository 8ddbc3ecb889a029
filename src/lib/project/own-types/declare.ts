// Writing declarations into types.yaml.
import { textOf, TYPES_FILE } from '../../content/files';
import { readValue } from '../../content/yaml/value';
import {
  dataAt,
  isEmpty,
  isMap,
  mapValues,
  type Data,
  type DataMap,
  type KeyPath,
} from '../../model/data';
import { formatPercent } from '../../model/decimal';
import { isOwnKind, type OwnField } from '../../model/own-types';
import type { Searched } from '../rename/usages';
import { removeValue, setValue } from '../yaml/edit';
import { inline, Verbatim, type NewValue } from '../yaml/print';
import type { Declared } from './lookup';

/** A declaration as a designer would write it. */
export function writtenForm({ of, fields, ...field }: OwnField): Data {
  const amount = (value: Data | undefined): Data | undefined =>
    field.type === 'chance' && typeof value === 'number' ? formatPercent(value) : value;
  const entries = Object.entries({
    ...field,
    min: amount(field.min),
    max: amount(field.max),
    default: amount(field.default),
    of: of && writtenForm(of),
    fields: fields && mapValues(fields, writtenForm),
  }).filter(([, value]) => value !== undefined);
  return entries.length === 1 ? (field.type ?? 'text') : (Object.fromEntries(entries) as DataMap);
}

export const typesPathOf = ({ catalog }: Searched): string => catalog.types?.file ?? TYPES_FILE;

export const typesTextOf = (project: Searched): string =>
  textOf(project.files.get(typesPathOf(project))) ?? '';

/** Where the own fields of a kind are declared. */
export const homeOf = ({ catalog }: Searched, kind: string): [section: string, kind: string] => [
  isOwnKind(catalog.format, kind) ? 'kinds' : 'fields',
  kind,
];

/** On one line, unless it has fields of its own. */
export const compact = (value: Data): NewValue =>
  isMap(value) && !('fields' in value) ? new Verbatim(inline(value, true)) : value;

/** Adds a declaration, a check or a column. Its kind gets a line for each, even if it was `{}`. @throws EditError */
export function withDeclared(text: string, path: KeyPath, value: Data): string {
  const read = readValue(text);
  const [key = ''] = path.slice(-1);
  const parent = dataAt('value' in read ? read.value : null, path.slice(0, -1));
  const isBare = parent === null || (isMap(parent) && isEmpty(parent));
  if (parent !== undefined && !isBare) return setValue(text, path, compact(value));
  const first = typeof key === 'number' ? [value] : { [key]: compact(value) };
  // What replaces `{}` would stay on its line.
  const home = path.slice(0, -1);
  return setValue(isBare && home.length === 2 ? removeValue(text, home) : text, home, first);
}

/** As `withDeclared` for each, though in one edit if the kind or class at `home` has no fields yet. */
export function withAllDeclared(
  text: string,
  home: KeyPath,
  fields: readonly (readonly [key: string, value: Data])[],
): string {
  const read = readValue(text);
  const known = dataAt('value' in read ? read.value : null, home) ?? {};
  if (fields.length === 0 || !isMap(known) || !isEmpty(known))
    return fields.reduce((all, [key, value]) => withDeclared(all, [...home, key], value), text);
  const all = Object.fromEntries(fields.map(([key, value]) => [key, compact(value)]));
  return setValue(removeValue(text, home), home, all);
}

/** Gives an enum more values. @throws EditError */
export const withValues = (
  text: string,
  { path, field }: Declared,
  more: readonly string[],
): string =>
  more.length > 0 ? setValue(text, [...path, 'values'], [...(field.values ?? []), ...more]) : text;

/** Sets one key of a declaration, which may be a type alone so far. With no value, it is taken out. @throws EditError */
export function withSetting(project: Searched, path: KeyPath, key: string, value?: Data): string {
  const text = typesTextOf(project);
  const written = dataAt(project.catalog.types?.written, path) ?? null;
  if (!isMap(written))
    return value === undefined
      ? text
      : setValue(
          text,
          path,
          compact({ [typeof path.at(-1) === 'number' ? 'test' : 'type']: written, [key]: value }),
        );
  if (value !== undefined) return setValue(text, [...path, key], value);
  return key in written ? removeValue(text, [...path, key]) : text;
}
