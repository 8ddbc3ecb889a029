// Edits to YAML text that leave every other byte alone. Each takes a file's text and returns it
// changed, or throws an EditError.
import { isAlias, isSeq } from 'yaml';
import { readValue } from '../../content/yaml/value';
import {
  dataAt,
  isMap,
  withDataAt,
  withoutDataAt,
  type Data,
  type KeyPath,
} from '../../model/data';
import { additions } from './add';
import { stepsBetween } from './difference';
import { blockLines, inline, isFields, printKey, Verbatim, type NewValue } from './print';
import { removals } from './remove';
import { replacements } from './replace';
import { hasMerge, isCollection, slotOf, slotsOf, type Slot, type Source } from './source';
import { EditError, isSame, Target } from './target';

function dataOf(value: NewValue): Data {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value;
  const read = readValue(inline(value, false));
  return 'value' in read ? read.value : null;
}

/** `value` at `path` within `base`, making a list for an index and a map for any other step. */
const within = (base: Data | undefined, path: KeyPath, value: NewValue): NewValue =>
  withDataAt(base, path, value as Data);

function assertCanHold(target: Target, path: KeyPath): void {
  path.forEach((step, index) => {
    const parent = dataAt(target.value, path.slice(0, index)) ?? null;
    const name = index === 0 ? 'The file' : `"${path.slice(0, index).join('.')}"`;
    const at = target.follow(path.slice(0, index)).at(-1)?.value?.range[0];
    if (Array.isArray(parent) && !(typeof step === 'number' && step <= parent.length)) {
      const message = `${name} is a list: use a number from 0 to ${parent.length}, not "${step}".`;
      throw target.error(message, at);
    }
    if (parent !== null && typeof parent !== 'object') {
      throw target.error(`${name} is a single value, so it cannot hold "${step}".`, at);
    }
  });
}

function* intoEmptyFile(source: Source, value: NewValue): Generator<string> {
  const { text, lineBreak } = source;
  const added = source.stacked(blockLines(value), 0) + lineBreak;
  yield text + (text === '' || /[\r\n]$/.test(text) ? '' : lineBreak) + added;
  yield text.replace(/^(~|null|\.\.\.)[ \t]*$(\r\n?|\n)?/m, (end) =>
    end.startsWith('.') ? added + end : added,
  );
}

function waysToSet(target: Target, path: KeyPath, value: NewValue): Iterable<string> {
  const { source, root } = target;
  const slots = target.follow(path);
  const slot = slots.at(-1);
  const reached = path.slice(0, slots.length);
  const [key, ...rest] = path.slice(slots.length);
  if (key === undefined) return replacements(source, slot!, value);

  // What came by an alias or a merge is copied here, so that its other users keep what they had.
  const node = slot ? slot.value : root;
  const existing = dataAt(target.value, reached);
  const entry = within(dataAt(existing, [key]), rest, value);
  if (isCollection(node)) return additions(source, node, String(key), entry);
  if (!slot) return intoEmptyFile(source, within(null, path, value));
  if (!isAlias(node) || !isMap(existing))
    return replacements(source, slot, within(existing, [key, ...rest], value));
  const merged = `{ <<: *${node.source}, ${printKey(String(key))}: ${inline(entry, true)} }`;
  return replacements(source, slot, new Verbatim(merged));
}

/** Changes or adds a value, making missing parents. The index after a list's last appends to it. */
export function setValue(text: string, path: KeyPath, value: NewValue): string {
  const target = new Target(text, path[0]);
  assertCanHold(target, path);
  const expected = withDataAt(target.value, path, dataOf(value));
  if (isSame(expected, target.value)) return text;
  const stepwise = setInSteps(text, target, path, value);
  return stepwise ?? target.choose(waysToSet(target, path, value), expected, path);
}

/** Past this many steps, a value counts as rewritten. */
const MOST_STEPS = 100;

/** Changes only those parts of a map or a list that differ, so the rest keeps its style and comments. */
function setInSteps(text: string, target: Target, path: KeyPath, value: NewValue): string | void {
  const slot = target.follow(path)[path.length - 1];
  if (!slot || !isCollection(slot.value)) return;
  // What was typed keeps its own spelling, unless comments would go with the old one.
  if (value instanceof Verbatim && target.source.commentsIn(slot).length === 0) return;
  const data = dataOf(value);
  const parts = Array.isArray(value) || isFields(value) ? (value as Data) : data;
  const steps = stepsBetween(dataAt(target.value, path), data);
  if (!steps || steps.length > MOST_STEPS) return;
  try {
    const edited = steps.reduce((before, step) => {
      const at = [...path, step.key];
      if (step.type === 'set') return setValue(before, at, dataAt(parts, [step.from]) ?? null);
      if (step.type === 'rename') return renameKey(before, at, step.to);
      if (step.type === 'move') return moveEntry(before, path, step.key, step.to);
      return removeValue(before, at);
    }, text);
    if (isSame(dataAt(new Target(edited, path[0]).value, path), data)) return edited;
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
  }
}

/** Removes a value. A top-level entry that loses its last field stays, as a bare `name:`. */
export function removeValue(text: string, path: KeyPath): string {
  const target = new Target(text, path[0]);
  if (dataAt(target.value, path) === undefined) return text;
  const slots = target.follow(path);
  const parentPath = path.slice(0, -1);
  const expected = withoutDataAt(target.value, path);
  if (slots.length < path.length) {
    if (parentPath.length === 0) return target.choose([], expected, path);
    const holder = slots.at(-1)?.value ?? null;
    const merge = hasMerge(holder) && isCollection(holder) && slotOf(holder, '<<');
    if (!merge) return setValue(text, parentPath, dataAt(expected, parentPath)!);
    // A merge cannot leave one value out, so what else it brought in is written out in its place.
    const holderPath = path.slice(0, slots.length);
    const unmerged = target.first(removals(target.source, merge), path, () => true);
    return setValue(unmerged, holderPath, dataAt(expected, holderPath)!);
  }

  const slot = slots.at(-1)!;
  // What `<<` brings in may show through the gap, so there is no one right result.
  if (hasMerge(slot.parent)) return target.first(removals(target.source, slot), path, () => true);
  const isOnly = !slot.parent.flow && slot.parent.items.length === 1;
  if (!isOnly) return target.choose(removals(target.source, slot), expected, path);
  if (path.length > 2 || (path.length === 2 && (isSeq(slot.parent) || isSeq(slots[0]!.parent)))) {
    return setValue(text, parentPath, isSeq(slot.parent) ? [] : {});
  }
  return target.choose(
    removals(target.source, slot),
    withDataAt(target.value, parentPath, null),
    path,
  );
}

function slotAt(target: Target, path: KeyPath): Slot {
  const slot = target.follow(path)[path.length - 1];
  if (slot) return slot;
  throw target.error(`"${path.join('.')}" is not written out here. Edit the text instead.`);
}

/** Gives the last key of `path` another name, in its place. */
export function renameKey(text: string, path: KeyPath, name: string): string {
  const target = new Target(text, path[0]);
  const { key } = slotAt(target, path);
  const renamed = [...path.slice(0, -1), name];
  if (name === path.at(-1)) return text;
  if (dataAt(target.value, renamed) !== undefined) {
    throw target.error(`"${name}" is already there.`, key!.range[0]);
  }
  const expected = withDataAt(
    withoutDataAt(target.value, path),
    renamed,
    dataAt(target.value, path)!,
  );
  const candidate = target.source.spliced([key!.range[0], key!.range[1], printKey(name)]);
  return target.choose([candidate], expected, renamed);
}

function spanOf(source: Source, slot: Slot): [number, number] {
  return [source.startOf(slot), slot.parent.flow ? source.endOf(slot) : source.blockEnd(slot)];
}

/** Moves an entry of the list at `path`, with the comments on its lines. */
export function moveEntry(text: string, path: KeyPath, from: number, to: number): string {
  const target = new Target(text, path[0]);
  const { source } = target;
  const spans = slotsOf(slotAt(target, [...path, from]).parent).map((slot) => spanOf(source, slot));
  const moved = <T>(list: T[]): T[] => list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);
  const texts = moved(spans.map(([start, end]) => source.text.slice(start, end)));
  const candidate = source.spliced(
    ...spans.map(([a, b], i): [number, number, string] => [a, b, texts[i]!]),
  );
  const expected = withDataAt(target.value, path, moved(dataAt(target.value, path) as Data[]));
  return target.choose([candidate], expected, path);
}

/** Copies the top-level entry `key`, comments and all, to just after it. */
export function duplicateEntry(text: string, key: string, name: string): string {
  const target = new Target(text, key);
  const { source } = target;
  const slot = slotAt(target, [key]);
  const [start, end] = spanOf(source, slot);
  const copy = printKey(name) + source.text.slice(slot.key!.range[1], end);
  const gap = slot.parent.flow
    ? ', '
    : source.stacked(['', '', ''], 0) + ' '.repeat(source.column(start));
  const expected = withDataAt(target.value, [name], dataAt(target.value, [key])!);
  // A second anchor of the same name would take over the aliases that follow.
  const isAnchored = /(^|\s)&\S/.test(copy);
  if (isAnchored) return setValue(text, [name], dataAt(target.value, [key])!);
  return target.choose([source.spliced([end, end, gap + copy])], expected, [name]);
}

/** Adds a top-level entry after a blank line, even to a file that has a mistake in it. */
export const appendEntry = (text: string, key: string, value: Data): string =>
  appendEntries(text, [[key, value]]);

export function appendEntries(
  text: string,
  entries: readonly [key: string, value: Data][],
): string {
  const firstLine = /^[ \t]*[^\s#].*/m.exec(text.replace(/^---.*/, ''))?.[0] ?? '';
  const isBlockAtMargin = !/^[\s{]/.test(firstLine);
  if (!isBlockAtMargin)
    return entries.reduce((all, [key, value]) => setValue(all, [key], value), text);
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = entries
    .flatMap(([key, value]) => [
      '',
      ...(value === null ? [`${printKey(key)}:`] : blockLines({ [key]: value })),
    ])
    .slice(1);
  const breaks =
    text.trim() === '' ? 0 : 2 - Math.min(2, /\s*$/.exec(text)![0].split(lineBreak).length - 1);
  return text + lineBreak.repeat(breaks) + lines.join(lineBreak) + lineBreak;
}
