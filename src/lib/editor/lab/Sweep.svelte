<!-- One parameter taken through its range, and what that does to each measure. -->
<script lang="ts">
  import {
    MEASURES,
    measuresOf,
    type Measure,
    type Measures,
  } from '../../analysis/floors/measures';
  import { seedsFrom } from '../../analysis/floors/sampling';
  import { roughly, summarize } from '../../analysis/statistics';
  import type { GeneratorDefinition } from '../../generate/spec';
  import { withDataAt, type Data } from '../../model/data';
  import Chart, { type Plot } from '../charts/Chart.svelte';
  import { Job } from '../workers/job.svelte';
  import JobProgress from '../workers/JobProgress.svelte';
  import { shownAs, valueAt, valuesBetween } from './knobs';
  import { useLab } from './lab.svelte';
  import Panel from './Panel.svelte';
  import { batchesOf, conflictIn, floorsIn, PATIENT } from './samples';

  const VALUES = 11;
  const SEEDS = 100;

  const lab = useLab();
  let name = $state('');
  const knob = $derived(
    lab.knobs.find((one) => one.name === name) ??
      lab.knobs.find(({ field }) => field.type === 'chance')!,
  );
  const values = $derived(
    valuesBetween(knob.field.min, Math.max(knob.reach, knob.value ?? 0), knob.step, VALUES),
  );

  // As text, so that setting the swept parameter itself starts nothing anew.
  const variants = $derived(
    JSON.stringify(
      values.map((value) =>
        lab.sourceWith(
          withDataAt(lab.generator as Data, knob.home, valueAt(knob, value)) as GeneratorDefinition,
        ),
      ),
    ),
  );
  const batches = $derived(
    (JSON.parse(variants) as (typeof lab.source)[]).map((source) =>
      batchesOf(source, lab.floor, seedsFrom(1, SEEDS)),
    ),
  );
  const job = new Job('measureFloors', () => batches.flat(), { ...PATIENT, showEveryMs: 400 });

  const results = $derived.by(() => {
    const answers = job.isStale ? [] : [...job.answers];
    return values.map((value, index) => {
      const own = answers.splice(0, batches[index]!.length);
      return { value, floors: floorsIn<Measures>(own), conflict: conflictIn(own) };
    });
  });
  const refused = $derived(results.filter(({ conflict }) => conflict));
  const shown = (value: number) => String(shownAs(knob.field, value));

  const pointsOf = (measure: Measure) =>
    results.flatMap(({ value, floors }) =>
      floors.length > 0 ? { value, ...summarize(floors.map((floor) => floor[measure])) } : [],
    );
  type Point = ReturnType<typeof pointsOf>[number];

  const chartOf = (points: Point[]) => (plot: Plot) => ({
    marginTop: 10,
    marginBottom: 22,
    x: { label: null, domain: [values[0], values.at(-1)], ticks: 4, tickFormat: shown },
    y: { label: null, zero: true, ticks: 4, grid: true },
    marks: [
      plot.areaY(points, {
        x: 'value',
        y1: 'low',
        y2: 'high',
        fill: 'var(--accent)',
        fillOpacity: 0.2,
      }),
      plot.lineY(points, { x: 'value', y: 'mean', stroke: 'var(--accent)', marker: 'dot' }),
      plot.ruleX([knob.value], { strokeDasharray: '3 3' }),
      plot.tip(
        points,
        plot.pointerX({
          x: 'value',
          y: 'mean',
          title: (point: Point) => `${shown(point.value)}: ${roughly(point.mean)}`,
        }),
      ),
    ],
  });
</script>

<Panel label="Sweep" isBusy={job.isBusy}>
  {#snippet controls()}
    <label>
      Sweep
      <select value={knob.name} onchange={({ currentTarget }) => (name = currentTarget.value)}>
        {#each lab.knobs as one (one.name)}<option value={one.name}>{one.label}</option>{/each}
      </select>
    </label>
    <JobProgress {job} label="Floors measured">
      The mean of {SEEDS} floors, with the middle 80% shaded. Click to use a value.
    </JobProgress>
  {/snippet}
  {#if refused[0]}
    <p class="warning">
      Left out: {refused.map(({ value }) => shown(value)).join(', ')}. {refused[0].conflict
        ?.message}
    </p>
  {/if}
  <div class="charts">
    {#each measuresOf(results.flatMap(({ floors }) => floors)) as measure (measure)}
      {const points = $derived(pointsOf(measure))}
      {const reading = $derived(
        points.map(({ value, mean }) => `${roughly(mean)} at ${shown(value)}`),
      )}
      <div class="measure">
        <h3 title={MEASURES[measure].help}>{MEASURES[measure].label}</h3>
        <Chart
          label="{MEASURES[measure].label}: {reading.join(', ')}"
          options={chartOf(points)}
          onpick={({ value }: Point) => lab.set([knob.home, valueAt(knob, value)])}
        />
      </div>
    {/each}
  </div>
</Panel>

<style>
  .charts {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(160px, 1fr);
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
    gap: 12px;
    padding-top: 6px;
  }

  .measure {
    display: flex;
    flex-direction: column;
  }

  h3 {
    font-size: 12px;
  }
</style>
