<script lang="ts">
  import { page } from '$app/state';
  import { FIRST_PAGE } from '$lib/editor/manual/address';
  import Manual from '$lib/editor/manual/Manual.svelte';

  const [name, section] = $derived(page.params.path!.split('/'));
</script>

<Manual name={name || FIRST_PAGE} {section} />
