<script lang="ts">
  import { onDestroy } from 'svelte';
  import DeleteDialog from '../names/DeleteDialog.svelte';
  import RenameDialog from '../names/RenameDialog.svelte';
  import ImportDialog from '../table/ImportDialog.svelte';
  import NewThingDialog from '../tree/NewThingDialog.svelte';
  import { reportCrash } from '../ui/notices.svelte';
  import DataDialog from '../workspace/DataDialog.svelte';
  import ExportDialog from '../workspace/ExportDialog.svelte';
  import Palette from './Palette.svelte';
  import { popups } from './popups.svelte';
  import ShortcutList from './ShortcutList.svelte';

  onDestroy(() => (popups.current = undefined));

  function onerror(error: unknown, reset: () => void): void {
    reportCrash(error);
    queueMicrotask(() => ((popups.current = undefined), reset()));
  }
</script>

<svelte:boundary {onerror}>
  {#each popups.current ? [popups.current] : [] as popup (popup)}
    <!-- A dialog says that it has closed a moment late, by when another may be open. -->
    {const onclose = () => popups.current === popup && (popups.current = undefined)}
    {#if popup.type === 'rename'}
      <RenameDialog name={popup.name} {onclose} />
    {:else if popup.type === 'export'}
      <ExportDialog {onclose} />
    {:else if popup.type === 'data'}
      <DataDialog {onclose} />
    {:else if popup.type === 'delete'}
      <DeleteDialog {...popup} {onclose} />
    {:else if popup.type === 'csv'}
      <ImportDialog {...popup} {onclose} />
    {:else if popup.type === 'new'}
      <NewThingDialog category={popup.category} {onclose} />
    {:else if popup.type === 'palette'}
      <Palette query={popup.query} {onclose} />
    {:else}
      <ShortcutList {onclose} />
    {/if}
  {/each}
</svelte:boundary>
