<script lang="ts">
  import type { Problem } from '../../content/problem';

  const { problems }: { problems: Problem[] } = $props();
</script>

{#each problems as { severity, message }, index (index)}
  <p class={severity}>{message}</p>
{/each}

<style>
  p {
    padding: 3px 0;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
