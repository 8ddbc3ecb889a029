<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Severity } from '../../content/problem';
  import { ownerOf } from '../../content/unit';
  import { usePanes } from '../panes/panes.svelte';
  import { isSamePlace } from '../workspace/place';
  import PlaceIcon from './PlaceIcon.svelte';
  import type { Row } from './sections';

  const { place, label, severity }: Pick<Row, 'place' | 'label'> & { severity?: Severity } =
    $props();
  const panes = usePanes();
  const isOpen = $derived(isSamePlace(place, panes.place));
  let link: HTMLElement;

  $effect(() => {
    if (!isOpen) return;
    // With the frame, so that the page is not laid out twice for one key.
    const frame = requestAnimationFrame(() => link.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  });

  function ondragstart({ dataTransfer }: DragEvent) {
    if (place.type === 'definition')
      dataTransfer?.setData('application/x-delvewright-definition', ownerOf(place.kind, place.id));
  }
</script>

<a
  bind:this={link}
  class="option"
  href={panes.urlOf(place)}
  aria-current={isOpen && 'page'}
  {ondragstart}
>
  <PlaceIcon {place} />
  <span class="grow clip" title={label}>{label}</span>
  {#if severity}
    {const Icon = $derived(severity === 'error' ? CircleX : TriangleAlert)}
    <Icon size={13} class={severity} aria-label="has {severity}s" />
  {/if}
</a>

<style>
  a {
    gap: 6px;
    height: 26px;
    min-height: 0;
    color: inherit;
    text-decoration: none;
    scroll-margin-top: 34px;
  }
</style>
