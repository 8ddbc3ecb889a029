<!-- Beside a form: what the monster or item is worth, and each of a monster's behaviors and rules. -->
<script lang="ts">
  import { describePart } from '../../analysis/worth/words';
  import { partsOf } from '../../analysis/worth/worth';
  import { counted } from '../../text/grammar';
  import { capitalize } from '../../text/phrasebook';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { rankingOf } from './ranking';

  const { path }: { path: string } = $props();
  const project = useProject();
  const live = useBalance();
  const { worth } = live;
  const { content } = $derived(project.checked);

  const TO_MEASURE = { runs: 1000, mostMs: 60_000 };

  let isWanted = $state(false);
  const parts = $derived(partsOf(content, path));
  const series = $derived(isWanted ? worth.seriesOf([path, ...parts]) : undefined);
  live.scheduler.order(() => (series ? [{ series, ...TO_MEASURE }] : []));

  const own = $derived(series && rankingOf(content, series, [path]));
  const ranking = $derived(own ?? worth.ranking);
  const row = $derived(ranking?.rows.get(path));
  const ofParts = $derived(series && rankingOf(content, series, parts));
</script>

<section aria-label="Worth" aria-busy={isWanted && live.scheduler.isBusy}>
  <h3 class="heading">Worth</h3>
  {#if ranking && row}
    <p class={{ stale: !own && worth.isStale }}>
      {row.sentence}
      <span class="muted">
        {own || !worth.isStale ? `In ${counted(ranking.runs, 'run')}.` : 'Before your last edit.'}
      </span>
    </p>
  {:else if isWanted}
    <p class="muted">Playing with it and without…</p>
  {:else}
    <p class="muted">How far it moves the win rate.</p>
  {/if}
  {#if ofParts}
    <ul>
      {#each ofParts.rows as [part, { sentence }] (part)}
        <li>
          {capitalize(describePart(content, part))}
          <span class="muted">{sentence}</span>
        </li>
      {/each}
    </ul>
  {:else if !isWanted}
    <button class="button" onclick={() => (isWanted = true)}>
      {parts.length > 0 ? 'Measure it, rule by rule' : 'Measure it'}
    </button>
  {/if}
</section>

<style>
  ul {
    display: grid;
    gap: 4px;
  }

  li {
    display: grid;
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
  }

  .stale {
    color: var(--muted);
    font-style: italic;
  }
</style>
