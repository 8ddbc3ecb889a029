<script lang="ts">
  import { TiledError, type TiledMap } from '../../tiled';
  import FileView from '../file/FileView.svelte';
  import { usePane } from '../panes/pane.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { mapIn } from './map-file';
  import Workbench from './Workbench.svelte';

  const { path }: { path: string } = $props();
  const project = useProject();

  const pane = usePane();
  const read = $derived(mapIn(project.stored(path)));
  const isEditable = (map: typeof read): map is TiledMap =>
    !(map instanceof TiledError) && map.orientation === 'orthogonal';

  // Kept, since the workbench may ask once more while it is being taken down.
  const last: { map?: TiledMap } = {};
  const map = $derived(isEditable(read) ? (last.map = read) : last.map!);
  let showsText = $state(false);
</script>

{#if read instanceof TiledError}
  {const { line, column, message } = $derived(read)}
  <p class="bar" role="alert">
    <span class="error grow">
      This map cannot be opened. Line {line}, column {column}: {message}
    </span>
    <button class="button" onclick={() => pane.go(pane.place, { position: { line, column } })}>
      Go to the line
    </button>
  </p>
{:else if !isEditable(read)}
  <p class="bar" role="status">
    This map is {(read as TiledMap).orientation}. A level must be orthogonal, so it cannot be drawn
    on or played here. The file is kept whole.
  </p>
{:else if showsText}
  <p class="bar">
    <button class="button" onclick={() => (showsText = false)}>Back to the map</button>
  </p>
{/if}

{#if isEditable(read) && !showsText}
  <Workbench {path} {map} onshowtext={() => (project.settle(), (showsText = true))} />
{:else}
  <!-- Once the text is being mended, it stays until the designer is done with it. -->
  <div oninput={() => (showsText = true)}><FileView {path} /></div>
{/if}

<style>
  div {
    display: contents;
  }
</style>
