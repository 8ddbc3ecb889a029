<!-- The size of a map's cells, and the color behind its layers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cssColor } from '../../../content/maps/scenery';
  import { BEDROCK } from '../../../render/terrain-painter';
  import { withCellSize } from '../../../tiled/edit/cell-size';
  import Dialog from '../../ui/Dialog.svelte';
  import type { OpenMap } from '../open-map.svelte';

  const { open, onclose }: { open: OpenMap; onclose: () => void } = $props();
  const before = untrack(() => open.saved);
  const LARGEST = 4096;
  const oldColor = cssColor(before.backgroundColor ?? BEDROCK).slice(0, 7);

  let size = $state({ tileWidth: before.tileWidth, tileHeight: before.tileHeight });
  let hasColor = $state(before.backgroundColor !== undefined);
  let color = $state(oldColor);

  const misfits = $derived(
    open.savedResolved.tilesets.flatMap(({ tileset }) =>
      tileset?.image &&
      (tileset.tileWidth !== size.tileWidth || tileset.tileHeight !== size.tileHeight)
        ? `${tileset.name} (${tileset.tileWidth}×${tileset.tileHeight})`
        : [],
    ),
  );

  function save() {
    // A color that was left alone keeps its alpha, which the picker does not show.
    const chosen = color === oldColor ? (before.backgroundColor ?? color) : color;
    const backgroundColor = hasColor ? chosen : undefined;
    const map = withCellSize(open.savedResolved, size);
    open.commit(
      `Set the ${map === open.saved ? 'background' : 'tile size'} of the map`,
      backgroundColor === map.backgroundColor ? map : { ...map, backgroundColor },
    );
  }
</script>

<Dialog title="Tile size and background" action="Apply" onsubmit={save} {onclose}>
  <div class="sizes">
    <label>
      Tile width <input type="number" required min="1" max={LARGEST} bind:value={size.tileWidth} />
    </label>
    <label>
      Tile height
      <input type="number" required min="1" max={LARGEST} bind:value={size.tileHeight} />
    </label>
  </div>
  <p class="muted">In pixels. Objects are scaled, so that they stay on their cells.</p>
  {#if misfits.length > 0}
    <p class="warning">Tiles keep their own size, and these differ: {misfits.join(', ')}.</p>
  {/if}
  <div class="color">
    <label><input type="checkbox" bind:checked={hasColor} /> A color behind the layers</label>
    <input
      type="color"
      aria-label="Background color"
      bind:value={color}
      oninput={() => (hasColor = true)}
    />
  </div>
</Dialog>

<style>
  .sizes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  .color,
  .color label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  [type='color'] {
    padding: 0 2px;
  }
</style>
