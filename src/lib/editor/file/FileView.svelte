<!-- A file that has no editor of its own: its text, or its picture. -->
<script lang="ts">
  import { pictureUrl } from '../../content/maps/tile-art';
  import { ASSETS } from '../../model/fields';
  import { isPicture } from '../../content/files';
  import { baseName } from '../../project/documents';
  import { usePanes } from '../panes/panes.svelte';
  import { addSprite } from '../sprite/add-sprite';
  import { sheetAt } from '../sprite/sheet-import';
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import ThingActions from '../tree/ThingActions.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';

  const { path }: { path: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const file = $derived(project.files.get(path));
  let isCutting = $state(false);

  /** Of a picture, or of an atlas whose picture the project has. */
  const sheet = $derived(sheetAt(project.files, path));

  function makeSprite(): void {
    const id = addSprite(project, baseName(path), sheet!);
    if (id) panes.open({ type: 'definition', kind: 'sprites', id });
  }
</script>

<header class="bar">
  <h2 class="grow clip">{path}</h2>
  {#if sheet}
    <button class="button" onclick={makeSprite}>Make a sprite of it</button>
  {/if}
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
{:else if file && ASSETS.music.test(path)}
  <div class="empty">
    <audio controls loop src={pictureUrl(path, () => file)}></audio>
    <p>To have it loop in a level, pick it as that level's music, under Game.</p>
  </div>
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
