import { changedPaths, isSameFile, type Files } from '../../content/files';
import type { Project } from '../../project/project';
import type { Loaded, ProjectStore, Version } from '../../storage/project-store';
import { Saver, type Conflict, type SaveStatus } from '../../storage/saver';
import { counted, listOf } from '../../text/grammar';
import { saveStoreOf, snapshotStoreOf } from '../library';
import { notify } from '../ui/notices.svelte';
import { downloadZip } from '../workspace/downloads';
import type { ProjectState } from '../workspace/project-state.svelte';
import { Snapshots } from './snapshots.svelte';

const UNSAVED = 'Edits that could not be saved';

const isTrouble = ({ state }: SaveStatus): boolean => state === 'failed' || state === 'conflict';

/** A few paths by name, or else how many. */
export const namePaths = (paths: readonly string[]): string =>
  paths.length > 3 ? counted(paths.length, 'file') : listOf(paths, 'and');

/** Sees that nothing of an open project is lost: saves it, follows others, and takes snapshots. */
export class Autosave {
  readonly #project: ProjectState;
  readonly #history: Pick<Project, 'adopt'>;
  readonly #saver: Saver;
  #status = $state.raw<SaveStatus>({ state: 'saved' });
  #isAdopting = false;
  #hasWarned = false;

  readonly snapshots: Snapshots;
  /** The folder on disk, unless the project is kept in the browser. */
  readonly folder: string | undefined;

  constructor(
    project: ProjectState,
    history: Pick<Project, 'adopt'>,
    store: ProjectStore,
    loaded: Loaded,
  ) {
    this.#project = project;
    this.#history = history;
    this.folder = loaded.folder;
    const files = () => project.files;
    this.snapshots = new Snapshots(snapshotStoreOf(project.id), files, (why) => this.#warn(why));
    this.#saver = new Saver(store, loaded, {
      files,
      settle: () => project.flush(),
      adopt: (versions) => this.#adopt(versions),
      report: (status) => this.#report(status),
    });
  }

  get status(): SaveStatus {
    return this.#status;
  }

  /** Who the other side of a change is. */
  get elsewhere(): string {
    return this.folder ? 'on disk' : 'in another tab';
  }

  /** Works until the returned function is called. */
  start(): () => void {
    void this.snapshots.take('As it was opened');
    // Listing moves a folder's saves out of the browser. A failure is told once a game is played.
    if (this.folder)
      saveStoreOf(this.#project.id)
        .saves()
        .catch(() => {});
    const stop = this.#saver.follow();
    return () => {
      this.leave();
      stop();
    };
  }

  /** The page may be about to close. */
  leave(): void {
    this.#project.flush();
    this.snapshots.catchUp(isTrouble(this.#status) ? UNSAVED : 'As it was left');
  }

  retry(): Promise<void> {
    return this.#saver.refresh();
  }

  /** The workspace's files have just changed, from `before`. */
  changed(before: Files): void {
    void this.#saver.save();
    if (this.#isAdopting) return;
    const { files } = this.#project;
    const paths = changedPaths(before, files);
    if (paths.length > 1 || paths.some((path) => !files.has(path))) {
      void this.snapshots.take(`Before a change to ${namePaths(paths)}`, { files: before });
    }
    this.snapshots.edited();
  }

  /** Makes these paths as they are in `files`, as one step of the history. */
  restore(label: string, files: Files, paths: readonly string[]): void {
    this.#project.flush();
    void this.snapshots.take('Before restoring');
    this.#project.edit(
      label,
      paths.map((path) => [path, files.get(path) ?? null]),
    );
  }

  /** The side that is given up stays in a snapshot. Taking theirs can also be undone. */
  resolve({ path, theirs }: Conflict, side: 'mine' | 'theirs'): void {
    const project = this.#project;
    project.flush();
    if (side === 'mine') {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- handed over at once
      const files = new Map(project.files);
      if (theirs) files.set(path, theirs);
      else files.delete(path);
      void this.snapshots.take(`With ${path} as it was ${this.elsewhere}`, { files });
    } else if (!isSameFile(theirs, project.files.get(path))) {
      void this.snapshots.take(`With my version of ${path}`);
      project.edit(`Take ${path} as it is ${this.elsewhere}`, [[path, theirs ?? null]]);
    }
    void this.#saver.resolve(path);
  }

  #adopt(versions: readonly Version[]): void {
    this.snapshots.beforeOutsideChange();
    this.#isAdopting = true;
    const lost = this.#history.adopt(versions);
    this.#isAdopting = false;
    const news = `${namePaths(versions.map(({ path }) => path))} changed ${this.elsewhere}`;
    const steps = counted(lost.length, 'step');
    if (lost.length > 0) notify(`${news}, so undo will skip ${steps}. Snapshots go further back.`);
    else if (this.folder) notify(`${news}.`);
  }

  #report(status: SaveStatus): void {
    const isNew = isTrouble(status) && !isTrouble(this.#status);
    this.#status = status;
    if (isNew) void this.snapshots.take(UNSAVED);
  }

  /** Once only, and not on top of the same news about saving. */
  #warn(reason: string): void {
    if (this.#hasWarned || (!this.folder && this.#status.state !== 'saved')) return;
    this.#hasWarned = true;
    const zip = { label: 'Download as a zip', run: () => downloadZip(this.#project) };
    notify(`Snapshots cannot be kept. ${reason}`, 'error', zip);
  }
}
