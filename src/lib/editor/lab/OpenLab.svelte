<script lang="ts">
  import { useWorkspace } from '../workspace/workspace.svelte';
  import LabView from './LabView.svelte';

  const { id }: { id: string } = $props();
  const workspace = useWorkspace();
</script>

{#if Object.hasOwn(workspace.checked.content.generators, id)}
  {#key id}<LabView {id} />{/key}
{:else}
  <p class="empty">There is no generator "{id}". Pick one on the left, and open its lab.</p>
{/if}
