<!-- From the measures that floors should have to the settings that give them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import {
    MEASURE_NAMES,
    MEASURES,
    measuresOf,
    type Measure,
  } from '../../analysis/floors/measures';
  import { percent, summarize, type Summary } from '../../analysis/statistics';
  import { FLOORS, type Goal } from '../../analysis/tune/floors';
  import { Preference } from '../ui/preference.svelte';
  import { Fitting } from './fitting.svelte';
  import { shownAs, valueAt } from './knobs';
  import { useLab } from './lab.svelte';
  import Panel from './Panel.svelte';

  /** What may vary until the designer says otherwise: the settings that each measure hangs on most. */
  const USUAL_KNOBS: Partial<Record<Measure, string[]>> = {
    open: ['width', 'height', 'openness'],
    rooms: ['width', 'height', 'roomSize.max'],
    loops: ['loops', 'openness', 'width', 'height'],
    deadEnds: ['deadEnds', 'loops', 'winding'],
    steps: ['width', 'height', 'loops'],
    monsters: ['monsters.count'],
    danger: ['monsters.count'],
    loot: ['items.count'],
    pools: ['pools.0.count', 'pools.0.size'],
    bridges: ['pools.0.count', 'pools.0.size'],
    vaults: ['vaults.count'],
    locks: ['locks'],
    secretDoors: ['secretDoors'],
    npcs: ['npcs.count'],
    followers: ['monsters.count'],
    outOfDepth: ['monsters.outOfDepth.chance'],
  };

  const lab = useLab();
  const fitting = new Fitting(lab);
  const wishes = new Preference<Goal[]>(`lab-goals:${lab.key}`, []);
  let ticked = $state<Record<string, boolean>>({});

  const goals = $derived(wishes.value.filter(({ min, max }) => (min ?? max) !== undefined));
  const crossed = $derived(goals.find(({ min = -Infinity, max = Infinity }) => min > max));
  const mayVary = (name: string) =>
    ticked[name] ?? goals.some(({ measure }) => USUAL_KNOBS[measure]?.includes(name));
  const knobs = $derived(lab.knobs.filter(({ name }) => mayVary(name)));
  const measures = $derived.by(() => {
    const had = measuresOf(lab.measured);
    return MEASURE_NAMES.filter(
      (one) => had.includes(one) || goals.some(({ measure }) => measure === one),
    );
  });
  const { result } = $derived(fitting);
  const changes = $derived(
    result?.knobs
      .map((knob, index) => ({ knob, value: result.values[index]! }))
      .filter(({ knob, value }) => value !== knob.value) ?? [],
  );

  // An answer holds only for the generator, floor and goals that it was found for.
  $effect(() => {
    void [lab.source, lab.floor, goals];
    return () => untrack(() => fitting.stop());
  });

  const goalOf = (measure: Measure): Goal =>
    wishes.value.find((goal) => goal.measure === measure) ?? { measure };

  function wish(measure: Measure, end: 'min' | 'max', typed: number | null | undefined): void {
    const others = wishes.value.filter((goal) => goal.measure !== measure);
    wishes.value = [...others, { ...goalOf(measure), [end]: typed ?? undefined }];
  }

  const apply = () =>
    lab.setAll(
      `Fit ${lab.id} to its goals`,
      changes.map(({ knob, value }) => [knob.home, valueAt(knob, value)]),
    );
</script>

{#snippet spread({ low, median, high }: Summary)}
  {median} <span class="muted">({low}–{high})</span>
{/snippet}

<Panel label="Fit" isBusy={fitting.isBusy}>
  {#snippet controls()}
    <span class="muted">
      Set targets for floor {lab.floor}, and Fit searches for settings that meet them. Each figure
      is the median of many seeds, and 80% of them lie within the brackets.
    </span>
  {/snippet}
  <table>
    <thead>
      <tr class="heading">
        <th>Measure</th><th>Now</th><th>At least</th><th>At most</th>
        {#if result}<th>Found</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each measures as measure (measure)}
        {const { label, help } = $derived(MEASURES[measure])}
        {const found = $derived(result?.goals.find(({ goal }) => goal.measure === measure))}
        <tr>
          <th scope="row" title={help}>{label}</th>
          <td>
            {#if lab.measured.length > 0}
              {@render spread(summarize(lab.measured.map((floor) => floor[measure])))}
            {/if}
          </td>
          {#each ['min', 'max'] as const as end (end)}
            <td>
              <input
                type="number"
                min="0"
                aria-label="{label}, at {end === 'min' ? 'least' : 'most'}"
                bind:value={() => goalOf(measure)[end], (typed) => wish(measure, end, typed)}
              />
            </td>
          {/each}
          {#if found}
            <td class={{ warning: !found.isMet }}>
              {found.isMet ? '✓' : '✗'}
              {@render spread(found)}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <fieldset>
    <legend class="heading">May vary</legend>
    {#each lab.knobs as { name, label } (name)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => mayVary(name), (isOn) => (ticked[name] = isOn)}
        />
        {label}
      </label>
    {/each}
  </fieldset>
  <p class="row" role="status">
    {#if fitting.isBusy}
      <button class="button" onclick={() => fitting.stop()}>Stop</button>
      <progress aria-label="Searching"></progress>
      <span class="muted" aria-hidden="true">Try {fitting.tries}</span>
    {:else if result}
      {#if changes.length > 0}<button class="button primary" onclick={apply}>Apply</button>{/if}
      <span class="grow">
        <b class={{ warning: !result.isMet }}>
          {result.isMet ? 'Found:' : 'Out of reach. The closest:'}
        </b>
        {changes
          .map(({ knob, value }) => `${knob.label} ${shownAs(knob.field, valueAt(knob, value))}`)
          .join(', ') || 'the settings as they are'}. Of {FLOORS.toConfirm} fresh floors, {percent(
          result.share,
        )} meet every goal.
      </span>
    {/if}
    {#if !fitting.isBusy}
      <button
        class={['button', { primary: !result }]}
        disabled={goals.length === 0 || knobs.length === 0 || crossed !== undefined}
        onclick={() => fitting.start(knobs, goals)}
      >
        {result ? 'Search again' : 'Find settings'}
      </button>
    {/if}
    {#if crossed}
      <span class="error">{MEASURES[crossed.measure].label}: the least is above the most.</span>
    {:else if fitting.error}
      <span class="error">{fitting.error}</span>
    {/if}
  </p>
</Panel>

<style>
  table {
    align-self: start;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  :is(th, td) {
    padding: 2px 20px 2px 0;
    font-weight: inherit;
    text-align: start;
    white-space: nowrap;
  }

  [type='number'] {
    width: 72px;
    min-height: 24px;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    margin: 10px 0;
    padding: 0;
    border: 0;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
  }

  progress {
    accent-color: var(--accent-fill);
  }
</style>
