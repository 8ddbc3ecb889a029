<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Image from '@lucide/svelte/icons/image';
  import Route from '@lucide/svelte/icons/route';
  import Scale from '@lucide/svelte/icons/scale';
  import Swords from '@lucide/svelte/icons/swords';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { isTilesetFile } from '../../project/documents';
  import type { FilePlace, Place } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import ThingIcon from './ThingIcon.svelte';

  const { place }: { place: Place } = $props();
  const workspace = useWorkspace();

  const ICONS: Partial<Record<Place['type'], typeof Swords>> = {
    game: Swords,
    proof: Route,
    balance: Scale,
  };

  function iconOfFile({ path, embedded }: FilePlace) {
    if (embedded !== undefined || isTilesetFile(path, workspace.files.get(path))) return Grid;
    return workspace.text(path) === undefined ? Image : FileText;
  }
</script>

{#if place.type === 'definition'}
  <ThingIcon kind={place.kind} id={place.id} />
{:else if place.type === 'file' && place.embedded === undefined && workspace.checked.catalog.maps.has(place.path)}
  <ThingIcon kind="maps" id={place.path} />
{:else}
  {const Icon = $derived(
    place.type === 'file' ? iconOfFile(place) : (ICONS[place.type] ?? Waypoints),
  )}
  <Icon size={15} class="muted" style="margin: 0 2.5px" />
{/if}
