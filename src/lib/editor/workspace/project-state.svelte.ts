import { createContext, untrack } from 'svelte';
import { Checker, type Checked } from '../../content/checker';
import { isDataOnly } from '../../content/data-only';
import { RENAMES_FILE, textOf, type Files } from '../../content/files';
import { positionsIn } from '../../content/problem';
import { recordedRenames } from '../../content/renames';
import { FORMAT } from '../../engine';
import { dataAt } from '../../model/data';
import type { Kind } from '../../model/fields';
import type { Format } from '../../model/format';
import type { Renamer } from '../../model/renames';
import { renamerSince } from '../../names/renamers';
import { Project, type Edits, type Step } from '../../project/project';
import { earlierSizes, followPictures } from '../../project/sheets/resize';
import { isHeld, type Change, type StoredFile, type Transaction } from '../../project/transaction';
import { EditError } from '../../project/yaml/target';
import type { Loaded, ProjectStore } from '../../storage/project-store';
import type { SaveStatus } from '../../storage/saver';
import { listOf } from '../../text/grammar';
import { progressOf, type Progress } from '../first-steps/progress';
import { icons } from '../icons.svelte';
import { Autosave } from '../saving/autosave.svelte';
import { notify } from '../ui/notices.svelte';
import type { Place } from './place';

/** A pause this long ends a run of typing, and with it an undo step. */
const TYPING_PAUSE_MS = 1500;

/** A large map is written out, checked and saved once it has been left alone for this long, unless a game waits for it. */
const SETTLE_MS = 300;

export interface EditOptions {
  /** Names what is being typed into. Edits to the same thing without a pause are one step. */
  typing?: string;
  /** Where undo should lead; the default is the place that is open. */
  origin?: Place;
}

/** What the project needs to know of the screen. */
export interface Surroundings {
  /** The place in which the designer is working. */
  place(): Place;
  /** Whether a running game waits for each edit. */
  isPlaying(): boolean;
}

export const originOf = ({ origin }: Transaction): Place | undefined =>
  origin === undefined ? undefined : (JSON.parse(origin) as Place);

/** One open project: its files, their history and their problems. What is shown of it is a pane's. */
export class ProjectState {
  readonly #project: Project;
  readonly #checker: Checker;
  readonly #surroundings: Surroundings;
  readonly #renameWatchers: ((rename: Renamer) => void)[] = [];
  #version = $state(0);
  #files: Files;

  #settling = $state<ReturnType<typeof setTimeout>>();
  #typing = { run: 0, at: 0 };
  #group: Step | undefined;
  #skippedLinks: string[] | undefined = undefined;

  readonly autosave: Autosave;

  readonly firstSteps: Progress;

  /** Set while a stroke is under way, to keep the writing of maps off its path. */
  isBusy = false;

  constructor(
    readonly id: string,
    store: ProjectStore,
    loaded: Loaded,
    surroundings: Surroundings,
    base: Format = FORMAT,
  ) {
    this.#surroundings = surroundings;
    this.#checker = new Checker(base);
    this.#skippedLinks = loaded.skippedLinks;
    this.#files = $state.raw(loaded.files);
    this.#project = new Project(loaded.files);
    this.#project.watch((changes, isFromOutside) => {
      this.#changed(changes);
      // Once the saver is done with taking them in.
      if (isFromOutside) queueMicrotask(() => this.#followPictures(changes));
    });
    this.autosave = new Autosave(this, this.#project, store, loaded);

    this.firstSteps = progressOf(id);
  }

  /** As last checked and saved: an edited map gets here a moment after its edit. */
  get files(): Files {
    return this.#files;
  }

  readonly checked: Checked = $derived.by(() =>
    this.#checker.check(this.files, { icons: icons.names, skippedLinks: this.#skippedLinks }),
  );

  /** What its files may say. */
  readonly format: Format = $derived(this.checked.catalog.format);

  /** Whether it has no levels, so that nothing should speak of playing or winning. */
  readonly isDataOnly: boolean = $derived.by(() => {
    const { content, catalog } = this.checked;
    // Levels that only cannot be read are still meant to be played.
    return (
      isDataOnly(content) &&
      dataAt(catalog.game.written ?? { levels: [0] }, ['levels', 0]) === undefined
    );
  });

  get title(): string {
    return this.checked.content.title || 'Untitled';
  }

  get saveStatus(): SaveStatus {
    const { status } = this.autosave;
    return this.#settling !== undefined && status.state === 'saved' ? { state: 'saving' } : status;
  }

  get history(): { steps: readonly Transaction[]; position: number } {
    void this.#version;
    const { steps, position } = this.#project.history;
    return { steps: [...steps], position };
  }

  /** A file as it is this instant, held parsed if it was last edited that way. */
  stored(path: string): StoredFile | undefined {
    void this.#version;
    return this.#project.get(path);
  }

  text(path: string): string | undefined {
    return textOf(this.files.get(path));
  }

  /** Makes one step of the history. */
  edit(
    label: string,
    edits: Edits,
    { typing, origin = this.#surroundings.place() }: EditOptions = {},
  ): void {
    const burst = typing
      ? `${typing} ${this.#typingRun()}`
      : `edit ${untrack(() => this.#version)}`;
    const step = this.#group ?? { label, origin: JSON.stringify(origin), burst };
    this.#followPictures(this.#project.edit(step, edits), step);
  }

  /** Makes one step of all the edits that `work` makes. */
  asOneStep(label: string, origin: Place, work: () => void): void {
    this.#group = { label, origin: JSON.stringify(origin), burst: `group ${this.#version}` };
    try {
      work();
    } finally {
      this.#group = undefined;
    }
  }

  /** Edits a YAML file. If that cannot be done safely, says why and returns false. */
  editYaml(
    label: string,
    path: string,
    change: (text: string) => string,
    options?: EditOptions,
  ): boolean {
    try {
      this.edit(label, [[path, change(this.text(path) ?? '')]], options);
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      const { line } = positionsIn(this.text(path) ?? '')(error.offset);
      notify(`${path}, line ${line}: ${error.message}`, 'error');
      return false;
    }
  }

  /** Undoes or redoes until `position` steps are in effect, and gives the last that changed. */
  travelTo(position: number): Transaction | undefined {
    const steps = position - this.#project.history.position;
    const moved = Array.from({ length: Math.abs(steps) }, () =>
      steps < 0 ? this.#project.undo() : this.#project.redo(),
    ).filter((step) => step !== undefined);
    const last = moved.at(-1);
    if (!last) return undefined;
    const more = moved.length > 1 ? `, and ${moved.length - 1} more` : '';
    notify(`${steps < 0 ? 'Undid' : 'Redid'}: ${last.label}${more}`);
    return last;
  }

  /** Has the next edit count as part of the last run of typing, however long ago that was. */
  resumeTyping(): void {
    this.#typing.at = performance.now();
  }

  /** Tells of each rename that is made, undone or taken in from outside. */
  watchRenames(watcher: (rename: Renamer) => void): void {
    this.#renameWatchers.push(watcher);
  }

  /** Brings `files` up to date at once, and starts saving. */
  flush(): void {
    if (this.#settling !== undefined) this.#publish();
  }

  /** As `flush`, and checks them. */
  settle(): Checked {
    this.flush();
    return this.checked;
  }

  /** The file that a definition is written in, if there is such a one. */
  fileOf({ kind, id }: { kind: Kind; id: string }): string | undefined {
    return this.checked.catalog.ofKind(kind).get(id)?.file;
  }

  /** Renumbers tiles for a picture of another size: within the step that brought it, if there is one. */
  #followPictures(changes: readonly Change[], step?: Step): void {
    const pictures = listOf([...earlierSizes(changes).keys()], 'and');
    if (!pictures) return;
    const { catalog } = this.settle();
    try {
      const texts = followPictures({ files: this.files, catalog }, changes, !step);
      if (texts.size === 0) return;
      const own = {
        label: `Renumber the tiles of ${pictures}`,
        origin: JSON.stringify(this.#surroundings.place()),
      };
      this.#project.edit(step ?? own, texts);
      notify(
        `The size of ${pictures} has changed. Its tiles were renumbered, so maps look as before.`,
      );
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      notify(`The tiles of ${pictures} could not be renumbered. ${error.message}`, 'error');
    }
  }

  #typingRun(): number {
    const { run, at } = this.#typing;
    const now = performance.now();
    this.#typing = { run: now - at > TYPING_PAUSE_MS ? run + 1 : run, at: now };
    return this.#typing.run;
  }

  #changed(changes: readonly Change[]): void {
    this.#version++;
    const isHeldEdit = (change: Change): boolean =>
      change.type === 'replace' &&
      !!change.before &&
      !!change.after &&
      [change.before, change.after].some(isHeld);
    const isLarge = (file?: StoredFile): boolean => isHeld(file) && !file.isSmall;
    const isSlow = changes.some(
      (change) => change.type === 'replace' && [change.before, change.after].some(isLarge),
    );
    if (changes.every(isHeldEdit)) this.#publishLater(isSlow);
    else this.#publish();
  }

  #publishLater(isSlow: boolean): void {
    const isPlaying = this.#surroundings.isPlaying();
    clearTimeout(this.#settling);
    this.#settling = setTimeout(
      () => (this.isBusy ? this.#publishLater(isSlow) : this.#publish()),
      isSlow && !isPlaying ? SETTLE_MS : 0,
    );
    // The game then shows the edit in the same frame as the map does.
    if (isPlaying) queueMicrotask(() => this.isBusy || this.flush());
  }

  #publish(): void {
    clearTimeout(this.#settling);
    this.#settling = undefined;
    const before = this.#files;
    this.#files = this.#project.files();
    this.autosave.changed(before);
    if (before.get(RENAMES_FILE) === this.#files.get(RENAMES_FILE)) return;
    const rename = renamerSince(recordedRenames(before, this.format), this.checked.bundle);
    for (const watcher of this.#renameWatchers) watcher(rename);
  }
}

export const [useProject, provideProject] = createContext<ProjectState>();
