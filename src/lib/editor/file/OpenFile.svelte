<!-- Picks the editor for a file. Mount it anew for another. -->
<script lang="ts">
  import { isTilesetFile } from '../../project/documents';
  import MapEditor from '../map/MapEditor.svelte';
  import TilesetView from '../tileset/TilesetView.svelte';
  import type { FilePlace } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import FileView from './FileView.svelte';

  const { place }: { place: FilePlace } = $props();
  const project = useProject();

  // A map that is called .json is none while its text is half typed, but its editor must stay.
  const seen = { isMap: false };
  const isMap = $derived((seen.isMap ||= project.checked.catalog.maps.has(place.path)));
</script>

{#if !project.stored(place.path)}
  <p class="empty">There is no {place.path} in this project. Pick something on the left.</p>
{:else if place.embedded === undefined && isMap}
  <MapEditor path={place.path} />
{:else if place.embedded !== undefined || isTilesetFile(place.path, project.files.get(place.path))}
  <TilesetView {place} />
{:else}
  <FileView path={place.path} />
{/if}
