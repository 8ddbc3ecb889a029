<!-- How each measure is spread over a thousand floors. -->
<script lang="ts">
  import { MEASURES, measuresOf, type Measure } from '../../analysis/floors/measures';
  import { roughly, summarize, type Bin } from '../../analysis/statistics';
  import Histogram from '../charts/Histogram.svelte';
  import JobProgress from '../workers/JobProgress.svelte';
  import { useLab } from './lab.svelte';

  const lab = useLab();
  const { statistics } = lab;

  function pick(measure: Measure, bin: Bin) {
    const isAgain = lab.bar?.measure === measure && lab.bar.from === bin.from;
    [lab.bar, lab.showsA] = [isAgain ? undefined : { measure, ...bin }, false];
    lab.go({ view: 'seeds' });
  }

  function enlarge(measure: Measure, value: number) {
    const [ofB, ofA] = [lab.measured, lab.measuredOfA].map((floors) =>
      floors.find((floor) => floor[measure] === value),
    );
    lab.showsA = !ofB;
    lab.go({ seed: (ofB ?? ofA)!.seed });
  }
</script>

{#snippet end(measure: Measure, which: string, value: number)}
  {const name = $derived(
    `Open the floor with the ${which} ${MEASURES[measure].label.toLowerCase()}`,
  )}
  <button aria-label="{name}: {value}" title={name} onclick={() => enlarge(measure, value)}>
    {value}
  </button>
{/snippet}

<section aria-label="Histograms" aria-busy={statistics.isBusy}>
  <JobProgress job={statistics} label="Floors measured">
    {(statistics.isStale ? 0 : lab.measured.length).toLocaleString('en-US')} floors measured
  </JobProgress>
  {#each lab.measured.length > 0 ? measuresOf( [...lab.measured, ...lab.measuredOfA] ) : [] as measure (measure)}
    {const { label, help } = MEASURES[measure]}
    {const values = $derived(lab.measured.map((floor) => floor[measure]))}
    {const compared = $derived(lab.measuredOfA.map((floor) => floor[measure]))}
    {const { min, max } = $derived(summarize([...values, ...compared]))}
    <div class={['measure', { stale: statistics.isStale }]} role="group" aria-label={label}>
      <div class="line" title="{help} The number is the mean.">
        <h3 class="grow clip">{label}</h3>
        {#if compared.length > 0}<span class="a">{roughly(summarize(compared).mean)}</span> →{/if}
        <strong>{roughly(summarize(values).mean)}</strong>
      </div>
      <Histogram
        label="Floors by {label.toLowerCase()}"
        noun="floor"
        {values}
        {compared}
        picked={lab.bar?.measure === measure ? lab.bar : undefined}
        onpick={(bin) => pick(measure, bin)}
      />
      <div class="line ends">
        {@render end(measure, 'least', min)}
        {@render end(measure, 'most', max)}
      </div>
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: 0 0 220px;
    flex-direction: column;
    padding: 4px 12px;
    overflow: auto;
    border-left: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  .measure {
    display: flex;
    flex: 1;
    flex-direction: column;
    max-height: 120px;
  }

  .stale :global(.bars) {
    opacity: 0.5;
  }

  .line {
    display: flex;
    justify-content: space-between;
    gap: 4px;
    font-size: 12px;
  }

  h3 {
    font: inherit;
  }

  .a {
    color: var(--link);
  }

  .ends button {
    min-width: 24px;
    color: var(--muted);
    font-size: 11px;
    text-decoration: underline dotted;
  }

  .ends button:last-child {
    text-align: end;
  }

  @container lab (width < 820px) {
    section {
      display: grid;
      flex-basis: 100%;
      grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
      gap: 4px 16px;
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    section > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
