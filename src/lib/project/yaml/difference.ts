// The small steps from one map or list to another, so that what they share keeps its text.
import { isMap, withMoved, type Data, type DataMap, type Key } from '../../model/data';
import { isSame } from './target';

export type Step =
  /** Gives `key` what it has in the new value, at `from` there. */
  | { type: 'set'; key: Key; from: Key }
  | { type: 'remove'; key: Key }
  | { type: 'rename'; key: string; to: string }
  | { type: 'move'; key: number; to: number };

function stepsInMap(before: DataMap, after: DataMap): Step[] {
  const keys = Object.keys(after);
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  const sets = keys
    .filter((key) => !Object.hasOwn(before, key) || !isSame(before[key], after[key]))
    .map((key): Step => ({ type: 'set', key, from: key }));
  const [key] = gone;
  const [to] = keys;
  // A map of one entry, such as a modifier or an effect, stays one thing with one comment.
  if (key !== undefined && to !== undefined && keys.length + Object.keys(before).length === 2)
    return [{ type: 'rename', key, to }, ...sets];
  return [...sets, ...gone.map((key): Step => ({ type: 'remove', key }))];
}

function likeness(a: Data, b: Data): number {
  const first = JSON.stringify(a);
  const second = JSON.stringify(b);
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** For each entry of `after`, the index of the one in `before` that it is, or was edited from. */
function originsOf(before: readonly Data[], after: readonly Data[]): (number | undefined)[] {
  const free = new Set(before.keys());
  const take = (index: number | undefined) =>
    index !== undefined && free.delete(index) ? index : undefined;
  const origins = after.map((entry) => take([...free].find((at) => isSame(before[at], entry))));
  after.forEach((entry, index) => {
    if (origins[index] !== undefined) return;
    const low = origins.slice(0, index).findLast((at) => at !== undefined) ?? -1;
    const high = origins.slice(index).find((at) => at !== undefined) ?? before.length;
    const score = (at: number, of: Data = entry): number => likeness(before[at] ?? null, of);
    const [best] = [...free]
      .filter((at) => low < at && at < high)
      .sort((a, b) => score(b) - score(a));
    // A new entry must not take the place of the edited one after it.
    const following = origins[index + 1] === undefined ? after[index + 1] : undefined;
    if (best !== undefined && (following === undefined || score(best, following) <= score(best)))
      origins[index] = take(best);
  });
  return origins;
}

function stepsInList(before: readonly Data[], after: readonly Data[]): Step[] {
  const origins = originsOf(before, after);
  const steps: Step[] = [];
  /** What stands in the list as the steps go: indexes of `before`, or of `after` past those. */
  let order = [...before.keys()];
  const wanted = origins.map((origin, from) => {
    const key = origin ?? order.push(order.length) - 1;
    if (origin === undefined || !isSame(before[origin], after[from]))
      steps.push({ type: 'set', key, from });
    return key;
  });
  for (const key of order.toReversed())
    if (!wanted.includes(key)) steps.push({ type: 'remove', key });
  order = order.filter((key) => wanted.includes(key));
  wanted.forEach((entry, to) => {
    const key = order.indexOf(entry);
    if (key !== to) steps.push({ type: 'move', key, to });
    order = withMoved(order, key, to);
  });
  return steps;
}

/** Nothing unless both are maps or both are lists, and neither is empty. */
export function stepsBetween(before: Data | undefined, after: Data): Step[] | undefined {
  if (isSame(before, {}) || isSame(after, {}) || isSame(before, []) || isSame(after, [])) return;
  if (Array.isArray(before) && Array.isArray(after)) return stepsInList(before, after);
  return isMap(before) && isMap(after) ? stepsInMap(before, after) : undefined;
}
