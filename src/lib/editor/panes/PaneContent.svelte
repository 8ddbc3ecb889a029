<!-- What a pane shows. A hidden tab shows nothing, and so does no work. -->
<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import Contained from '../ui/Contained.svelte';
  import type { Place } from '../workspace/place';
  import { useDock } from './dock.svelte';
  import { providePane, type Pane } from './pane.svelte';
  import { usePanes } from './panes.svelte';
  import { ScrollMemory } from './scrolling';

  const props: { pane: Pane; root: HTMLElement } = $props();
  const { pane, root } = untrack(() => props);
  providePane(pane);
  const panes = usePanes();
  const dock = useDock();
  const scrolling = new ScrollMemory(root);

  /** Its element joins the page after this component is made, and a view must be able to measure itself. */
  let isPlaced = $state(false);
  onMount(() => void (isPlaced = true));

  const view = $derived(panes.views.of(pane.place));
  const key = $derived(`${view.type} ${view.key?.(pane.place) ?? ''}`);

  /** Each component keeps the last place that was its own, since it may ask again while it is taken down. */
  const mounted = $derived.by(() => {
    const own = { key, last: untrack(() => pane.place) };
    return {
      Component: view.component as Component<{ place: Place }>,
      get place() {
        return own.key === key ? (own.last = pane.place) : own.last;
      },
    };
  });

  // What was asked to be shown wins over where the pane was scrolled to.
  $effect.pre(() => {
    void pane.place;
    scrolling.clear();
  });
  $effect.pre(() => pane.focus && scrolling.clear());

  $effect(() => {
    void dock.version;
    if (!pane.isVisible) return;
    const frame = requestAnimationFrame(() => scrolling.restore());
    return () => cancelAnimationFrame(frame);
  });

  function activate(): void {
    if (panes.active === pane) return;
    panes.activate(pane);
    dock.reveal(pane);
  }
</script>

<div
  role="presentation"
  onpointerdowncapture={activate}
  onkeydowncapture={({ key, ctrlKey, metaKey }) =>
    ctrlKey || metaKey || key === 'Shift' || activate()}
  oninputcapture={activate}
  ondropcapture={activate}
  onscrollcapture={(event) => scrolling.note(event)}
>
  {#if isPlaced && (pane.isVisible || view.staysMounted)}
    <Contained showing={pane.place}>
      {#each [mounted] as own (own)}<own.Component place={own.place} />{/each}
    </Contained>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100%;
    contain: strict;
    container: pane / size;
  }
</style>
