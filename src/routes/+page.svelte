<script lang="ts">
  import Home from '$lib/editor/home/Home.svelte';
</script>

<Home />
