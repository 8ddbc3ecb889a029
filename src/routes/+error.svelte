<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '$lib/editor/ui/DeadEnd.svelte';
</script>

<DeadEnd message={page.status === 404 ? 'There is no such page.' : page.error?.message} />
