import type { Batch, Setup } from '../../analysis/simulate/run';
import { addTotals, type Totals } from '../../analysis/simulate/totals';
import { percent } from '../../analysis/statistics';
import { TuneError, type TuningRange } from '../../analysis/tune/ranges';
import { faultWith, keepAsDifficulty, keepInPlace } from '../../analysis/tune/keep';
import type { Target } from '../../analysis/tune/targets';
import { tuneWinRate, type Progress, type Tuned } from '../../analysis/tune/win-rate';
import { FORMAT } from '../../engine';
import { renamedPath } from '../../names/values';
import { EditError } from '../../project/yaml/target';
import { FollowingPreference } from '../names/following-preference.svelte';
import type { Panes } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import { Preference } from '../ui/preference.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { onEveryWorker, Pace } from './bot-pool';

async function playAll(batch: Batch, signal: AbortSignal): Promise<Totals> {
  const pace = new Pace();
  const parts = [] as Totals[];
  await onEveryWorker(async (worker) => {
    signal.throwIfAborted();
    if (pace.taken === batch.runs) return false;
    const play = (before: number, runs: number) =>
      worker.ask('totalRuns', { ...batch, seed: batch.seed + before, runs }, signal);
    parts.push(await pace.next(batch.runs, signal, play));
    return true;
  });
  signal.throwIfAborted();
  return addTotals(parts);
}

/** A search for a win rate or a survival curve. It goes on while other pages are open, and is dropped when the game is edited. */
export class Tuning {
  readonly ranges: FollowingPreference<TuningRange[]>;
  readonly target: Preference<number>;
  /** The shares who should survive some depths. With any, they are the aim, and not the win rate. */
  readonly curve: Preference<Required<Target>[]>;
  #controller = $state.raw<AbortController>();
  progress = $state.raw<Progress>();
  result = $state.raw<Tuned>();
  error = $state<string>();

  constructor(
    private readonly project: ProjectState,
    private readonly panes: Pick<Panes, 'undo'>,
    private readonly setup: () => Setup,
  ) {
    this.ranges = new FollowingPreference<TuningRange[]>(
      `tune-dials:${project.id}`,
      [],
      () => project.checked.bundle,
      (ranges, rename) =>
        ranges.map((tuningRange) => ({
          ...tuningRange,
          path: renamedPath(FORMAT, tuningRange.path, rename),
        })),
    );
    this.target = new Preference(`tune-target:${project.id}`, 0.5);
    this.curve = new Preference(`tune-curve:${project.id}`, []);
    const bundle = $derived(project.checked.bundle);
    $effect(() => {
      void bundle;
      return () => {
        if (this.isBusy) notify('Tuning was stopped, since the game has changed.');
        this.stop();
      };
    });
  }

  get isBusy(): boolean {
    return this.#controller !== undefined;
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = this.progress = this.result = this.error = undefined;
  }

  async start(): Promise<void> {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    const setup = this.setup();
    const { checked } = this.project;
    const targets = this.curve.value.length > 0 ? this.curve.value : [{ share: this.target.value }];
    try {
      this.result = await tuneWinRate(
        { ...setup, ranges: this.ranges.value, targets },
        {
          play: (batch) => playAll(batch, signal),
          faultWith: (overrides) => faultWith(checked, setup.choices ?? {}, overrides),
          onprogress: (progress) => (this.progress = progress),
        },
      );
    } catch (error) {
      if (signal.aborted) return;
      this.error = (error as Error).message;
    }
    this.#controller = undefined;
  }

  /** As one step of the history. With a name, it goes into a new difficulty. Returns whether it did. */
  keep(name?: string): boolean {
    const { project } = this;
    const tuned = this.result!;
    const { files, checked } = project;
    try {
      const texts =
        name === undefined
          ? keepInPlace(files, checked, tuned)
          : keepAsDifficulty(files, checked, tuned, name);
      const label = `Tune ${name ?? tuned.difficulty} to ${percent(tuned.winRate)}`;
      project.edit(label, texts);
      notify(`Changed ${[...texts.keys()].join(', ')}.`, 'plain', {
        label: 'Undo',
        run: () => this.panes.undo(),
      });
      return true;
    } catch (error) {
      if (!(error instanceof TuneError || error instanceof EditError)) throw error;
      this.error = error.message;
      return false;
    }
  }
}
