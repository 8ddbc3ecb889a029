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

/** Sets a user's key, so that `__proto__` is a key like any other. */
export function setOwn<T>(table: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') table[key] = value;
  else
    Object.defineProperty(table, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
}

export function dataAt(root: Data | undefined, path: KeyPath): Data | undefined {
  let value = root;
  for (const key of path) {
    if (Array.isArray(value)) value = value[Number(key)];
    else value = isMap(value) ? own(value, String(key)) : undefined;
  }
  return value;
}

/** A copy of `root` with `value` at `path`. A missing parent is a list for index 0, else a map. */
export function withDataAt(root: Data | undefined, [key, ...rest]: KeyPath, value: Data): Data {
  if (key === undefined) return value;
  const inner = withDataAt(dataAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, inner);
  if (isMap(root)) return { ...root, [key]: inner };
  return key === 0 ? [inner] : { [key]: inner };
}

/** A copy of `root` without the value at `path`, which must be there. */
export function withoutDataAt(root: Data, path: KeyPath): Data {
  const parentPath = path.slice(0, -1);
  const key = String(path.at(-1));
  const parent = dataAt(root, parentPath) as Data[] | DataMap;
  const rest = Array.isArray(parent)
    ? parent.toSpliced(Number(key), 1)
    : Object.fromEntries(Object.entries(parent).filter(([other]) => other !== key));
  return withDataAt(root, parentPath, rest);
}

export function mapValues<A, B>(
  table: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  const changed: Record<string, B> = {};
  for (const key of Object.keys(table)) setOwn(changed, key, change(table[key]!, key));
  return changed;
}

/** As `Object.fromEntries`, but several times as fast for thousands of keys. */
export function tableOf<K extends string, T>(
  keys: Iterable<K>,
  valueOf: (key: K) => T,
): Record<K, T> {
  const table: Record<K, T> = Object.create(null);
  for (const key of keys) table[key] = valueOf(key);
  return Object.setPrototypeOf(table, Object.prototype);
}

export const withMoved = <T>(list: readonly T[], from: number, to: number): T[] =>
  list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);

export function isEmpty(table: object): boolean {
  for (const name in table) if (Object.hasOwn(table, name)) return false;
  return true;
}
