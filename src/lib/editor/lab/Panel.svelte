<!-- A view of the lab: a row of controls over what it shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    isBusy?: boolean;
    controls: Snippet;
    children: Snippet;
  }

  const { label, isBusy = false, controls, children }: Props = $props();
</script>

<section aria-label={label} aria-busy={isBusy}>
  <header>{@render controls()}</header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold nothing else to focus) -->
  <div tabindex="0">{@render children()}</div>
</section>

<style>
  section,
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header,
  header :global(label) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  header {
    column-gap: 14px;
    padding: 6px 12px;
  }

  div {
    padding: 0 12px 12px;
    overflow: auto;
  }
</style>
