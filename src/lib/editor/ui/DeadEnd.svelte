<script lang="ts">
  const { message = 'Something went wrong.' }: { message?: string } = $props();
</script>

<main class="empty">
  <h1>{message}</h1>
  <a class="button primary" href="#/">Go to your projects</a>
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
