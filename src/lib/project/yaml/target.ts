// The stretch of a file that an edit works on, and the proof that the edit did only what was asked.
import { DataReader } from '../../content/yaml/data-reader';
import { parseDocuments } from '../../content/yaml/documents';
import { independentPassages } from '../../content/yaml/entries';
import { readPlainEntry } from '../../content/yaml/plain';
import { syntaxFault } from '../../content/yaml/syntax';
import { dataAt, type Data, type KeyPath } from '../../model/data';
import {
  hasMerge,
  isCollection,
  isEmptyNode,
  slotOf,
  Source,
  type Node,
  type Slot,
} from './source';

/** An edit that cannot be made without harming the file. */
export class EditError extends Error {
  constructor(
    message: string,
    /** Where in the file the trouble is. */
    readonly offset = 0,
  ) {
    super(message);
  }
}

interface Parsed {
  roots: Node[];
  values: Data[];
  fault: { offset: number; message: string } | undefined;
}

function parse(text: string): Parsed {
  const documents = parseDocuments(text);
  const readers = documents.map(() => new DataReader(text));
  const roots = documents.map((document) => document.contents);
  const values = roots.map((root, index) => readers[index]!.read(root));
  const errors = documents.flatMap((document) => document.errors);
  return { roots, values, fault: syntaxFault(errors, text) ?? readers.flatMap((r) => r.faults)[0] };
}

/** For when it does not matter where things stand. */
function readValues(text: string): Omit<Parsed, 'roots'> {
  const entry = readPlainEntry(text);
  return entry ? { values: [Object.fromEntries([entry])], fault: undefined } : parse(text);
}

export function isSame(a: Data | undefined, b: Data | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => isSame(dataAt(a, [key]), dataAt(b, [key])));
}

const hasContent = (document: Data): boolean => !isSame(document ?? {}, {});

export class Target {
  readonly source: Source;
  readonly root: Node;
  readonly value: Data;
  private readonly before: string;
  private readonly after: string;
  private readonly parsed: Parsed;
  private readonly index: number;

  /**
   * Works on the top-level entry `key` alone where it can, which is quick in a long file and
   * possible in one that has a mistake elsewhere.
   */
  constructor(text: string, key: string | number | undefined) {
    const passages = independentPassages(text);
    const mayHoldKey = (passage: string): boolean =>
      passage.split('\n', 1)[0]!.normalize('NFC').includes(String(key));
    const holdsKey = (value: Data): boolean => dataAt(value, [key ?? '']) !== undefined;
    const at = passages.findIndex((p) => mayHoldKey(p) && readValues(p).values.some(holdsKey));
    this.before = passages.slice(0, Math.max(at, 0)).join('');
    this.after = at < 0 ? '' : passages.slice(at + 1).join('');
    this.source = new Source(passages[at] ?? text, /\r\n?|\n/.exec(text)?.[0] ?? '\n');
    this.parsed = parse(this.source.text);

    const { roots, values, fault } = this.parsed;
    if (fault) throw this.error(fault.message, fault.offset);
    const holder = values.findIndex(holdsKey);
    this.index =
      holder < 0
        ? Math.max(
            0,
            roots.findLastIndex((root) => !isEmptyNode(root)),
          )
        : holder;
    this.root = roots[this.index] ?? null;
    this.value = values[this.index] ?? null;
  }

  error(message: string, offset = 0): EditError {
    return new EditError(message, this.before.length + offset);
  }

  /** The slots along `path`, for as far as it is written out here and not behind an alias. */
  follow(path: KeyPath): Slot[] {
    const slots: Slot[] = [];
    for (const step of path) {
      const node = slots.length > 0 ? slots.at(-1)!.value : this.root;
      const slot = isCollection(node) ? slotOf(node, step) : undefined;
      if (!slot) break;
      slots.push(slot);
    }
    return slots;
  }

  /**
   * The whole file with the first candidate that reads as `expected`. Where aliases carry a change
   * further, only the value at `path` is compared.
   */
  choose(candidates: Iterable<string>, expected: Data, path: KeyPath): string {
    const wanted = this.parsed.values.toSpliced(this.index, 1, expected).filter(hasContent);
    const mayTravel = this.touchesAnchors(path);
    return this.first(
      candidates,
      path,
      (values) =>
        isSame(values.filter(hasContent), wanted) ||
        (mayTravel && isSame(dataAt(values[this.index], path), dataAt(expected, path))),
    );
  }

  /** The whole file with the first candidate that is valid YAML and passes `accepts`. */
  first(candidates: Iterable<string>, path: KeyPath, accepts: (values: Data[]) => boolean): string {
    for (const candidate of candidates) {
      const { values, fault } = readValues(candidate);
      if (!fault && accepts(values)) return this.before + candidate + this.after;
    }
    const cause = this.touchesAnchors(path)
      ? 'an anchor or an alias depends on it'
      : 'of the way that it is written';
    const message = `"${path.join('.')}" cannot be changed from here, because ${cause}. Edit the text instead.`;
    const slot = this.follow(path).at(-1);
    throw this.error(message, slot && this.source.startOf(slot));
  }

  private touchesAnchors(path: KeyPath): boolean {
    const slots = this.follow(path);
    const nodes = [this.root, ...slots.map((slot) => slot.value)];
    return (
      nodes.some((node) => node?.anchor || hasMerge(node)) || /&\S/.test(this.textOf(slots.at(-1)))
    );
  }

  private textOf(slot: Slot | undefined): string {
    return slot ? this.source.text.slice(this.source.startOf(slot), this.source.endOf(slot)) : '';
  }
}
