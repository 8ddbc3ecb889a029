<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Image from '@lucide/svelte/icons/image';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Place } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import ThingIcon from './ThingIcon.svelte';

  const { place }: { place: Place } = $props();
  const workspace = useWorkspace();
</script>

{#if place.type === 'definition'}
  <ThingIcon kind={place.kind} id={place.id} />
{:else if place.type === 'file' && workspace.checked.catalog.maps.has(place.path)}
  <ThingIcon kind="maps" id={place.path} />
{:else}
  {const Icon = $derived(
    place.type === 'game' ? Swords : workspace.text(place.path) === undefined ? Image : FileText,
  )}
  <Icon size={15} class="muted" style="margin: 0 2.5px" />
{/if}
