<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';

  const { what, fillsPage }: { what: string; fillsPage?: boolean } = $props();
</script>

<p class="empty" role="status" style:height={fillsPage ? '100dvh' : undefined}>
  <LoaderCircle size={20} /> Loading {what}…
</p>

<style>
  /* A short wait shows nothing, and so does not flicker. */
  p {
    animation: appear 0s 150ms backwards;
  }

  p :global(svg) {
    animation: turn 1s linear infinite;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
