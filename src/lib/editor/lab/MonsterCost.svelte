<!-- What one monster costs, wherever the lab lists it. -->
<script lang="ts">
  import { measuredCostOf } from '../../analysis/simulate/ledger';
  import { dangerOf } from '../../generate/danger';
  import { own } from '../../model/data';
  import { useBalance } from '../balance/live-balance.svelte';
  import { useLab } from './lab.svelte';

  const { id }: { id: string } = $props();
  const lab = useLab();
  const balance = useBalance();

  const monster = $derived(own(lab.content.monsters, id));
  const measured = $derived(measuredCostOf(id, balance.shown?.totals.ledger ?? []));
</script>

{#if monster}
  <small class="muted" title="How much of a floor’s danger budget it takes">
    danger {dangerOf(monster)}
  </small>
  {#if measured !== undefined}
    <small class="muted" title="The hit points that a fight with one costs the bots, on average">
      {measured.toFixed(1)} HP a fight
    </small>
  {/if}
{/if}

<style>
  small {
    font-size: 10px;
    white-space: nowrap;
  }
</style>
