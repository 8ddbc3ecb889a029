<!-- A tileset's sheet, or its text where that is asked for or has to be mended. -->
<script lang="ts">
  import { readingOf } from '../../project/documents';
  import { TiledError } from '../../tiled';
  import { mapIn } from '../map/map-file';
  import FileView from '../file/FileView.svelte';
  import { usePane } from '../panes/pane.svelte';
  import type { FilePlace } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Sheet from './Sheet.svelte';

  const { place }: { place: FilePlace } = $props();
  const project = useProject();
  const pane = usePane();
  // A problem's line can be shown only in the text.
  let showsText = $state(false);
  $effect.pre(() => {
    if (pane.focus?.position && !pane.focus.isQuiet) showsText = true;
  });

  const read = $derived.by(() => {
    const { path, embedded } = place;
    if (embedded === undefined) {
      const reading = readingOf(path, project.files.get(path));
      if (reading instanceof TiledError) return reading;
      return reading?.kind === 'tileset' ? reading.tileset : undefined;
    }
    const map = mapIn(project.stored(path));
    return map instanceof TiledError ? map : map.tilesets[embedded]?.tileset;
  });
  const tileset = $derived(read instanceof TiledError ? undefined : read);
</script>

{#if tileset && !showsText}
  <Sheet {place} {tileset} onshowtext={() => (project.settle(), (showsText = true))} />
{:else}
  <p class="bar">
    {#if tileset}
      <button class="button" onclick={() => (showsText = false)}>Back to the tiles</button>
    {:else}
      <span class="error" role="alert">
        {read instanceof TiledError
          ? `This tileset cannot be opened. Line ${read.line}, column ${read.column}: ${read.message}`
          : 'There is no tileset here.'}
      </span>
    {/if}
  </p>
  <div oninput={() => (showsText = true)}><FileView path={place.path} /></div>
{/if}

<style>
  div {
    display: contents;
  }
</style>
