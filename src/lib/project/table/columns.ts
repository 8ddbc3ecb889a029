// The columns that a kind's fields make.
import type { Catalog } from '../../content/catalog';
import { dataAt, isMap } from '../../model/data';
import type { Field, Kind, RefTarget } from '../../model/fields';
import { labelOf } from '../../schema/describe';

export interface Column {
  /** Its path with dots, such as `bonus.armor`. */
  key: string;
  path: string[];
  label: string;
  field: Field;
  /** For a column that is worked out, and written nowhere. `note` says how a cell came about. */
  computed?(id: string): { value: number; note?: string; isUnsure?: boolean } | undefined;
}

export const ID: Column = {
  key: 'id',
  path: [],
  label: 'Id',
  field: { type: 'text', format: 'id', help: 'How the rest of the project names it.' },
};

export const isNested = ({ type }: Field): boolean =>
  ['list', 'record', 'dictionary', 'part', 'any', 'overrides'].includes(type);

/** Keys that may or may not be in use yet, such as the `fire` of `resist.fire`. */
type KeysAt = (path: string[], names?: RefTarget) => string[];

function flattened(field: Field, path: string[], labels: string[], keysAt: KeysAt): Column[] {
  if (field.type === 'record' && !field.shorthand) {
    return Object.entries(field.fields).flatMap(([key, child]) =>
      flattened(child, [...path, key], [...labels, labelOf(key, child)], keysAt),
    );
  }
  if (field.type === 'dictionary' && !isNested(field.of)) {
    return keysAt(path, field.keys).flatMap((key) =>
      flattened(field.of, [...path, key], [...labels, key], keysAt),
    );
  }
  const label = labels.map((word, index) => (index ? word.toLowerCase() : word)).join(' ');
  return [{ key: path.join('.'), path, label, field }];
}

/** Every column but the id. `wanted` are the keys of columns that nothing may use yet. */
export function columnsOf(catalog: Catalog, kind: Kind, wanted: readonly string[] = []): Column[] {
  const keysAt: KeysAt = (path, names) => {
    const keys = new Set<string>();
    for (const { written } of catalog.ofKind(kind).values()) {
      const entries = dataAt(written, path);
      if (isMap(entries)) for (const key of Object.keys(entries)) keys.add(key);
    }
    const prefix = `${path.join('.')}.`.toLowerCase();
    const known = [...keys, ...(names ? catalog.idsOf(names) : [])];
    // A header may be in any case, and a new key gets the usual one.
    for (const header of wanted.map((one) => one.toLowerCase())) {
      const key = header.startsWith(prefix) && header.slice(prefix.length);
      const spelled = known.find((one) => one.toLowerCase() === key) ?? (!names && key);
      if (spelled) keys.add(spelled);
    }
    return [...keys].sort();
  };
  return flattened(catalog.format.kinds[kind], [], [], keysAt);
}

/** How a person might head or name a column: case, spaces and signs do not count, unless signs are all that it has. */
export const looseName = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '') || name.trim();

export function findColumn(columns: readonly Column[], name: string): Column | undefined {
  const loose = looseName(name);
  return (
    columns.find(({ key }) => key === name.trim()) ??
    columns.find(({ key }) => looseName(key) === loose) ??
    columns.find(({ label }) => looseName(label) === loose)
  );
}
