<script lang="ts">
  import { untrack } from 'svelte';
  import { resizeMap } from '../../../tiled/edit/resize';
  import Dialog from '../../ui/Dialog.svelte';
  import { MAP_SIZES } from '../new-map';
  import type { OpenMap } from '../open-map.svelte';

  const { open, onclose }: { open: OpenMap; onclose: () => void } = $props();
  const ANCHORS = ['top', 'middle', 'bottom'].flatMap((row) =>
    ['left', 'center', 'right'].map((column) => `${row} ${column}`),
  );
  const before = untrack(() => open.saved);
  const max = Math.max(MAP_SIZES.max, before.width, before.height);
  let { width, height } = $state({ width: before.width, height: before.height });
  let anchor = $state(0);

  function resize() {
    if (width === before.width && height === before.height) return;
    const x = Math.trunc(((width - before.width) * (anchor % 3)) / 2);
    const y = Math.trunc(((height - before.height) * Math.floor(anchor / 3)) / 2);
    open.commit(
      `Resize the map to ${width}×${height}`,
      resizeMap(open.saved, width, height, { x, y }),
    );
  }
</script>

<Dialog title="Resize the map" action="Resize" onsubmit={resize} {onclose}>
  <label>Width <input type="number" required min="1" {max} bind:value={width} /></label>
  <label>Height <input type="number" required min="1" {max} bind:value={height} /></label>
  <fieldset>
    <legend>Keep what is drawn at the {ANCHORS[anchor]}</legend>
    {#each ANCHORS as name, value (name)}
      <input type="radio" name="anchor" aria-label={name} {value} bind:group={anchor} />
    {/each}
  </fieldset>
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, 24px);
    grid-auto-rows: 24px;
    place-items: center;
    margin: 0;
    padding: 4px 0 0;
    border: 0;
  }
</style>
