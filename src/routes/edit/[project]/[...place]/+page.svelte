<script lang="ts">
  import { page } from '$app/state';
  import { newerFormatIn } from '$lib/content/project-format';
  import { storeOf } from '$lib/editor/library';
  import DeadEnd from '$lib/editor/ui/DeadEnd.svelte';
  import Loading from '$lib/editor/ui/Loading.svelte';
  import OpenProject from '$lib/editor/workspace/OpenProject.svelte';

  const id = $derived(page.params.project!);
  const store = $derived(storeOf(id));
  let insistedOn = $state<string>();
</script>

{#await store.load()}
  <Loading what="the project" fillsPage />
{:then loaded}
  {#key loaded}
    {const newer = newerFormatIn(loaded.files)}
    {#if newer && insistedOn !== id}
      <DeadEnd message="{newer.file}: {newer.message}">
        <!-- The number may be a slip of the user's own, which only the editor can mend. -->
        <button class="button" onclick={() => (insistedOn = id)}>Edit it anyway</button>
      </DeadEnd>
    {:else}
      <OpenProject {id} {store} {loaded} />
    {/if}
  {/key}
{:catch error}
  <DeadEnd message={error.message} />
{/await}
