<!-- One monster against the hero as bots typically are on meeting it. -->
<script lang="ts">
  import { typicalHero } from '../../analysis/simulate/duel';
  import type { HeroSnapshot } from '../../analysis/simulate/hero-snapshot';
  import { percent, roughly } from '../../analysis/statistics';
  import { listOf } from '../../text/grammar';
  import { Job } from '../workers/job.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { FIRST_RUNS } from './series.svelte';
  import { thingAt } from './words';

  const DUELS = 200;

  const { monster }: { monster: string } = $props();
  const project = useProject();
  const live = useBalance();

  const isKnown = $derived(
    live.shown === live.series && (live.series.runs.length >= FIRST_RUNS || !live.scheduler.isBusy),
  );
  // As text, so that more runs which tell the same start no new duels.
  const snapshotText = $derived(
    isKnown ? JSON.stringify(typicalHero(live.series.runs, monster) ?? null) : undefined,
  );
  const snapshot = $derived(
    (JSON.parse(snapshotText ?? 'null') as HeroSnapshot | null) ?? undefined,
  );
  const job = new Job('playDuels', () =>
    snapshotText ? [{ ...live.series.setup, monster, snapshot, seed: 1, runs: DUELS }] : [],
  );
  const odds = $derived(job.isStale ? undefined : job.answers[0]);
  const gear = $derived(
    snapshot?.equipped.map((item) => thingAt(project.checked.content, `items.${item}`).name) ?? [],
  );
</script>

<section aria-label="Duel" aria-busy={!odds}>
  <h3 class="heading">Duel</h3>
  {#if job.error}
    <p class="error">{job.error}</p>
  {:else if !odds}
    <p class="muted">Playing duels between it and the hero…</p>
  {:else}
    {const { runs, wins, draws, lost, turns, hp } = $derived(odds)}
    {const decided = $derived(runs - draws)}
    <p>
      {#if decided > 0}
        The hero wins <b>{percent(wins / decided)}</b> and loses <b>{roughly(lost / decided)}</b> of {hp}
        HP, in {roughly(turns / decided)} turns.
      {/if}
      {#if draws > 0}Neither falls in {percent(draws / runs)} of the duels.{/if}
    </p>
    <p class="muted">
      {#if snapshot}
        For the typical hero at depth {snapshot.depth}{gear.length > 0
          ? `, who has ${listOf(gear, 'and')}`
          : ''}.
      {:else}
        No bot fought it, so the hero is as it starts.
      {/if}
      One on one, with no supplies.
    </p>
  {/if}
</section>

<style>
  section {
    min-height: 132px;
    align-content: start;
  }
</style>
