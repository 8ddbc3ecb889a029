<!-- One section's rows. Of a long one, only those near the view exist. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Severity } from '../../content/problem';
  import { clamp } from '../../model/decimal';
  import { usePanes } from '../panes/panes.svelte';
  import { isSamePlace } from '../workspace/place';
  import type { Row } from './sections';
  import TreeRow from './TreeRow.svelte';

  interface Props {
    title: string;
    rows: Row[];
    /** By owner, and by file. */
    severities: ReadonlyMap<string | undefined, Severity>;
    /** What scrolls. */
    pane: HTMLElement | undefined;
  }

  const { title, rows, severities, pane }: Props = $props();
  const panes = usePanes();

  const ROW = 26;
  const WINDOW = 72;
  /** The window moves by this many rows, so that most scrolling changes nothing. */
  const STEP = 12;

  let list: HTMLElement;
  let middle = $state(0);
  const first = $derived(
    clamp(Math.round((middle - WINDOW / 2) / STEP) * STEP, 0, Math.max(0, rows.length - WINDOW)),
  );
  const shown = $derived(rows.slice(first, first + WINDOW));

  function follow() {
    const above = pane!.getBoundingClientRect().top - list.getBoundingClientRect().top;
    middle = Math.floor((above + pane!.clientHeight / 2) / ROW);
  }

  $effect(() => {
    if (!pane || rows.length <= WINDOW) return;
    const observer = new ResizeObserver(follow);
    observer.observe(pane);
    pane.addEventListener('scroll', follow);
    return () => {
      observer.disconnect();
      pane.removeEventListener('scroll', follow);
    };
  });

  // The open thing's row scrolls itself into view, once it exists.
  $effect(() => {
    const open = panes.place;
    const index = untrack(() => rows).findIndex(({ place }) => isSamePlace(place, open));
    if (index >= 0) untrack(() => (index < first || index >= first + WINDOW) && (middle = index));
  });
</script>

<ul
  bind:this={list}
  aria-label={title}
  style:height="{rows.length * ROW}px"
  style:padding-top="{first * ROW}px"
>
  {#each shown as { key, place, label, owner } (key)}
    <li><TreeRow {place} {label} severity={severities.get(owner)} /></li>
  {/each}
</ul>

<style>
  ul {
    overflow-anchor: none;
  }
</style>
