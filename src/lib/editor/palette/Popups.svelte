<script lang="ts">
  import { onDestroy } from 'svelte';
  import DeleteDialog from '../names/DeleteDialog.svelte';
  import RenameDialog from '../names/RenameDialog.svelte';
  import { popups } from './popups.svelte';

  const onclose = () => (popups.current = undefined);
  onDestroy(onclose);
</script>

{#if popups.current?.type === 'rename'}
  <RenameDialog name={popups.current.name} {onclose} />
{:else if popups.current?.type === 'delete'}
  <DeleteDialog {...popups.current} {onclose} />
{/if}
