<script lang="ts">
  import { isTilesetFile } from '../../project/documents';
  import BalanceView from '../balance/BalanceView.svelte';
  import DefinitionView from '../definition/DefinitionView.svelte';
  import SnapshotsView from '../saving/SnapshotsView.svelte';
  import OpenLab from '../lab/OpenLab.svelte';
  import MapEditor from '../map/MapEditor.svelte';
  import SearchView from '../names/SearchView.svelte';
  import UsagesView from '../names/UsagesView.svelte';
  import ProofView from '../proof/ProofView.svelte';
  import TableView from '../table/TableView.svelte';
  import TestsView from '../play/TestsView.svelte';
  import TilesetView from '../tileset/TilesetView.svelte';
  import WorldView from '../world/WorldView.svelte';
  import FileView from './FileView.svelte';
  import { encodePlace } from './place';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const place = $derived(workspace.place);

  // A map that is called .json is none while its text is half typed, but its editor must stay.
  let lastMap: string | undefined;
  const isMap = $derived.by(() => {
    const path = place.type === 'file' ? place.path : undefined;
    if (path !== lastMap)
      lastMap = path && workspace.checked.catalog.maps.has(path) ? path : undefined;
    return lastMap !== undefined;
  });
</script>

{#if place.type === 'world'}
  <WorldView />
{:else if place.type === 'proof'}
  <ProofView />
{:else if place.type === 'balance'}
  <BalanceView />
{:else if place.type === 'tests'}
  <TestsView />
{:else if place.type === 'snapshots'}
  <SnapshotsView id={place.id} />
{:else if place.type === 'table'}
  {#key place.kind}<TableView {place} />{/key}
{:else if place.type === 'usages'}
  <UsagesView name={place.name} />
{:else if place.type === 'search'}
  <SearchView query={place.query} />
{:else if place.type === 'lab'}
  <OpenLab id={place.id} />
{:else if place.type !== 'file'}
  <DefinitionView {place} />
{:else}
  {#key encodePlace(place)}
    {#if !workspace.stored(place.path)}
      <p class="empty">There is no {place.path} in this project. Pick something on the left.</p>
    {:else if place.embedded === undefined && isMap}
      <MapEditor path={place.path} />
    {:else if place.embedded !== undefined || isTilesetFile(place.path, workspace.files.get(place.path))}
      <TilesetView {place} />
    {:else}
      <FileView path={place.path} />
    {/if}
  {/key}
{/if}
