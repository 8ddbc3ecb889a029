<!-- Every monster and item, ranked by what it costs or gives, each with its interval. -->
<script lang="ts">
  import { canBotsPlay } from '../../analysis/simulate/rates';
  import { unitOf } from '../../analysis/worth/words';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { thingAt } from './words';

  const RUN_COUNTS = [50, 200, 1000, 5000];

  const project = useProject();
  const panes = usePanes();
  const live = useBalance();
  const { worth } = live;
  live.scheduler.order(() => worth.orders);

  const { ranking, series } = $derived(worth);
  const all = $derived([...(ranking?.rows.values() ?? [])]);
  const rows = $derived(all.filter(({ met, canBotsPlay }) => met > 0 && canBotsPlay));
  const reach = $derived(Math.max(...rows.flatMap(({ interval }) => interval.map(Math.abs))) || 1);
  const at = (change: number) => `${50 + (50 * change) / reach}%`;
  const others = $derived(
    [
      ['Bots get stuck without', all.filter((row) => !row.canBotsPlay)] as const,
      ['No run met', all.filter(({ met }) => met === 0)] as const,
    ].filter(([, some]) => some.length > 0),
  );
</script>

<div class="row">
  {#if worth.isWanted}
    <span class="grow muted" role="status">
      {#if series && !canBotsPlay(series.totals)}
        Bots get stuck too often to tell.
      {:else if ranking && !worth.isStale}
        Measured over {counted(ranking.runs, 'run')}. A gray result could be luck, given that {counted(
          rows.length,
          'thing',
        )}
        {rows.length === 1 ? 'is' : 'are'} compared.
      {:else}
        Playing the first runs{ranking ? '. These figures are from before your last edit.' : '…'}
      {/if}
    </span>
    <select aria-label="Runs for worth" bind:value={worth.runs.value}>
      {#each RUN_COUNTS as count (count)}<option value={count}>{count} runs</option>{/each}
    </select>
  {/if}
  <button
    class={['button', { primary: !worth.isWanted }]}
    onclick={() => (worth.isWanted = !worth.isWanted)}
  >
    {worth.isWanted ? 'Stop measuring' : 'Measure every monster and item'}
  </button>
</div>
{#if ranking}
  {const { measure } = $derived(ranking)}
  <ol class={{ stale: worth.isStale && worth.isWanted }} aria-label="Ranking, in {unitOf(measure)}">
    {#each rows as { path, change, interval, isBeyondNoise, sentence } (path)}
      {const { name, place } = $derived(thingAt(project.checked.content, path))}
      <li class={[isBeyondNoise && (change < 0 ? 'costs' : 'gives')]}>
        <a href={place && panes.urlOf(place)}>
          {#if place}<PlaceIcon {place} />{/if}
          <span class="clip">{name}</span>
        </a>
        <span class="track" aria-hidden="true">
          <span class="interval" style:left={at(interval[0])} style:right={at(-interval[1])}></span>
          <span class="dot" style:left={at(change)}></span>
        </span>
        <span class="clip words" title={sentence}>{sentence}</span>
      </li>
    {/each}
  </ol>
  {#each others as [title, some] (title)}
    <p class="muted">
      {title}: {some.map(({ path }) => thingAt(project.checked.content, path).name).join(', ')}.
    </p>
  {/each}
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  .stale {
    font-style: italic;
  }

  li {
    --tone: var(--muted);
    display: grid;
    grid-template-columns: 160px minmax(80px, 1fr) minmax(0, 300px);
    align-items: center;
    gap: 10px;
    height: 24px;
  }

  li:hover {
    background: var(--hover);
  }

  .costs {
    --tone: var(--error);
  }

  .gives {
    --tone: var(--ok);
  }

  a {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 100%;
    color: inherit;
    text-decoration: none;
  }

  .track {
    position: relative;
    height: 100%;
    background: linear-gradient(var(--line-strong), var(--line-strong)) center / 1px 100% no-repeat;
  }

  .interval,
  .dot {
    position: absolute;
    top: 50%;
    background: var(--tone);
  }

  .interval {
    height: 2px;
    translate: 0 -50%;
  }

  .dot {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    translate: -50% -50%;
  }

  li:not(.costs, .gives) .words {
    color: var(--muted);
  }
</style>
