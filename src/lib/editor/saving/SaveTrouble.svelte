<script lang="ts">
  import { downloadZip } from '../workspace/downloads';
  import { useProject } from '../workspace/project-state.svelte';
  import ConflictDialog from './ConflictDialog.svelte';
  import { namePaths } from './autosave.svelte';

  const project = useProject();
  const { autosave } = project;
  const status = $derived(autosave.status);
  const conflicts = $derived(status.state === 'conflict' ? status.conflicts : []);
  let isComparing = $state(false);

  $effect(() => {
    if (conflicts.length === 0) isComparing = false;
  });
</script>

{#if 'reason' in status || conflicts.length > 0}
  <div class="bar" role="alert">
    {#if 'reason' in status}
      <p class="grow">
        {#if status.state === 'failed'}<strong>Your edits are not saved.</strong>{/if}
        {status.reason} Edits are kept in this tab, and saving is tried again every second.
      </p>
      <button class="button" onclick={() => autosave.retry()}>Try now</button>
    {:else}
      <p class="grow">
        <strong>Your edits are not saved.</strong>
        {namePaths(conflicts.map(({ path }) => path))} changed both here and {autosave.elsewhere}.
      </p>
      <button class="button primary" onclick={() => (isComparing = true)}>
        Compare and choose
      </button>
    {/if}
    <button class="button" onclick={() => downloadZip(project)}>Download mine as a zip</button>
  </div>
{/if}
{#if isComparing && conflicts.length > 0}
  <ConflictDialog {conflicts} onclose={() => (isComparing = false)} />
{/if}

<style>
  div {
    padding-block: 4px;
    background: color-mix(in srgb, var(--error) 18%, var(--panel));
  }
</style>
