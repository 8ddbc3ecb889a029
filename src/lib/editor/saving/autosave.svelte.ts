import { changedPaths, isSameFile, type Files } from '../../content/files';
import type { Project } from '../../project/project';
import type { Loaded, ProjectStore, Version } from '../../storage/project-store';
import { Saver, type Conflict, type SaveStatus } from '../../storage/saver';
import { counted, listOf } from '../../text/grammar';
import { saveStoreOf, snapshotStoreOf } from '../library';
import { notify } from '../ui/notices.svelte';
import { downloadZip } from '../workspace/downloads';
import type { Workspace } from '../workspace/workspace.svelte';
import { Snapshots } from './snapshots.svelte';

const UNSAVED = 'Edits that could not be saved';

const isTrouble = ({ state }: SaveStatus): boolean => state === 'failed' || state === 'conflict';

/** A few paths by name, or else how many. */
export const namePaths = (paths: readonly string[]): string =>
  paths.length > 3 ? counted(paths.length, 'file') : listOf(paths, 'and');

/** Sees that nothing of an open project is lost: saves it, follows others, and takes snapshots. */
export class Autosave {
  readonly #workspace: Workspace;
  readonly #project: Project;
  readonly #saver: Saver;
  #status = $state.raw<SaveStatus>({ state: 'saved' });
  #isAdopting = false;
  #hasWarned = false;

  readonly snapshots: Snapshots;
  /** The folder on disk, unless the project is kept in the browser. */
  readonly folder: string | undefined;

  constructor(workspace: Workspace, project: Project, store: ProjectStore, loaded: Loaded) {
    this.#workspace = workspace;
    this.#project = project;
    this.folder = loaded.folder;
    const files = () => workspace.files;
    this.snapshots = new Snapshots(snapshotStoreOf(workspace.id), files, (why) => this.#warn(why));
    this.#saver = new Saver(store, loaded, {
      files,
      settle: () => workspace.flush(),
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
      saveStoreOf(this.#workspace.id)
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
    this.#workspace.flush();
    this.snapshots.catchUp(isTrouble(this.#status) ? UNSAVED : 'As it was left');
  }

  retry(): Promise<void> {
    return this.#saver.refresh();
  }

  /** The workspace's files have just changed, from `before`. */
  changed(before: Files): void {
    void this.#saver.save();
    if (this.#isAdopting) return;
    const { files } = this.#workspace;
    const paths = changedPaths(before, files);
    if (paths.length > 1 || paths.some((path) => !files.has(path))) {
      void this.snapshots.take(`Before a change to ${namePaths(paths)}`, { files: before });
    }
    this.snapshots.edited();
  }

  /** Makes these paths as they are in `files`, as one step of the history. */
  restore(label: string, files: Files, paths: readonly string[]): void {
    this.#workspace.flush();
    void this.snapshots.take('Before restoring');
    this.#workspace.edit(
      label,
      paths.map((path) => [path, files.get(path) ?? null]),
    );
  }

  /** The side that is given up stays in a snapshot. Taking theirs can also be undone. */
  resolve({ path, theirs }: Conflict, side: 'mine' | 'theirs'): void {
    const workspace = this.#workspace;
    workspace.flush();
    if (side === 'mine') {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- handed over at once
      const files = new Map(workspace.files);
      if (theirs) files.set(path, theirs);
      else files.delete(path);
      void this.snapshots.take(`With ${path} as it was ${this.elsewhere}`, { files });
    } else if (!isSameFile(theirs, workspace.files.get(path))) {
      void this.snapshots.take(`With my version of ${path}`);
      workspace.edit(`Take ${path} as it is ${this.elsewhere}`, [[path, theirs ?? null]]);
    }
    void this.#saver.resolve(path);
  }

  #adopt(versions: readonly Version[]): void {
    this.snapshots.beforeOutsideChange();
    this.#isAdopting = true;
    const lost = this.#project.adopt(versions);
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
    const zip = { label: 'Download as a zip', run: () => downloadZip(this.#workspace) };
    notify(`Snapshots cannot be kept. ${reason}`, 'error', zip);
  }
}
