<script lang="ts">
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import NewDefinitionDialog from './NewDefinitionDialog.svelte';
  import NewFileDialog from './NewFileDialog.svelte';
  import NewMapDialog from './NewMapDialog.svelte';
  import type { Category } from './sections';

  const { category, onclose }: { category: Category; onclose: () => void } = $props();
</script>

{#if category === 'maps'}
  <NewMapDialog {onclose} />
{:else if category === 'tilesets'}
  <NewTilesetDialog {onclose} />
{:else if category === 'files'}
  <NewFileDialog {onclose} />
{:else}
  <NewDefinitionDialog kind={category} {onclose} />
{/if}
