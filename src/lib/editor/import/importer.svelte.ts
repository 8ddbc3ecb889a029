import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Files } from '../../content/files';
import { withoutRefused } from '../../content/pictures';
import { baseName } from '../../project/documents';
import { editsOf, planImport } from '../../project/import/plan';
import { counted } from '../../text/grammar';
import type { Opener } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { readPicked, type Picked } from './read-files';

/** The files that wait to be imported. More may join them until the import is made or given up. */
export class Importer {
  readonly #project: ProjectState;
  #waiting = $state.raw<Files>();
  #trouble = $state<string>();

  /** The waiting files that may replace one of the project. */
  readonly replacing = new SvelteSet<string>();

  /** Absent unless an import is under way. */
  readonly plan = $derived.by(
    () => this.#waiting && planImport(this.#project.files, this.#waiting, this.replacing),
  );

  constructor(
    project: ProjectState,
    private readonly panes: Opener,
  ) {
    this.#project = project;
  }

  /** Why the files that came last could not be read. */
  get trouble(): string | undefined {
    return this.#trouble;
  }

  async add(picked: Picked[] | Promise<Picked[]> = []): Promise<void> {
    let added: Files | undefined;
    try {
      const { kept, refusals } = withoutRefused(await readPicked(await picked));
      added = kept;
      this.#trouble = refusals.join(' ') || undefined;
    } catch (error) {
      this.#trouble = (error as Error).message;
    }
    this.#project.settle();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    this.#waiting = new Map([...(this.#waiting ?? []), ...(added ?? [])]);
  }

  /** Adds what was chosen for a missing file. One file alone may go by another name. */
  locate(missing: string, picked: Picked[]): Promise<void> {
    const isStandIn = picked.length === 1 && !/\.zip$/i.test(picked[0]![0]);
    return this.add(isStandIn ? [[baseName(missing), picked[0]![1]]] : picked);
  }

  commit(): void {
    const plan = this.plan!;
    const edits = editsOf(plan);
    const [first] = plan.files;
    const more = plan.files.filter(({ action }) => action !== 'same').slice(1);
    const what = `${baseName(edits[0]![0])}${more.length > 0 ? ` and ${counted(more.length, 'other file')}` : ''}`;
    // A picture that was looked for shows where it was missed.
    const isSupply = first!.kind !== 'map' && 'path' in this.panes.place;
    const origin = isSupply ? this.panes.place : ({ type: 'file', path: first!.path } as const);
    this.#project.edit(`Import ${what}`, edits, { origin });
    this.panes.open(origin);
    notify(`Imported ${what}.`);
  }

  close(): void {
    this.#waiting = this.#trouble = undefined;
    this.replacing.clear();
  }
}

export const [useImporter, provideImporter] = createContext<Importer>();
