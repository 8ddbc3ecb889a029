<script lang="ts">
  import { page } from '$app/state';
  import { storeOf } from '$lib/editor/library';
  import DeadEnd from '$lib/editor/ui/DeadEnd.svelte';
  import WorkspaceView from '$lib/editor/workspace/WorkspaceView.svelte';

  const id = $derived(page.params.project!);
  const store = $derived(storeOf(id));
</script>

{#await store.load() then loaded}
  {#key loaded}
    <WorkspaceView {id} {store} {loaded} />
  {/key}
{:catch error}
  <DeadEnd message={error.message} />
{/await}
