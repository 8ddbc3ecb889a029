<!-- The game as it is, against one of its snapshots on the same seeds. -->
<script lang="ts">
  import { against, verdictOn } from '../../analysis/simulate/against';
  import { percent } from '../../analysis/statistics';
  import { describeChange } from '../../analysis/worth/words';
  import { checkProject, type Checked } from '../../content/checker';
  import { checkChoicesMade } from '../../content/choose';
  import { counted } from '../../text/grammar';
  import { timeOf } from '../ui/time';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { LEAST_RUNS } from './scheduler.svelte';

  const project = useProject();
  const live = useBalance();
  const { snapshots } = project.autosave;

  /** Enough to tell a change of about five points from noise. */
  const TO_COMPARE = { runs: 1000, mostMs: 45_000 };
  const MOST_SEEDS = 12;

  void snapshots.use(async () => {});

  const chosen = $derived(snapshots.all?.find(({ id }) => id === live.comparedWith?.id));
  const earlier = $derived(chosen && live.comparedWith?.checked);

  async function choose(id: string): Promise<void> {
    const snapshot = snapshots.all?.find((one) => one.id === id);
    const files = snapshot && (await snapshots.use((store) => store.filesOf(snapshot)));
    live.comparedWith = files && { id, checked: checkProject(files) };
  }

  function faultOf(checked: Checked): string | undefined {
    const { hero } = live.choices;
    if (hero !== undefined && !checked.catalog.ofKind('heroes').has(hero))
      return `It has no hero "${hero}".`;
    return (checked.blocking[0] ?? checkChoicesMade(checked, live.choices)[0])?.message;
  }

  const fault = $derived(earlier && faultOf(earlier));
  const before = $derived(
    earlier && fault === undefined ? live.seriesOf(live.choices, earlier.bundle) : undefined,
  );
  live.scheduler.order(() =>
    before ? [live.series, before].map((series) => ({ series, ...TO_COMPARE })) : [],
  );
  const runs = $derived(Math.min(before?.runs.length ?? 0, live.series.runs.length));
  const result = $derived(
    before && runs >= LEAST_RUNS
      ? against(
          project.checked.content,
          live.series.runs.slice(0, runs),
          before.runs.slice(0, runs),
        )
      : undefined,
  );
</script>

<label>
  Compare with
  <select value={chosen?.id ?? ''} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    <option value="">No snapshot</option>
    {#each snapshots.all ?? [] as { id, label, time } (id)}
      <option value={id}>{label}, {timeOf(time)}</option>
    {/each}
  </select>
</label>
<div class="result" role="status">
  {#if fault !== undefined}
    <p class="warning">Bots cannot play that snapshot. {fault}</p>
  {:else if before && !result}
    <p class="muted">Playing both on the same seeds…</p>
  {:else if result && !result.canBotsPlay}
    <p class="warning">Bots get stuck too often in one of the two to compare them.</p>
  {:else if result?.flipped === 0}
    <p>All {counted(runs, 'run')} end as they did then.</p>
  {:else if result}
    <p>
      <b>{verdictOn(result)}:</b>
      {describeChange(result, result.measure)}{#if result.measure === 'winRate'}, from {percent(
          result.winRate,
        )}
        to {percent(result.winRate + result.change)}{/if}. {result.flipped} of {counted(
        runs,
        'run',
      )} end differently.
    </p>
  {/if}
</div>
{#if before && result?.canBotsPlay}
  {const flips = $derived([
    ['Go worse now', result.worseSeeds],
    ['Go better now', result.betterSeeds],
  ] as const)}
  {#each flips.filter(([, seeds]) => seeds.length > 0) as [title, seeds] (title)}
    <div role="group" aria-label={title}>
      <h4>{title} <span class="muted">{seeds.length}</span></h4>
      <ul>
        {#each seeds.slice(0, MOST_SEEDS) as seed (seed)}
          <li>
            {seed}
            <button
              aria-label="Watch run {seed} as it was"
              onclick={() => live.watch(before, seed)}
            >
              then
            </button>
            <button
              aria-label="Watch run {seed} as it is"
              onclick={() => live.watch(live.series, seed)}
            >
              now
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/each}
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }

  select {
    min-width: 0;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-top: 4px;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0 2px 0 6px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    font-size: 12px;
  }

  button {
    height: 24px;
    padding: 0 4px;
    color: var(--link);
    text-decoration: underline;
  }
</style>
