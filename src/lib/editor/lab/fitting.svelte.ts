import type { Measures } from '../../analysis/floors/measures';
import type { Fitted, Goal } from '../../analysis/tune/floors';
import { conflictsOnFloor } from '../../generate/conflicts';
import { suppliesIn, type Seen } from '../../analysis/floors/sampling';
import type { GeneratorDefinition } from '../../generate/spec';
import { withDataAt, type Data } from '../../model/data';
import { pool } from '../workers/pool';
import { fitKnobs } from './fit-knobs';
import { contradictionIn, valueAt, type Knob } from './knobs';
import type { Lab } from './lab.svelte';
import { batchesOf, conflictIn, floorsIn } from './samples';

/** A search for the settings under which one floor of the lab's generator has wanted measures. */
export class Fitting {
  #controller = $state.raw<AbortController>();
  tries = $state(0);
  result = $state.raw<Fitted & { knobs: Knob[] }>();
  error = $state<string>();

  constructor(private readonly lab: Lab) {}

  get isBusy(): boolean {
    return this.#controller !== undefined;
  }

  stop(): void {
    this.#controller?.abort();
    this.#controller = this.result = this.error = undefined;
  }

  async start(knobs: Knob[], goals: Goal[]): Promise<void> {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    this.tries = 0;
    try {
      const statistics = (values: number[], seeds: number[]) =>
        this.#statistics(knobs, values, seeds, signal);
      const fitted = await fitKnobs(knobs, goals, statistics);
      if (fitted) this.result = { ...fitted, knobs };
      else this.error = 'No settings that were tried could make every floor. Let others vary.';
    } catch (error) {
      if (signal.aborted) return;
      this.error = (error as Error).message;
    }
    this.#controller = undefined;
  }

  async #statistics(
    knobs: Knob[],
    values: number[],
    seeds: number[],
    signal: AbortSignal,
  ): Promise<Measures[] | undefined> {
    const { lab } = this;
    this.tries++;
    const variant = knobs.reduce(
      (generator, knob, index) => withDataAt(generator, knob.home, valueAt(knob, values[index]!)),
      lab.generator as Data,
    );
    if (contradictionIn(variant as GeneratorDefinition, lab.floor)) return undefined;
    const source = lab.sourceWith(variant as GeneratorDefinition);
    if (conflictsOnFloor(source.generator, lab.floor, suppliesIn(source)).length > 0)
      return undefined;
    const answers: Seen<Measures>[] = [];
    await pool.run(
      'measureFloors',
      batchesOf(source, lab.floor, seeds, Math.ceil(seeds.length / pool.size)),
      {
        signal,
        onanswer: (answer, index) => (answers[index] = answer),
      },
    );
    signal.throwIfAborted();
    return conflictIn(answers) ? undefined : floorsIn(answers);
  }
}
