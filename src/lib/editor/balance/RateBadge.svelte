<!-- How hard the game is, beside whether it can be won. -->
<script lang="ts">
  import { canBotsPlay, describeStuck } from '../../analysis/simulate/rates';
  import { usePanes } from '../panes/panes.svelte';
  import { useBalance } from './live-balance.svelte';
  import { BOTS_NOT_PEOPLE, headlineOf, marginOf } from './words';

  const panes = usePanes();
  const live = useBalance();
  const { shown, isEndless } = $derived(live);
</script>

{#if shown && live.whileEditing.value && !live.isBlocked}
  {const hasRate = $derived(canBotsPlay(shown.totals))}
  <button
    class="button quiet"
    data-testid="win-rate"
    data-runs={shown === live.series ? shown.runs.length : 0}
    aria-busy={shown !== live.series}
    title={hasRate
      ? `The ${shown.setup.bot} bot: ${marginOf(shown, isEndless)}. ${BOTS_NOT_PEOPLE}`
      : describeStuck(shown.totals)}
    onclick={() => panes.open({ type: 'balance' })}
  >
    <span class="clip">
      · {hasRate
        ? `${headlineOf(shown, isEndless)} on ${shown.setup.choices?.difficulty}`
        : 'Bots cannot play it'}
    </span>
  </button>
{/if}

<style>
  button {
    flex: 0 10 auto;
    min-width: 56px;
    margin-left: -12px;
    padding-inline: 4px;
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }

  [aria-busy='true'] {
    color: var(--muted);
    font-style: italic;
  }
</style>
