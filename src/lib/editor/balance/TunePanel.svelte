<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { winRateOf } from '../../analysis/simulate/rates';
  import { percent, percentRange } from '../../analysis/statistics';
  import { describeOverride, suggestRange } from '../../analysis/tune/ranges';
  import { nameOfTarget } from '../../analysis/tune/targets';
  import { tunablePaths } from '../form/suggestions';
  import Picker from '../ui/Picker.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import RangeRow from './RangeRow.svelte';
  import { useBalance } from './live-balance.svelte';
  import TuneTarget from './TuneTarget.svelte';

  const project = useProject();
  const live = useBalance();
  const { tuning } = live;
  const { ranges } = tuning;
  const { content } = $derived(project.checked);
  const { progress, result } = $derived(tuning);
  let name = $state('');

  const options = () =>
    tunablePaths(project.checked).filter(({ value }) =>
      ranges.value.every(({ path }) => path !== value),
    );

  function keepAsDifficulty(event: SubmitEvent): void {
    event.preventDefault();
    const difficulty = name.trim();
    if (tuning.keep(difficulty)) [live.wanted, name] = [{ ...live.choices, difficulty }, ''];
  }
</script>

<fieldset disabled={tuning.isBusy}>
  <TuneTarget />
  <ul>
    {#each ranges.value as tuningRange, index (tuningRange.path)}
      <RangeRow
        {tuningRange}
        {content}
        onchange={(next) =>
          (ranges.value = ranges.value.toSpliced(index, 1, ...(next ? [next] : [])))}
      />
    {/each}
  </ul>
  <div class="row">
    <Picker
      class="button"
      of="values"
      {options}
      onpick={(path) => (ranges.value = [...ranges.value, suggestRange(content, path)])}
    >
      <Plus size={14} /> Add a value to vary
    </Picker>
    <span class="grow"></span>
    <button
      class="button primary"
      disabled={ranges.value.length === 0}
      onclick={() => tuning.start()}
    >
      Tune
    </button>
  </div>
</fieldset>
<div class="outcome" role="status">
  {#if tuning.isBusy}
    <div class="row">
      <progress aria-label="Tuning"></progress>
      <span class="grow muted" aria-hidden="true">
        {#if progress}
          {progress.isConfirming ? 'Confirming' : 'Trying'}
          {progress.overrides.map(describeOverride).join(', ')}:
          {percent(winRateOf(progress.totals))} won of {progress.totals.runs}
          {progress.isConfirming ? 'fresh runs' : 'runs'}
        {/if}
      </span>
      <button class="button" onclick={() => tuning.stop()}>Stop</button>
    </div>
  {:else if result}
    {const curve = $derived(result.targets.filter(({ depth }) => depth !== undefined))}
    <p class={{ warning: !result.isMet }}>
      {#if !result.isMet}
        {curve.length > 0 ? 'That curve' : percent(result.targets[0]?.share ?? 0)} is out of reach within
        these ranges. The closest wins
      {:else}
        These values give {curve.length > 0 ? 'that curve, and a win rate of' : ''}
      {/if}
      <b>{percent(result.winRate)}</b> on {result.difficulty}
      ({percentRange(result.interval)} in {result.runs} fresh runs):
    </p>
    <ul>
      {#each result.overrides as one (one.path)}<li><code>{describeOverride(one)}</code></li>{/each}
      {#each curve as point (point.depth)}
        <li>
          {percent(point.measured)}
          {nameOfTarget(point)}
          <span class="muted">
            ({percentRange(point.interval)}), where {percent(point.share)} should
          </span>
        </li>
      {/each}
    </ul>
    <form class="row" onsubmit={keepAsDifficulty}>
      <button type="button" class="button" onclick={() => tuning.keep()}>Apply</button>
      <span class="muted">or</span>
      <input
        class="grow"
        aria-label="Name of a new difficulty"
        placeholder="Name"
        required
        bind:value={name}
      />
      <button class="button">Add as a new difficulty</button>
    </form>
  {:else if ranges.value.length === 0}
    <p class="muted">
      Pick what may change, such as <code>hero.hp</code> or <code>monsters.*.damage</code>, and how
      far.
    </p>
  {/if}
</div>
{#if tuning.error}<p class="error" role="alert">{tuning.error}</p>{/if}

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    opacity: 1;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  progress {
    width: 60px;
    accent-color: var(--accent-fill);
  }

  .outcome {
    display: grid;
    gap: 8px;
  }
</style>
