<!-- Any two measures against each other, a dot for each floor. -->
<script lang="ts">
  import { MEASURE_NAMES, MEASURES, type Measure } from '../../analysis/floors/measures';
  import type { MeasuredFloor } from '../../analysis/floors/sampling';
  import Chart, { type Plot } from '../charts/Chart.svelte';
  import { PLAIN_TICKS } from '../charts/ticks';
  import { Preference } from '../ui/preference.svelte';
  import { useLab } from './lab.svelte';
  import Panel from './Panel.svelte';

  const lab = useLab();
  const axes = {
    Across: new Preference<Measure>('lab-plot-across', 'open'),
    Up: new Preference<Measure>('lab-plot-up', 'steps'),
  };
  const [x, y] = $derived([axes.Across.value, axes.Up.value]);

  function options({ dot, gridX, gridY, pointer, tip }: Plot) {
    const title = (floor: MeasuredFloor) =>
      [
        `Seed ${floor.seed}`,
        ...[x, y].map((name) => `${MEASURES[name].label}: ${floor[name]}`),
      ].join('\n');
    return {
      inset: 10,
      marginBottom: 36,
      x: { label: MEASURES[x].label, tickFormat: PLAIN_TICKS },
      y: { label: MEASURES[y].label, tickFormat: PLAIN_TICKS },
      marks: [
        gridX(),
        gridY(),
        dot(lab.measuredOfA, { x, y, r: 2.5, fill: 'var(--link)', fillOpacity: 0.35 }),
        dot(lab.measured, { x, y, r: 2.5, fill: 'var(--accent)', fillOpacity: 0.45 }),
        tip(lab.measured, pointer({ x, y, title })),
      ],
    };
  }

  function enlarge({ seed }: MeasuredFloor) {
    lab.showsA = false;
    lab.go({ seed });
  }
</script>

<Panel label="Plot">
  {#snippet controls()}
    {#each Object.entries(axes) as [name, axis] (name)}
      <label>
        {name}
        <select bind:value={axis.value}>
          {#each MEASURE_NAMES as measure (measure)}
            <option value={measure}>{MEASURES[measure].label}</option>
          {/each}
        </select>
      </label>
    {/each}
    <span class="muted">Click a dot to see its floor.{lab.kept ? ' A is blue.' : ''}</span>
  {/snippet}
  <Chart
    label="{MEASURES[y].label} against {MEASURES[x].label.toLowerCase()}, on {lab.measured
      .length} floors"
    {options}
    onpick={enlarge}
  />
</Panel>
