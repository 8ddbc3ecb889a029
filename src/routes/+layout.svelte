<script lang="ts">
  import type { Snippet } from 'svelte';
  import '$lib/editor/theme.css';
  import Notices from '$lib/editor/ui/Notices.svelte';
  import { theme } from '$lib/editor/ui/theme';

  const { children }: { children: Snippet } = $props();

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{@render children()}
<Notices />
