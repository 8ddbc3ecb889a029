<!-- What one monster costs, wherever the lab lists it. -->
<script lang="ts">
  import { dangerOf } from '../../generate/danger';
  import { own } from '../../model/data';
  import { useLab } from './lab.svelte';

  const { id }: { id: string } = $props();
  const lab = useLab();

  const monster = $derived(own(lab.content.monsters, id));
</script>

{#if monster}
  <small class="muted" title="What it costs of a danger budget">danger {dangerOf(monster)}</small>
{/if}

<style>
  small {
    font-size: 10px;
    white-space: nowrap;
  }
</style>
