// Ways to add an entry at the end of a map or a list.
import { isMap } from 'yaml';
import type { DataMap } from '../../model/data';
import { inline, isTall, itemLines, pairLines, printKey, Roomy, type NewValue } from './print';
import { isCollection, slotsOf, type Collection, type Slot, type Source } from './source';

function* toFlow(source: Source, parent: Collection, entry: string): Generator<string> {
  const last = slotsOf(parent).at(-1);
  if (!last) {
    const inside = parent.range[0] + 1;
    const isTight = isMap(parent) && source.text[inside] === '}';
    const before = isMap(parent) ? ' ' : '';
    return yield source.spliced([inside, inside, before + entry + (isTight ? ' ' : '')]);
  }
  const start = source.startOf(last);
  const end = source.endOf(last);
  const lineEnd = source.lineEnd(end);
  if (source.isFirstOnLine(start) && lineEnd < parent.range[1] - 1) {
    const hasComma = /^\s*,/.test(source.text.slice(end, lineEnd));
    const line = source.stacked(['', hasComma ? `${entry},` : entry], source.column(start));
    yield source.spliced([end, end, hasComma ? '' : ','], [lineEnd, lineEnd, line]);
  }
  yield source.spliced([end, end, `, ${entry}`]);
  yield source.spliced([end, end, ` , ${entry}`]);
}

/** A map takes a line for each field if the entry before it does. */
function inStyleOf(last: Slot, value: NewValue): NewValue {
  const isBlock = isCollection(last.value) && !last.value.flow;
  return isBlock && isTall(value) && !Array.isArray(value) ? new Roomy(value as DataMap) : value;
}

/** `key` is ignored in a list. */
export function* additions(
  source: Source,
  parent: Collection,
  key: string,
  value: NewValue,
): Generator<string> {
  if (parent.flow) {
    const entry = (isMap(parent) ? `${printKey(key)}: ` : '') + inline(value, true);
    return yield* toFlow(source, parent, entry);
  }
  const last = slotsOf(parent).at(-1)!;
  const lines = isMap(parent) ? pairLines(key, value) : itemLines(inStyleOf(last, value));
  const column = source.column(source.startOf(last));
  const end = source.blockEnd(last);
  yield source.spliced([end, end, source.stacked(['', ...lines], column)]);
  // A block of text that keeps its last empty lines must be gone past whole.
  const past = last.value?.range[1] ?? end;
  yield source.spliced([
    past,
    past,
    ' '.repeat(column) + source.stacked(lines, column) + source.lineBreak,
  ]);
}
