<!-- A file that has no editor of its own: its text, or its picture. -->
<script lang="ts">
  import { pictureUrl } from '../../content/maps/tile-art';
  import { pictureSize } from '../../content/pictures';
  import { ASSETS } from '../../model/fields';
  import { isPicture } from '../../content/files';
  import { baseName } from '../../project/documents';
  import { idFromName, unusedName } from '../../project/names';
  import { usePanes } from '../panes/panes.svelte';
  import { likelyFrame } from '../sprite/cutting';
  import NewTilesetDialog from '../tileset/NewTilesetDialog.svelte';
  import { createDefinition } from '../tree/actions';
  import ThingActions from '../tree/ThingActions.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import TextEditor from '../yaml/TextEditor.svelte';

  const { path }: { path: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const file = $derived(project.files.get(path));
  let isCutting = $state(false);

  function makeSprite(): void {
    const { catalog } = project.checked;
    const wanted = idFromName(baseName(path).replace(/\.\w+$/, '')) || 'sprite';
    const taken = catalog.idsOf('sprites');
    const size = pictureSize(file);
    const home = [...catalog.ofKind('sprites').values()][0]?.file ?? 'sprites/sprites.yaml';
    const id = taken.includes(wanted) ? unusedName(wanted, taken) : wanted;
    createDefinition(project, panes, 'sprites', id, home, {
      picture: path,
      ...(size && { frame: likelyFrame(size) }),
    });
  }
</script>

<header class="bar">
  <h2 class="grow clip">{path}</h2>
  {#if ASSETS.pictures.test(path)}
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
