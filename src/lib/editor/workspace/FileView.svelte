<!-- A file that has no editor of its own: its text, or its picture. -->
<script lang="ts">
  import { pictureUrl } from '../../content/maps/tile-art';
  import { isPicture } from '../../project/documents';
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import ThingActions from '../tree/ThingActions.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';
  import { useWorkspace } from './workspace.svelte';

  const { path }: { path: string } = $props();
  const workspace = useWorkspace();
  const file = $derived(workspace.files.get(path));
  let isCutting = $state(false);
</script>

<header class="bar">
  <h2 class="grow clip">{path}</h2>
  {#if isPicture(path)}
    <button class="button" onclick={() => (isCutting = true)}>Make a tileset of it…</button>
  {/if}
  <ThingActions place={{ type: 'file', path }} />
</header>
{#if file && 'text' in file}
  <TextEditor {path} />
{:else if file && isPicture(path)}
  <div class="empty"><img alt={path} src={pictureUrl(path, () => file)} /></div>
  {#if isCutting}<NewTilesetDialog
      given={{ path, file }}
      onclose={() => (isCutting = false)}
    />{/if}
{:else}
  <p class="empty">This file is kept with the project, but cannot be shown here.</p>
{/if}

<style>
  h2 {
    font-size: 14px;
  }

  div {
    overflow: auto;
    background: var(--stage);
  }

  img {
    zoom: 2;
    image-rendering: pixelated;
  }
</style>
