<script lang="ts">
  import { page } from '$app/state';
  import { filesOf } from '$lib/editor/library';
  import PlayPage from '$lib/editor/play/PlayPage.svelte';
  import DeadEnd from '$lib/editor/ui/DeadEnd.svelte';
  import Loading from '$lib/editor/ui/Loading.svelte';

  const id = $derived(page.params.project!);
</script>

{#await filesOf(id)}
  <Loading what="the game" fillsPage />
{:then files}
  <PlayPage {id} {files} />
{:catch error}
  <DeadEnd message={error.message} />
{/await}
