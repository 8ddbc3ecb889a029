import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Files } from '../../content/files';
import { withoutRefused } from '../../content/pictures';
import { withConventions } from '../../content/maps/conventions';
import { wallMarksOn, withLikelyMarks } from '../../content/maps/wall-marks';
import type { Walls } from '../../model/definitions/imported';
import { baseName, documentIn } from '../../project/documents';
import { withWalls } from '../../project/import/game-file';
import { editsOf, planImport } from '../../project/import/plan';
import { isLdtk } from '../../project/import/source';
import type { Edits } from '../../project/project';
import { counted } from '../../text/grammar';
import { isWorld } from '../../tiled';
import { resolveIn } from '../map/map-file';
import type { Opener } from '../panes/panes.svelte';
import { importCsv } from '../table/actions';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { MapsImport } from './maps-import.svelte';
import { namesIn, type Picked } from './picked';
import { readPicked } from './read-files';

/** The files that wait to be imported. More may join them until the import is made or given up. */
export class Importer {
  readonly #project: ProjectState;
  #waiting = $state.raw<Files>();
  #trouble = $state<string>();

  /** An import of a whole LDtk project or world, which also makes levels. */
  maps = $state.raw<MapsImport>();
  /** As the project would have them after the import. */
  #walls = $state.raw<Walls>();

  /** The waiting files that may replace one of the project. */
  readonly replacing = new SvelteSet<string>();

  /** Absent unless an import is under way. */
  readonly plan = $derived.by(
    () => this.#waiting && planImport(this.#project.files, this.#waiting, this.replacing),
  );

  /** The maps of the plan, with what could mark their walls. */
  readonly incoming = $derived.by(() => {
    const planned = this.plan?.files ?? [];
    const { conventions } = this.#project.checked.catalog;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- never changed
    const files = new Map([
      ...this.#project.files,
      ...planned.map(({ path, file }) => [path, file] as const),
    ]);
    const maps = planned.flatMap(({ path, file, from, action }) => {
      const document = documentIn(path, file);
      const isNew = from !== undefined && action !== 'same' && document?.kind === 'map';
      return isNew && document.map.orientation === 'orthogonal'
        ? withConventions(resolveIn(files, path, document.map), conventions)
        : [];
    });
    return { files, conventions, maps: maps.map(({ path }) => path), marks: wallMarksOn(maps) };
  });

  get walls(): Walls {
    return this.#walls ?? withLikelyMarks(this.incoming.conventions.walls, this.incoming.marks);
  }

  set walls(walls: Walls) {
    this.#walls = walls;
  }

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
      const [first, ...others] = await picked;
      if (first && others.length === 0 && /\.[ct]sv$/i.test(first[0])) {
        this.close();
        return await importCsv(undefined, first[1]);
      }
      const isWhole = (path: string): boolean => isLdtk(path) || isWorld(path);
      if (this.maps || (await namesIn(await picked)).some(isWhole)) {
        this.#project.settle();
        return await (this.maps ??= new MapsImport(this.#project.files)).add(picked);
      }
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
    const { walls, incoming } = this;
    this.#project.asOneStep(`Import ${what}`, origin, () => {
      const game = this.#project.checked.catalog.game.file;
      this.#project.edit('', edits);
      if (walls !== incoming.conventions.walls)
        this.#project.editYaml('', game, (text) =>
          withWalls(text, incoming.conventions.walls, walls),
        );
    });
    this.panes.open(origin);
    notify(`Imported ${what}.`);
  }

  commitMaps(edits: Edits, first: string): void {
    const { name } = this.maps!.survey!;
    if (this.#project.files !== this.maps!.project)
      throw new Error('The project has changed meanwhile. Cancel, and import again.');
    const origin = { type: 'file', path: first } as const;
    this.#project.edit(`Import ${name}`, edits, { origin });
    this.close();
    this.panes.open(origin);
    notify(`Imported ${name}.`);
  }

  close(): void {
    this.#waiting = this.#trouble = this.#walls = this.maps = undefined;
    this.replacing.clear();
  }
}

export const [useImporter, provideImporter] = createContext<Importer>();
