<!-- Keeps a crash within one panel, says so there, and offers to open the panel again. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the panel is showing. When that changes, a crashed panel tries again by itself. */
    showing?: unknown;
    name?: string;
    /** More ways out. */
    actions?: Snippet;
    children: Snippet;
  }

  const { showing, name = 'This panel', actions, children }: Props = $props();

  let crash: { on: unknown; reset: () => void } | undefined;

  function onerror(error: unknown, reset: () => void): void {
    console.error(error);
    crash = { on: showing, reset };
  }

  function reopen(): void {
    const reset = crash?.reset;
    crash = undefined;
    reset?.();
  }

  $effect(() => {
    if (showing !== crash?.on && crash) queueMicrotask(reopen);
  });
</script>

<svelte:boundary {onerror}>
  {@render children()}

  {#snippet failed(error)}
    <div class="empty" role="alert">
      <p><strong>{name} stopped working, but your edits are safe.</strong></p>
      <code>{String(error)}</code>
      <div>
        <button class="button primary" onclick={reopen}>Open it again</button>
        {@render actions?.()}
      </div>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  .empty {
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .empty div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
</style>
