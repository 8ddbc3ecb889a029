<!-- A file that has no editor of its own: its text, or its picture. -->
<script lang="ts">
  import { bytesOf } from '../../content/files';
  import ThingActions from '../tree/ThingActions.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';
  import { useWorkspace } from './workspace.svelte';

  const { path }: { path: string } = $props();
  const workspace = useWorkspace();
  const file = $derived(workspace.files.get(path));

  function showPicture(image: HTMLImageElement) {
    const url = (image.src = URL.createObjectURL(new Blob([bytesOf(file!) as BlobPart])));
    return () => URL.revokeObjectURL(url);
  }
</script>

<header class="bar">
  <h2 class="grow clip">{path}</h2>
  <ThingActions place={{ type: 'file', path }} />
</header>
{#if file && 'text' in file}
  <TextEditor {path} />
{:else if file && /\.(png|jpe?g|gif|webp|bmp)$/i.test(path)}
  <div class="empty"><img alt={path} {@attach showPicture} /></div>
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
