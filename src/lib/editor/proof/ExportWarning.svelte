<!-- What a designer should know about the verdict before the game goes out. -->
<script lang="ts">
  import { usePanes } from '../panes/panes.svelte';
  import { useProof } from './live-proof.svelte';

  const { onleave }: { onleave: () => void } = $props();
  const panes = usePanes();
  const live = useProof();
  const { tone, title, cause, about } = $derived(live.summary);

  function showProof(): void {
    if (about) live.wanted = about.variant;
    panes.open({ type: 'proof' });
    onleave();
  }
</script>

{#if tone === 'error'}
  <div role="alert">
    <p><strong class="error">{title}.</strong> {cause?.text}</p>
    <button type="button" class="button" onclick={showProof}>Show the proof</button>
  </div>
{:else if live.isVerdictStale || !about}
  <p class="muted" role="status">It is not yet known whether the game can be won.</p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 12px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }
</style>
