<script lang="ts">
  import { useProject } from '../workspace/project-state.svelte';
  import LabView from './LabView.svelte';
  import type { LabPlace } from './place';

  const { place }: { place: LabPlace } = $props();
  const { id } = $derived(place);
  const project = useProject();
</script>

{#if Object.hasOwn(project.checked.content.generators, id)}
  <LabView {place} />
{:else}
  <p class="empty">There is no generator "{id}". Pick one on the left, and open its lab.</p>
{/if}
