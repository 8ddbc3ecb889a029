<!-- What each monster costs at each depth, as a heat map. -->
<script lang="ts">
  import { costOf, LEAST_MET, standingOut, STANDS_OUT } from '../../analysis/simulate/ledger';
  import type { LedgerRow } from '../../analysis/simulate/ledger';
  import { roughly } from '../../analysis/statistics';
  import { usePanes } from '../panes/panes.svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import LedgerCell from './LedgerCell.svelte';
  import type { Series } from './series.svelte';
  import { thingAt } from './words';

  const { series }: { series: Series } = $props();
  const project = useProject();
  const panes = usePanes();
  const { ledger, runs } = $derived(series.totals);

  const FIGURES = {
    'Hit points a fight': costOf,
    'Hit points a run': ({ hpLost }: LedgerRow) => hpLost / runs,
    'Items used a fight': ({ supplies, met }: LedgerRow) => supplies / met,
    'Fights a run': ({ met }: LedgerRow) => met / runs,
    Deaths: ({ deaths }: LedgerRow) => deaths,
  };
  let figure = $state<keyof typeof FIGURES>('Hit points a fight');
  let picked = $state<string>();

  const keyOf = ({ monster, depth }: Pick<LedgerRow, 'monster' | 'depth'>) => `${monster} ${depth}`;
  const depths = $derived([...new Set(ledger.map(({ depth }) => depth))]);
  const monsters = $derived([...new Set(ledger.map(({ monster }) => monster))]);
  const outliers = $derived(new Map(standingOut(ledger).map(({ row, ratio }) => [row, ratio])));
  const cells = $derived(
    new Map(ledger.map((row) => [keyOf(row), { row, standing: outliers.get(row) }])),
  );
  /** A figure from a few fights may be far out, and would pale all the rest. */
  const most = $derived.by(() => {
    const sure = ledger.filter(({ met }) => met >= LEAST_MET);
    return Math.max(...(sure.length > 0 ? sure : ledger).map(FIGURES[figure])) || 1;
  });
  const [worst] = $derived([...outliers.keys(), ...ledger.toSorted((a, b) => b.hpLost - a.hpLost)]);
  const shown = $derived(cells.get(picked ?? '') ?? (worst && cells.get(keyOf(worst))));
</script>

{#if !shown}
  <p class="muted">{runs === 0 ? 'No run has been played yet.' : 'No bot has fought a monster.'}</p>
{:else}
  <div class="ledger">
    <div class="map">
      <table>
        <thead>
          <tr>
            <td>
              <select aria-label="Figure" bind:value={figure}>
                {#each Object.keys(FIGURES) as name (name)}<option>{name}</option>{/each}
              </select>
            </td>
            {#each depths as depth (depth)}
              <th scope="col" aria-label="Depth {depth}">{depth}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each monsters as monster (monster)}
            {const { name, place } = $derived(
              thingAt(project.checked.content, `monsters.${monster}`),
            )}
            <tr>
              <th scope="row">
                <a href={place && panes.urlOf(place)}>
                  {#if place}<PlaceIcon {place} />{/if}
                  <span class="clip">{name}</span>
                </a>
              </th>
              {#each depths as depth (depth)}
                {const cell = $derived(cells.get(keyOf({ monster, depth })))}
                <td>
                  {#if cell}
                    {const value = $derived(FIGURES[figure](cell.row))}
                    {const standsOut = $derived(cell.standing !== undefined)}
                    <button
                      class={{ standsOut, isUnsure: cell.row.met < LEAST_MET }}
                      style:--heat="{Math.round(50 * Math.sqrt(Math.min(1, value / most)))}%"
                      aria-label="{name} at depth {depth}: {roughly(value)}{standsOut
                        ? ', stands out'
                        : ''}"
                      aria-pressed={cell === shown}
                      onclick={() => (picked = keyOf(cell.row))}
                    >
                      {standsOut ? '▲' : ''}{value >= 10 ? Math.round(value) : roughly(value)}
                    </button>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      <small class="muted">
        Each column is a depth. ▲ marks a monster that costs at least {STANDS_OUT} times what the rest
        of its floor does. Figures in italics come from fewer than {LEAST_MET} fights.
      </small>
    </div>
    {#key shown.row.monster}
      <LedgerCell {series} {...shown} onask={() => (picked = keyOf(shown.row))} />
    {/key}
  </div>
{/if}

<style>
  .ledger {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: start;
    gap: 12px 20px;
  }

  .map {
    flex: 1 1 480px;
    min-width: 0;
    overflow-x: auto;
  }

  table {
    border-spacing: 2px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0;
  }

  a {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 150px;
    height: 24px;
    color: inherit;
    font-weight: 400;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  button {
    display: block;
    width: 42px;
    height: 24px;
    border-radius: 3px;
    background: color-mix(in srgb, #e2502f var(--heat), var(--hover));
    text-align: center;
  }

  .standsOut {
    font-weight: 700;
  }

  .isUnsure {
    font-style: italic;
  }

  button:is(:hover, [aria-pressed='true']) {
    outline: 2px solid var(--text);
    outline-offset: -1px;
  }
</style>
