// Ways to remove an entry from a map or a list. A comment on its own lines goes with it.
import { slotsOf, type Slot, type Source } from './source';

function withoutLines(source: Source, from: number, to: number): string {
  const start = source.lineStart(from);
  const next = source.nextLine(to);
  const lacksLastBreak = next === source.lineEnd(to) && start > 0;
  return source.spliced([lacksLastBreak ? start - source.lineBreak.length : start, next, '']);
}

function* fromFlow(source: Source, slot: Slot): Generator<string> {
  const slots = slotsOf(slot.parent);
  const start = source.startOf(slot);
  const end = source.endOf(slot);
  const previous = slots[slot.index - 1];
  const next = slots[slot.index + 1];
  const open = slot.parent.range[0] + 1;
  const close = slot.parent.range[1] - 1;
  const isBare = (from: number, to: number): boolean =>
    /^[\s,]*$/.test(source.text.slice(from, to));

  if (!previous && !next && isBare(open, start) && isBare(end, close)) {
    yield source.spliced([open, close, '']);
  }
  if (next && isBare(end, source.startOf(next)))
    yield source.spliced([start, source.startOf(next), '']);
  if (previous && isBare(source.endOf(previous), start) && !next) {
    yield source.spliced([source.endOf(previous), end, '']);
  }
  const rest = source.text.slice(end, source.lineEnd(end));
  if (source.isFirstOnLine(start) && /^\s*,?\s*(#.*)?$/.test(rest))
    yield withoutLines(source, start, end);
  const comma = /^(\s|#.*)*,/.exec(source.text.slice(end, close));
  const commaAt = comma ? end + comma[0].length - 1 : end;
  yield source.spliced([start, end, ''], [commaAt, commaAt + (comma ? 1 : 0), '']);
}

export function* removals(source: Source, slot: Slot): Generator<string> {
  if (slot.parent.flow) return yield* fromFlow(source, slot);
  const start = source.startOf(slot);
  const end = source.blockEnd(slot);
  if (source.isFirstOnLine(start)) {
    yield withoutLines(source, start, end);
    return yield source.spliced([source.lineStart(start), source.nextLine(end), '']);
  }
  // It shares its line with a dash, which the next entry moves up to.
  const next = slotsOf(slot.parent)[slot.index + 1];
  const nextStart = next && source.startOf(next);
  if (nextStart && source.text.slice(end, nextStart).trim() === '') {
    yield source.spliced([start, nextStart, '']);
  }
  yield source.spliced([start, end, '']);
}
