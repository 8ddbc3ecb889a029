<script lang="ts">
  import { downloadZip } from './downloads';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const status = $derived(workspace.saveStatus);
</script>

{#if status.state === 'failed' || status.state === 'conflict'}
  <div class="bar" role="alert">
    {#if status.state === 'failed'}
      <p class="grow">Your edits are kept here, but could not be saved: {status.reason}</p>
      <button class="button" onclick={() => workspace.saver.save()}>Try again</button>
    {:else}
      <p class="grow">
        Another tab changed {status.paths.join(', ')}, so your edits are not saved.
      </p>
      <button class="button" onclick={() => location.reload()}>Load the other tab's version</button>
      <button class="button" onclick={() => workspace.saver.overwrite()}>Keep mine</button>
    {/if}
    <button class="button" onclick={() => downloadZip(workspace)}>Download mine as a zip</button>
  </div>
{/if}

<style>
  div {
    background: color-mix(in srgb, var(--error) 18%, var(--panel));
  }
</style>
