/** Enough for one project on a few difficulties. */
const MOST_KEPT = 4;

/**
 * A pure function that answers at once when it is given the very same arguments again. An answer
 * is kept only for as long as its first argument lives, and is shared, so nobody may change it.
 */
export function memoize<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const known = new WeakMap<Key, { rest: Rest; result: Result }[]>();
  return (key, ...rest) => {
    const kept = known.get(key) ?? [];
    for (const one of kept) if (isSameList(one.rest, rest)) return one.result;
    const result = compute(key, ...rest);
    known.set(key, [{ rest, result }, ...kept.slice(0, MOST_KEPT - 1)]);
    return result;
  };
}

/** As `memoize`, for a function of one object. It is quick enough to call on every turn. */
export function memoizeOne<Key extends object, Result extends object>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => getOrInsert(known, key, compute);
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function getOrInsert<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}
