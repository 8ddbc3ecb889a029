// An import of Tiled's or LDtk's maps that is under way, in a worker so that it can be given up.
import { proxy, wrap } from 'comlink';
import type { Files } from '../../content/files';
import type { Walls } from '../../model/definitions/imported';
import type { Choices } from '../../project/import/map-import';
import type { MapsJob, Outcome, Survey } from './maps-job';
import type { Picked } from './picked';

export class MapsImport {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it only names the worker's file
  readonly #worker = new Worker(new URL('./maps-worker.ts', import.meta.url), { type: 'module' });
  readonly #job = wrap<MapsJob>(this.#worker);
  /** Counts the pieces of work, so that only the latest is shown. */
  #asked = 0;

  /** The LDtk projects among the files, and `undefined` for Tiled's maps. */
  entries = $state.raw<(string | undefined)[]>([]);
  entry = $state<string>();
  survey = $state.raw<Survey>();
  choices = $state.raw<Choices>();
  outcome = $state.raw<Outcome>();
  /** What it is busy with, and how far it is if that is known. */
  progress = $state.raw<{ label: string; share?: number }>();
  trouble = $state<string>();

  constructor(readonly project?: Files) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.progress = undefined;
      this.trouble = `The import stopped. ${event.message ?? ''}`;
    };
  }

  /** More files may join those that it has, such as a tileset that was missing. */
  add(picked: readonly Picked[] | Promise<readonly Picked[]>): Promise<void> {
    return this.#work('Reading the files…', async (isLatest) => {
      this.entries = await this.#job.take(await picked);
      if (!this.survey || !this.entries.includes(this.entry)) this.entry = this.entries[0];
      await this.#look(isLatest);
    });
  }

  choose(entry: string | undefined): Promise<void> {
    this.entry = entry;
    return this.#work('Reading the maps…', (isLatest) => this.#look(isLatest));
  }

  setWalls(walls: Walls): void {
    this.choices = { ...this.choices!, walls };
  }

  setClass(key: string, is: string): Promise<void> {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    const choices = { ...this.choices!, classes: new Map(this.choices!.classes).set(key, is) };
    this.choices = choices;
    return this.#work('Checking the maps…', async (isLatest) => {
      const outcome = await this.#job.outcome(choices);
      if (isLatest()) this.outcome = outcome;
    });
  }

  /** Hands the edits to `take`. If that fails, the import stays open and says why. */
  finish(take: (edits: ReturnType<MapsJob['edits']>, outcome: Outcome) => unknown): Promise<void> {
    return this.#work('Importing…', async (isLatest) => {
      const edits = await this.#job.edits(this.choices!);
      if (isLatest()) await take(edits, this.outcome!);
    });
  }

  cancel(): void {
    this.#asked++;
    this.#worker.terminate();
  }

  async #look(isLatest: () => boolean): Promise<void> {
    this.survey = undefined;
    const onProgress = (done: number, total: number): void => {
      const label =
        done + 1 < total ? `Reading map ${done + 1} of ${total}…` : 'Checking the maps…';
      if (isLatest() && !this.survey)
        this.progress = { label, share: done + 1 < total ? done / total : undefined };
    };
    const survey = await this.#job.survey(this.entry, this.project, proxy(onProgress));
    const outcome = await this.#job.outcome(survey.suggested);
    if (isLatest()) Object.assign(this, { survey, choices: survey.suggested, outcome });
  }

  async #work(label: string, work: (isLatest: () => boolean) => Promise<void>): Promise<void> {
    const number = ++this.#asked;
    const isLatest = (): boolean => number === this.#asked;
    this.trouble = undefined;
    this.progress = { label };
    try {
      await work(isLatest);
    } catch (error) {
      if (isLatest()) this.trouble = (error as Error).message;
    }
    if (isLatest()) this.progress = undefined;
  }
}
