import { createContext, untrack } from 'svelte';
import { Checker, type Checked } from '../../content/checker';
import { textOf, type Files } from '../../content/files';
import { positionsIn, type Problem } from '../../content/problem';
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
import { PlayTest } from '../play/play-test.svelte';
import { notify } from '../ui/notices.svelte';
import {
  decodePlace,
  encodePlace,
  GAME,
  placeOfOwner,
  urlOf,
  type Focus,
  type Place,
} from './place';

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

/** What has been typed into a box, and is not in the files yet. */
export interface PendingEdit {
  /** Writes it to the thing that it was typed for. */
  finish(): void;
  /** Takes it back. Returns whether the last step of the history belongs with it. */
  drop(): boolean;
}

/** One open project: its files and history, their problems, and what is being looked at. */
export class Workspace {
  readonly #project: Project;
  readonly #checker = new Checker();
  readonly #navigate: (url: string, replace: boolean) => void;
  #version = $state(0);
  #files: Files;
  #place = $state.raw<Place>(GAME);
  #focus = $state.raw<Focus>();
  #settling = $state<ReturnType<typeof setTimeout>>();
  #typing = { run: 0, at: 0 };
  #group: Step | undefined;
  #skippedLinks: string[] | undefined = undefined;

  readonly autosave: Autosave;
  readonly play: PlayTest;
  readonly firstSteps: Progress;

  /** Set while a stroke is under way, to keep the writing of maps off its path. */
  isBusy = false;

  /** It is finished before anything else is shown, and it is the first thing that undo takes back. */
  pending = $state.raw<PendingEdit>();

  constructor(
    readonly id: string,
    store: ProjectStore,
    loaded: Loaded,
    navigate: (url: string, replace: boolean) => void,
  ) {
    this.#navigate = navigate;
    this.#skippedLinks = loaded.skippedLinks;
    this.#files = $state.raw(loaded.files);
    this.#project = new Project(loaded.files);
    this.#project.watch((changes, isFromOutside) => {
      this.#changed(changes);
      // Once the saver is done with taking them in.
      if (isFromOutside) queueMicrotask(() => this.#followPictures(changes));
    });
    this.autosave = new Autosave(this, this.#project, store, loaded);
    this.play = new PlayTest(
      id,
      () => this.settle(),
      () => this.checked.bundle,
    );
    this.firstSteps = progressOf(id);
  }

  /** As last checked and saved: an edited map gets here a moment after its edit. */
  get files(): Files {
    return this.#files;
  }

  readonly checked: Checked = $derived(
    this.#checker.check(this.files, { icons: icons.names, skippedLinks: this.#skippedLinks }),
  );

  get title(): string {
    return this.checked.content.title || 'Untitled';
  }

  get saveStatus(): SaveStatus {
    const { status } = this.autosave;
    return this.#settling !== undefined && status.state === 'saved' ? { state: 'saving' } : status;
  }

  get place(): Place {
    return this.#place;
  }

  /** A new object each time that something asks to be shown. */
  get focus(): Focus | undefined {
    return this.#focus;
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
  edit(label: string, edits: Edits, { typing, origin = this.place }: EditOptions = {}): void {
    const burst = typing
      ? `${typing} ${this.#typingRun()}`
      : `edit ${untrack(() => this.#version)}`;
    const step = this.#group ?? { label, origin: encodePlace(origin), burst };
    this.#followPictures(this.#project.edit(step, edits), step);
  }

  /** Makes one step of all the edits that `work` makes. */
  asOneStep(label: string, origin: Place, work: () => void): void {
    this.#group = { label, origin: encodePlace(origin), burst: `group ${this.#version}` };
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

  undo(): void {
    if (this.#takePending()?.drop() === false) return;
    this.travelTo(this.history.position - 1);
  }

  redo(): void {
    this.travelTo(this.history.position + 1);
  }

  /** Undoes or redoes until `position` steps are in effect, and shows the last that changed. */
  travelTo(position: number): void {
    this.#takePending()?.drop();
    const steps = position - this.#project.history.position;
    const moved = Array.from({ length: Math.abs(steps) }, () =>
      steps < 0 ? this.#project.undo() : this.#project.redo(),
    ).filter((step) => step !== undefined);
    const last = moved.at(-1);
    if (!last) return;
    const more = moved.length > 1 ? `, and ${moved.length - 1} more` : '';
    notify(`${steps < 0 ? 'Undid' : 'Redid'}: ${last.label}${more}`);
    this.#showChange(last);
  }

  finishPending(): void {
    const pending = this.#takePending();
    // It ends the run of typing that it began in, however long it has waited.
    if (pending) this.#typing.at = performance.now();
    pending?.finish();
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

  open(place: Place, focus?: Focus, { replace = false } = {}): void {
    this.#focus = focus;
    if (encodePlace(place) === encodePlace(this.#place)) return;
    this.finishPending();
    this.#place = place;
    this.#navigate(urlOf(this.id, place), replace);
  }

  /** Follows the URL, as after Back or a reload. */
  arriveAt(place: Place): void {
    if (encodePlace(place) === encodePlace(this.#place)) return;
    this.finishPending();
    this.#place = place;
    this.#focus = undefined;
  }

  showProblem({ owner, file, line, column, path, cell }: Problem): void {
    const place = placeOfOwner(owner ?? file, file);
    // Of two definitions with one id, only the first has a form.
    const isElsewhere = this.fileOf(place) !== file;
    this.open(isElsewhere ? { type: 'file', path: file } : place, {
      position: { line, column },
      path,
      cell,
    });
  }

  /** The file that holds a place, if the place exists. */
  fileOf(place: Place): string | undefined {
    const { catalog } = this.checked;
    if (place.type === 'definition') return catalog.ofKind(place.kind).get(place.id)?.file;
    if (place.type === 'file') return this.stored(place.path) && place.path;
    return catalog.game.file;
  }

  /** Renumbers tiles for a picture of another size: within the step that brought it, if there is one. */
  #followPictures(changes: readonly Change[], step?: Step): void {
    const pictures = listOf([...earlierSizes(changes).keys()], 'and');
    if (!pictures) return;
    const { catalog } = this.settle();
    try {
      const texts = followPictures({ files: this.files, catalog }, changes, !step);
      if (texts.size === 0) return;
      const own = { label: `Renumber the tiles of ${pictures}`, origin: encodePlace(this.place) };
      this.#project.edit(step ?? own, texts);
      notify(
        `The size of ${pictures} has changed. Its tiles were renumbered, so maps look as before.`,
      );
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      notify(`The tiles of ${pictures} could not be renumbered. ${error.message}`, 'error');
    }
  }

  #takePending(): PendingEdit | undefined {
    const { pending } = this;
    this.pending = undefined;
    return pending;
  }

  #showChange({ origin = '', changes: [change] }: Transaction): void {
    const candidates: Place[] = [decodePlace(origin), { type: 'file', path: change!.path }, GAME];
    const place = candidates.find((candidate) => this.fileOf(candidate) !== undefined)!;
    const isText = change!.type === 'splice' && this.fileOf(place) === change!.path;
    const position = isText ? positionsIn(this.text(change!.path) ?? '')(change!.from) : undefined;
    this.open(place, { position, isQuiet: true });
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
    clearTimeout(this.#settling);
    this.#settling = setTimeout(
      () => (this.isBusy ? this.#publishLater(isSlow) : this.#publish()),
      isSlow && !this.play.isOpen ? SETTLE_MS : 0,
    );
  }

  #publish(): void {
    clearTimeout(this.#settling);
    this.#settling = undefined;
    const before = this.#files;
    this.#files = this.#project.files();
    this.autosave.changed(before);
  }
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
