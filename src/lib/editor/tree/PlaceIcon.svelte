<script lang="ts">
  import { usePanes } from '../panes/panes.svelte';
  import type { Place } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import ThingIcon from './ThingIcon.svelte';

  const { place }: { place: Place } = $props();
  const project = useProject();
  const { views } = usePanes();
  const Icon = $derived(views.of(place).icon(place, project));
</script>

{#if 'kind' in Icon}
  <ThingIcon kind={Icon.kind} id={Icon.id} />
{:else}
  <Icon size={15} class="muted" style="margin: 0 2.5px" />
{/if}
