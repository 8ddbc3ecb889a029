import { createContext } from 'svelte';
import type { Measure, Measures } from '../../analysis/floors/measures';
import {
  floorSource,
  seedsFrom,
  type FloorSource,
  type MeasuredFloor,
} from '../../analysis/floors/sampling';
import type { Bin } from '../../analysis/statistics';
import type { YamlUnit } from '../../content/unit';
import { FORMAT, resolveContent, type Content } from '../../engine';
import type { GeneratorDefinition } from '../../generate/spec';
import {
  dataAt,
  withDataAt,
  withoutDataAt,
  type Data,
  type DataMap,
  type KeyPath,
} from '../../model/data';
import { ENDLESS } from '../../model/definitions/game';
import { firstNamesIn, type Renamer } from '../../model/renames';
import { defaultDifficulty, difficultiesOf } from '../../model/resolve';
import { renamedValue } from '../../names/values';
import { setValue } from '../../project/yaml/edit';
import { YamlForm } from '../form/yaml-form';
import { FollowingPreference } from '../names/following-preference.svelte';
import type { Pane } from '../panes/pane.svelte';
import type { PlayTest } from '../play/play-test.svelte';
import { Preference } from '../ui/preference.svelte';
import { Job } from '../workers/job.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { contradictionIn, differences, knobsOf, shownAt, type Knob } from './knobs';
import type { LabPlace } from './place';
import { batchesOf, floorsIn, PATIENT } from './samples';

const SURVEYED = 1000;

/** How many of a level's floors are shown side by side, and how many where it has no end or no level. */
const MOST_DEPTHS = 50;
const ENDLESS_DEPTHS = 20;
const USUAL_DEPTHS = 10;

type Setting = [path: KeyPath, value: Data | undefined];

/** Keeps the same object for as long as what `make` gives reads the same, so that no work is redone. */
function steady<T>(make: () => T): () => T {
  let last: { text: string | undefined; value: T } | undefined;
  return () => {
    const value = make();
    const text = JSON.stringify(value);
    if (!last || last.text !== text) last = { text, value };
    return last.value;
  };
}

const renamedGenerator = <T>(kept: T | null, rename: Renamer) =>
  renamedValue(FORMAT, FORMAT.kinds.generators, kept as Data, rename) as T | null;

/** One generator under study. B is the generator as it is now, and A as it was when it was kept. */
export class Lab {
  /** What a slider holds while it is dragged. Letting go writes it. */
  draft = $state.raw<[path: KeyPath, value: number | string]>();
  /** The bar whose floors the wall shows. */
  bar = $state.raw<Bin & { measure: Measure }>();
  firstSeed = $state(1);
  #prefersA = $state(false);
  readonly #difficulty: Preference<string>;
  readonly #kept: FollowingPreference<GeneratorDefinition | null>;
  /** A as its file had it, without what it inherited or left to defaults. */
  readonly #keptAsWritten: FollowingPreference<DataMap | null>;
  readonly #pins: Preference<number[]>;

  readonly id: string;
  /** What its kept settings are filed under, whatever the generator is called later. */
  readonly key: string;
  readonly statistics: Job<'measureFloors'>;
  readonly #statisticsOfA: Job<'measureFloors'>;

  constructor(
    private readonly project: ProjectState,
    private readonly pane: Pane,
    private readonly game: Pick<PlayTest, 'tryFloor'>,
    private readonly read: () => LabPlace,
  ) {
    const { id } = read();
    this.id = id;
    const bundle = () => project.checked.bundle;
    this.key = `${project.id}:${firstNamesIn(bundle())('generators', id)}`;
    this.#kept = new FollowingPreference(
      `lab-kept:${this.key}`,
      null,
      bundle,
      renamedGenerator<GeneratorDefinition>,
    );
    this.#keptAsWritten = new FollowingPreference(
      `lab-written:${this.key}`,
      null,
      bundle,
      renamedGenerator<DataMap>,
    );
    this.#pins = new Preference(`lab-pins:${this.key}`, []);
    this.#difficulty = new Preference(`lab-difficulty:${project.id}`, '');
    const batches = (source: FloorSource | undefined) =>
      source ? batchesOf(source, this.floor, seedsFrom(1, SURVEYED)) : [];
    this.statistics = new Job('measureFloors', () => batches(this.source), PATIENT);
    this.#statisticsOfA = new Job('measureFloors', () => batches(this.sourceOfA), PATIENT);
  }

  get place(): LabPlace {
    return this.read();
  }

  readonly floor: number = $derived(this.place.floor);

  get #unit(): YamlUnit {
    return this.project.checked.catalog.ofKind('generators').get(this.id)!;
  }

  get #saved(): GeneratorDefinition {
    return this.project.checked.content.generators[this.id]!;
  }

  /** With no difficulty applied, as it is written. */
  readonly generator: GeneratorDefinition = $derived.by(() =>
    this.draft
      ? (withDataAt(this.#saved as Data, ...this.draft) as GeneratorDefinition)
      : this.#saved,
  );

  readonly knobs: Knob[] = $derived(knobsOf(this.generator, this.floor));

  get difficulty(): string {
    const { bundle } = this.project.checked;
    return difficultiesOf(bundle).includes(this.#difficulty.value)
      ? this.#difficulty.value
      : defaultDifficulty(bundle);
  }

  set difficulty(name: string) {
    this.#difficulty.value = name;
  }

  readonly content: Content = $derived.by(() =>
    resolveContent(this.project.checked.bundle, { difficulty: this.difficulty }),
  );

  readonly #makeSource = steady(() => this.sourceWith(this.generator));
  readonly #makeSourceOfA = steady(() => (this.kept ? this.sourceWith(this.kept) : undefined));
  readonly source: FloorSource = $derived(this.#makeSource());
  readonly sourceOfA: FloorSource | undefined = $derived(this.#makeSourceOfA());

  /** The generator's floors if it were written so, on the chosen difficulty. */
  sourceWith(variant: GeneratorDefinition): FloorSource {
    const { bundle } = this.project.checked;
    const written: DataMap = { ...bundle.definitions.generators![this.id] };
    for (const [key] of differences(this.#saved as Data, variant as Data)) {
      const value = dataAt(variant as Data, [key!]);
      if (value === undefined) delete written[key!];
      else written[key!] = value;
    }
    const definitions = { generators: { ...bundle.definitions.generators, [this.id]: written } };
    const { generators } = resolveContent(
      { ...bundle, definitions },
      { difficulty: this.difficulty },
    );
    return floorSource(bundle, this.content, this.id, generators[this.id]);
  }

  get kept(): GeneratorDefinition | null {
    const kept = this.#kept.value;
    // The name is no setting, and by default it follows the id.
    return kept && { ...kept, name: this.#saved.name };
  }

  get showsA(): boolean {
    return this.#prefersA && this.kept !== null;
  }

  set showsA(isShown: boolean) {
    this.#prefersA = isShown;
  }

  get shownSource(): FloorSource {
    return this.showsA ? this.sourceOfA! : this.source;
  }

  readonly measured: MeasuredFloor[] = $derived.by(() =>
    floorsIn<Measures>(this.statistics.answers),
  );
  readonly measuredOfA: MeasuredFloor[] = $derived.by(() =>
    this.kept ? floorsIn<Measures>(this.#statisticsOfA.answers) : [],
  );

  readonly depthCount: number = $derived.by(() => {
    const lengths = this.content.levels.flatMap(({ generator, floors }) =>
      generator !== this.id ? [] : floors === ENDLESS ? ENDLESS_DEPTHS : floors,
    );
    return Math.min(
      MOST_DEPTHS,
      Math.max(this.floor, ...(lengths.length > 0 ? lengths : [USUAL_DEPTHS])),
    );
  });

  get pins(): number[] {
    return this.#pins.value;
  }

  togglePin(seed: number): void {
    const { pins } = this;
    this.#pins.value = pins.includes(seed) ? pins.filter((one) => one !== seed) : [...pins, seed];
  }

  go(changes: Partial<LabPlace>, { replace = false } = {}): void {
    this.pane.go({ ...this.place, ...changes }, undefined, { replace });
  }

  keep(isKept: boolean): void {
    this.#kept.value = isKept ? this.#saved : null;
    this.#keptAsWritten.value = isKept ? (this.#unit.written ?? {}) : null;
    this.#prefersA = false;
  }

  /** Writes A back over B. */
  restore(): void {
    const { project, id, kept } = this;
    const written = this.#keptAsWritten.value;
    project.asOneStep(`Go back to A of ${id}`, this.place, () => {
      if (written) {
        const { name } = this.#unit.written ?? {};
        const whole = name === undefined ? withoutDataAt(written, ['name']) : { ...written, name };
        project.editYaml('', this.#unit.file, (text) => setValue(text, [id], whole));
      }
      // What it inherits may have changed since.
      for (const path of differences(this.#saved as Data, kept as Data))
        this.set([path, dataAt(kept as Data, path)]);
    });
    this.#prefersA = false;
  }

  /** Why a value may not be written. A contradiction that is there already may be worked off. */
  refusalOf(path: KeyPath, value: number): string | undefined {
    if (contradictionIn(this.#saved, this.floor)) return undefined;
    const changed = withDataAt(this.#saved as Data, path, value) as GeneratorDefinition;
    return contradictionIn(changed, this.floor);
  }

  /** Changes in quick succession, as from the arrow keys, are one step of the history. */
  set([path, value]: Setting, isTyping = false): void {
    const form = new YamlForm(this.project, this.#unit);
    if (value === undefined) form.remove(path);
    else form.set(path, shownAt(path, value), isTyping);
    this.draft = undefined;
    this.#prefersA = false;
  }

  setAll(label: string, settings: Setting[]): void {
    this.project.asOneStep(label, this.place, () => settings.forEach((one) => this.set(one)));
  }

  play(seed: number, floor = this.floor): void {
    this.game.tryFloor({ generator: this.id, floor, seed, difficulty: this.difficulty });
  }
}

export const [useLab, provideLab] = createContext<Lab>();
