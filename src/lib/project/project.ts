import { textFile, type TextFile } from '../content/encoding';
import type { Files, ProjectFile } from '../content/files';
import { History } from './history';
import { changesBetween } from './rebase';
import {
  applySplice,
  invert,
  isHeld,
  spliceBetween,
  type Change,
  type HeldFile,
  type StoredFile,
  type Transaction,
} from './transaction';

/** By path: a file's new text, a whole new file, or `null` to delete it. */
export type Edits = Iterable<readonly [path: string, content: string | StoredFile | null]>;

export interface Step extends Omit<Transaction, 'changes'> {
  /** Edits in a row with the same burst are undone together. */
  burst?: string;
}

type Listener = (changes: readonly Change[], isFromOutside: boolean) => void;

/** A project's files and its one history. Only `edit`, `undo`, `redo` and `adopt` change a file. */
export class Project {
  readonly history = new History();
  private readonly stored: Map<string, StoredFile>;
  /** Only the latest text of each held file, so that the history holds none of it. */
  private readonly written = new Map<string, { held: HeldFile; file: ProjectFile }>();
  private readonly listeners = new Set<Listener>();

  constructor(files: Files) {
    this.stored = new Map(files);
  }

  get paths(): string[] {
    return [...this.stored.keys()];
  }

  /** A file as it is kept: parsed, if it is being edited that way. */
  get(path: string): StoredFile | undefined {
    return this.stored.get(path);
  }

  /** A file as it would be saved. A held file is written out for this, which can take a while. */
  file(path: string): ProjectFile | undefined {
    const held = this.stored.get(path);
    if (!isHeld(held)) return held;
    if (this.written.get(path)?.held !== held) this.written.set(path, { held, file: held.write() });
    return this.written.get(path)!.file;
  }

  files(): Files {
    return new Map(this.paths.map((path) => [path, this.file(path)!]));
  }

  /** Calls `listener` after every edit, undo and redo. Returns the way to stop. */
  watch(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Makes all of the edits one step, and returns its changes. An edit that changes nothing is no step. */
  edit({ burst, ...step }: Step, edits: Edits): readonly Change[] {
    const changes = [...new Map(edits)].flatMap(([path, content]) => this.changesTo(path, content));
    if (changes.length === 0) return changes;
    this.history.record({ ...step, changes }, burst);
    this.apply(changes);
    return changes;
  }

  undo(): Transaction | undefined {
    const transaction = this.history.back();
    if (transaction) this.apply(invert(transaction.changes));
    return transaction;
  }

  redo(): Transaction | undefined {
    const transaction = this.history.forward();
    if (transaction) this.apply(transaction.changes);
    return transaction;
  }

  /**
   * Takes in what changed elsewhere, which undo will leave alone. Returns the steps that can no
   * longer be undone or redone, since they changed the same bytes.
   */
  adopt(versions: readonly { path: string; file?: ProjectFile }[]): Transaction[] {
    const lost = this.history.admit(
      versions.flatMap(({ path, file }) => changesBetween(path, this.stored.get(path), file)),
    );
    this.apply(
      versions.map(({ path, file }) => ({
        type: 'replace',
        path,
        before: this.file(path),
        after: file,
      })),
      true,
    );
    return lost;
  }

  private changesTo(path: string, content: string | StoredFile | null): Change[] {
    const before = this.stored.get(path);
    if (typeof content === 'string' && before && 'text' in before) {
      if (content === before.text) return [];
      return [{ type: 'splice', path, ...spliceBetween(before.text, content) }];
    }
    const after =
      typeof content === 'string' ? this.withText(path, content) : (content ?? undefined);
    return after === before ? [] : [{ type: 'replace', path, before, after }];
  }

  /** A held file keeps its encoding. */
  private withText(path: string, text: string): TextFile {
    const file = this.file(path);
    return file && 'text' in file ? { ...file, text } : textFile(text);
  }

  private apply(changes: readonly Change[], isFromOutside = false): void {
    for (const change of changes) {
      if (change.type === 'splice') {
        const file = this.stored.get(change.path) as TextFile;
        this.stored.set(change.path, { ...file, text: applySplice(file.text, change) });
      } else if (change.after) this.stored.set(change.path, change.after);
      else this.stored.delete(change.path);
    }
    for (const listener of this.listeners) listener(changes, isFromOutside);
  }
}
