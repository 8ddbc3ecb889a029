<script lang="ts">
  import type { Snippet } from 'svelte';

  const { message = 'Something went wrong.', children }: { message?: string; children?: Snippet } =
    $props();
</script>

<main class="empty">
  <h1>{message}</h1>
  <a class="button primary" href="#/">Go to your projects</a>
  {@render children?.()}
</main>

<style>
  main {
    height: 100dvh;
  }

  h1 {
    font-size: 16px;
    font-weight: 500;
  }
</style>
