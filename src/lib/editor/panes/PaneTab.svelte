<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useDock } from './dock.svelte';
  import type { Pane } from './pane.svelte';
  import { usePanes } from './panes.svelte';

  const { pane }: { pane: Pane } = $props();
  const panes = usePanes();
  const dock = useDock();
  const title = $derived(panes.views.titleOf(pane.place));

  $effect(() => {
    void title;
    untrack(() => dock.setTitle(pane, title));
  });
</script>

<div
  role="presentation"
  class={{ current: panes.current === pane && panes.all.length > 1 }}
  {title}
  onclick={() => dock.reveal(pane)}
  ondblclick={() => dock.toggleEnlarged(pane)}
  onauxclick={({ button }) => button === 1 && panes.close(pane)}
>
  <PlaceIcon place={pane.place} />
  <span class="clip">{title}</span>
  {#if panes.all.length > 1}
    <!-- A tab may hold no control of its own. From the keyboard, Delete closes it. -->
    <span
      class="close"
      aria-hidden="true"
      title="Close (Shift+F4)"
      onpointerdown={(event) => event.preventDefault()}
      onclick={(event) => (event.stopPropagation(), panes.close(pane))}
    >
      <X size={13} />
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 5px;
    block-size: 100%;
    max-inline-size: 220px;
    padding-inline: 8px;
  }

  .current {
    box-shadow: inset 0 2px var(--accent-fill);
  }

  .close {
    display: flex;
    margin-inline-end: -4px;
    padding: 3px;
    border-radius: 4px;
    color: var(--muted);
  }

  .close:hover {
    background: var(--hover);
    color: var(--text);
  }
</style>
