/** What YAML and JSON can hold. */
export type Data = null | boolean | number | string | Data[] | DataMap;

export interface DataMap {
  [key: string]: Data;
}

export type Key = string | number;

/** The way from the root of some data to one value in it. */
export type KeyPath = readonly Key[];

export function isMap(value: unknown): value is DataMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks a user's key up, so that `constructor` and `__proto__` are keys like any other. */
export function own<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function dataAt(root: Data | undefined, path: KeyPath): Data | undefined {
  let value = root;
  for (const key of path) {
    if (Array.isArray(value)) value = value[Number(key)];
    else value = isMap(value) ? own(value, String(key)) : undefined;
  }
  return value;
}

export function mapValues<A, B>(
  table: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}
