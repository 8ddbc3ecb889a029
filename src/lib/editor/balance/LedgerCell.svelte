<!-- One monster at one depth: what it cost, its worst fights, and where it belongs. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { costOf, type LedgerRow } from '../../analysis/simulate/ledger';
  import { roughly } from '../../analysis/statistics';
  import { counted } from '../../text/grammar';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import Placing from './Placing.svelte';
  import type { Series } from './series.svelte';
  import { thingAt } from './words';

  interface Props {
    series: Series;
    row: LedgerRow;
    standing: number | undefined;
    /** Called when it is used, so that more runs do not put another cell in its place. */
    onask: () => void;
  }

  const { series, row, standing, onask }: Props = $props();
  const project = useProject();
  const live = useBalance();
  const { monster, depth, met, supplies, deaths, fights } = $derived(row);
</script>

<section aria-label="Chosen cell" onfocusin={onask}>
  <h4>{thingAt(project.checked.content, `monsters.${monster}`).name} at depth {depth}</h4>
  <p>
    A fight costs <b>{roughly(costOf(row))} HP</b>{#if standing}, <b>{roughly(standing)} times</b>
      what the rest of this floor does{/if}. In {counted(met, 'fight')} the hero used {counted(
      supplies,
      'item',
    )} and died {counted(deaths, 'time')}.
  </p>
  <ul>
    {#each fights as { seed, turn, hpLost, isFatal } (seed)}
      <li>
        <button class="button quiet" onclick={() => live.watch(series, seed, turn)}>
          <Play size={12} /> Watch run {seed}: {isFatal ? 'it kills the hero' : `${hpLost} HP lost`}
        </button>
      </li>
    {/each}
  </ul>
  <Placing {monster} />
</section>

<style>
  section {
    position: sticky;
    top: 0;
    display: grid;
    flex: 1 1 260px;
    gap: 8px;
    align-self: flex-end;
    max-width: 440px;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--raised);
  }

  h4::first-letter {
    text-transform: uppercase;
  }

  .quiet {
    margin-left: -10px;
  }
</style>
