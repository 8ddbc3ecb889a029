<!-- Beside a form: the game's win rate, and how the edits made in the form have moved it. -->
<script lang="ts">
  import { byDepth, byWin, shiftBetween } from '../../analysis/simulate/compare';
  import { canBotsPlay } from '../../analysis/simulate/rates';
  import { percent, roughly } from '../../analysis/statistics';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import JobProgress from '../workers/JobProgress.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import Duel from './Duel.svelte';
  import { useBalance } from './live-balance.svelte';
  import Placing from './Placing.svelte';
  import { LEAST_RUNS } from './scheduler.svelte';
  import ThingWorth from './ThingWorth.svelte';
  import { BOTS_NOT_PEOPLE, headlineOf, marginOf } from './words';

  const { kind, id }: { kind?: string; id?: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const live = useBalance();
  const { series, shown, isEndless, whileEditing } = $derived(live);

  /** Enough to tell a change of about seven points from noise. */
  const TO_COMPARE = { runs: 400, mostMs: 30_000 };

  /** The first playable game since the form was opened. */
  let base = $state.raw(live.isBlocked ? undefined : project.checked.bundle);
  $effect(() => {
    if (!live.isBlocked) base ??= project.checked.bundle;
  });
  const before = $derived(base && live.seriesOf(live.choices, base));
  const isEdited = $derived(before !== undefined && before !== series);
  live.scheduler.order(() =>
    isEdited && whileEditing.value
      ? [series, before!].map((one) => ({ series: one, ...TO_COMPARE }))
      : [],
  );

  const shift = $derived(
    isEdited ? shiftBetween(before!.runs, series.runs, isEndless ? byDepth : byWin) : undefined,
  );
  const figure = (score: number) => (isEndless ? `depth ${roughly(score)}` : percent(score));
</script>

<section aria-label="Win rate" aria-busy={live.scheduler.isBusy}>
  <a class="heading" href={panes.urlOf({ type: 'balance' })}>
    {isEndless ? 'Depth reached' : 'Win rate'} on {live.choices.difficulty}
  </a>
  {#if !whileEditing.value}
    <button class="button" onclick={() => (whileEditing.value = true)}>
      Let bots play while I edit
    </button>
  {:else if live.isBlocked}
    <p class="muted">Bots play once the errors are mended.</p>
  {:else}
    <p class={{ stale: shown !== series }}>
      <strong>{shown ? headlineOf(shown, isEndless) : '…'}</strong>
      {#if shown}<span class="muted">{marginOf(shown, isEndless)}</span>{/if}
    </p>
    {#if shift && shift.runs >= LEAST_RUNS && canBotsPlay(series.totals)}
      {const { runs, isBeyondNoise } = $derived(shift)}
      {const [gained, lost] = $derived([shift.gained.length, shift.lost.length])}
      <p data-testid="shift" title="{gained} went better and {lost} went worse.">
        {#if gained + lost === 0}
          All {counted(runs, 'run')} end as they did before your edits here.
        {:else}
          <b>{isBeyondNoise ? (lost > gained ? '▼ Harder' : '▲ Easier') : 'Within noise'}:</b>
          your edits here took it from {figure(shift.before)} to {figure(shift.after)} on the same
          {runs} seeds.
        {/if}
        <button class="link" onclick={() => (base = project.checked.bundle)}>
          Compare from here
        </button>
      </p>
    {/if}
    <JobProgress job={live.scheduler} label="Runs played">
      <span title={BOTS_NOT_PEOPLE}>Measured by bots</span>
    </JobProgress>
  {/if}
</section>
{#if id !== undefined && !live.isBlocked}
  {#if kind === 'monsters' || kind === 'items'}<ThingWorth path="{kind}.{id}" />{/if}
  {#if kind === 'monsters' && whileEditing.value}
    <Duel monster={id} />
    <section aria-label="Depth"><Placing monster={id} /></section>
  {/if}
{/if}

<style>
  a {
    text-decoration: none;
  }

  strong {
    margin-right: 6px;
    font: 600 22px var(--display);
  }

  .stale {
    color: var(--muted);
    font-style: italic;
  }

  .link {
    color: var(--link);
    text-decoration: underline;
  }
</style>
