<!-- The win rate of every hero on every difficulty. A click picks the one that the rest is about. -->
<script lang="ts">
  import { canBotsPlay, intervalOf } from '../../analysis/simulate/rates';
  import { difficultiesOf } from '../../model/resolve';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { headlineOf, marginOf } from './words';

  const { runs }: { runs: number } = $props();
  const project = useProject();
  const live = useBalance();

  const difficulties = $derived(difficultiesOf(project.checked.bundle));
  const rows = $derived(
    live.heroes.map((hero) => ({
      hero,
      cells: difficulties.map((difficulty) => live.seriesOf({ difficulty, hero })),
    })),
  );
  live.scheduler.order(() =>
    [live.series, ...rows.flatMap(({ cells }) => cells)].map((series) => ({ series, runs })),
  );
</script>

<div>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each difficulties as name (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { hero, cells } (hero)}
        <tr>
          <th scope="row">{hero ?? project.checked.content.hero.name}</th>
          {#each cells as series, column (column)}
            {const { totals } = $derived(series)}
            {const [low, high] = $derived(intervalOf(totals))}
            {const hasRate = $derived(canBotsPlay(totals))}
            <td>
              <button
                class="option"
                aria-current={series === live.series}
                onclick={() => (live.wanted = series.setup.choices!)}
              >
                {#if totals.runs === 0}
                  <span class="muted">Not played yet</span>
                {:else}
                  <span>
                    <strong class={{ warning: !hasRate }}>
                      {headlineOf(series, live.isEndless)}
                    </strong>
                    {#if hasRate && totals.stuck > 0}<small class="warning">
                        {totals.stuck} stuck
                      </small>{/if}
                  </span>
                  {#if hasRate && !live.isEndless}
                    <span class="track">
                      <span style:left="{100 * low}%" style:right="{100 - 100 * high}%"></span>
                    </span>
                  {/if}
                  <small class="muted">{marginOf(series, live.isEndless)}</small>
                {/if}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if !live.isEndless}<small class="muted">
    The true rate lies within each range, with 95% confidence.
  </small>{/if}

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th {
    padding: 0 8px;
    font-weight: 600;
    text-align: start;
  }

  tbody th {
    width: 1%;
    padding-left: 0;
    white-space: nowrap;
  }

  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 2px;
    min-width: 122px;
    height: 60px;
    white-space: nowrap;
  }

  strong {
    font: 600 18px var(--display);
  }

  .track {
    position: relative;
    flex: none;
    height: 4px;
    border-radius: 2px;
    background: var(--line-strong);
  }

  .track span {
    position: absolute;
    inset-block: 0;
    border-radius: inherit;
    background: var(--accent);
  }
</style>
