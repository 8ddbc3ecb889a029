<script lang="ts">
  import DefinitionView from '../definition/DefinitionView.svelte';
  import MapEditor from '../map/MapEditor.svelte';
  import FileView from './FileView.svelte';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const place = $derived(workspace.place);
</script>

<svelte:boundary>
  {#if place.type !== 'file'}
    <DefinitionView {place} />
  {:else}
    {#key place.path}
      {#if !workspace.stored(place.path)}
        <p class="empty">There is no {place.path} in this project. Pick something on the left.</p>
      {:else if workspace.checked.catalog.maps.has(place.path)}
        <MapEditor path={place.path} />
      {:else}
        <FileView path={place.path} />
      {/if}
    {/key}
  {/if}

  {#snippet failed(error, reset)}
    <div class="empty" role="alert">
      <p>This panel stopped working, but your edits are safe. {String(error)}</p>
      <button class="button" onclick={reset}>Open it again</button>
    </div>
  {/snippet}
</svelte:boundary>
