<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import '$lib/editor/theme.css';
  import Contained from '$lib/editor/ui/Contained.svelte';
  import { reportCrash } from '$lib/editor/ui/notices.svelte';
  import Notices from '$lib/editor/ui/Notices.svelte';
  import { theme } from '$lib/editor/ui/theme';

  const { children }: { children: Snippet } = $props();

  document.getElementById('starting')?.remove();

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

<!-- An event with no error is only a browser's remark, such as one on a resize. -->
<svelte:window
  onerror={(event) => event instanceof ErrorEvent && event.error && reportCrash(event.error)}
  onunhandledrejection={({ reason }) => reportCrash(reason)}
/>

<Contained name="This page" showing={page.url.hash}>
  {@render children()}
  {#snippet actions()}<a class="button" href="#/">Go to your projects</a>{/snippet}
</Contained>
<Notices />
