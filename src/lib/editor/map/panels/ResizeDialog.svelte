<script lang="ts">
  import { untrack } from 'svelte';
  import { sceneOf } from '../../../content/maps/scenery';
  import { cellBox, fitting } from '../../../render/camera';
  import { BEDROCK } from '../../../render/terrain-painter';
  import { counted } from '../../../text/grammar';
  import { union, type Rectangle } from '../../../tiled';
  import { cellOfObject } from '../../../content/maps/geometry';
  import { resizeMap, tilesOutside } from '../../../tiled/edit/resize';
  import { contains } from '../../../tiled/edit/shapes';
  import Dialog from '../../ui/Dialog.svelte';
  import { describeObject } from '../links';
  import { MAP_SIZES } from '../new-map';
  import type { OpenMap } from '../open-map.svelte';

  const { open, onclose }: { open: OpenMap; onclose: () => void } = $props();
  const ANCHORS = ['top', 'middle', 'bottom'].flatMap((row) =>
    ['left', 'center', 'right'].map((column) => `${row} ${column}`),
  );
  const PREVIEW = { width: 384, height: 220 };
  const MOST_NAMED = 3;
  const before = untrack(() => open.saved);
  const max = Math.max(MAP_SIZES.max, before.width, before.height);
  let typed = $state({ width: before.width, height: before.height });
  let anchor = $state(0);

  /** The new map, in the cells of the old. */
  const kept: Rectangle = $derived.by(() => {
    const [width, height] = (['width', 'height'] as const).map((side) =>
      typed[side] >= 1 && typed[side] <= max ? Math.floor(typed[side]) : before[side],
    ) as [number, number];
    const x = Math.trunc(((before.width - width) * (anchor % 3)) / 2);
    const y = Math.trunc(((before.height - height) * Math.floor(anchor / 3)) / 2);
    return { x, y, width, height };
  });
  const cut = $derived(tilesOutside(before, kept));
  const stranded = $derived(
    open.objects.filter((one) => {
      const cell = cellOfObject(before, one);
      return contains(open.area, cell) && !contains(kept, cell);
    }),
  );
  const painter = $derived(open.createPainter());

  function draw(canvas: HTMLCanvasElement) {
    canvas.width = PREVIEW.width * devicePixelRatio;
    canvas.height = PREVIEW.height * devicePixelRatio;
    const { width, height } = canvas;
    const aspect = before.tileHeight / before.tileWidth;
    const camera = fitting({ width, height, aspect }, union(open.area, kept));
    const pathOf = (...areas: Rectangle[]): Path2D => {
      const path = new Path2D();
      for (const area of areas) {
        const box = cellBox(camera, area.x, area.y, area.width, area.height);
        path.rect(box.x, box.y, box.width, box.height);
      }
      return path;
    };
    const context = canvas.getContext('2d')!;
    context.fillStyle = BEDROCK;
    context.fill(pathOf(open.area, kept));
    context.save();
    context.clip(pathOf(open.area));
    painter?.draw(context, camera, sceneOf(open.savedResolved, open.arts, open.area));
    context.fillStyle = '#ff463c80';
    context.fill(pathOf(open.area, kept), 'evenodd');
    context.restore();
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeStyle = '#ffffff';
    for (const one of stranded)
      context.stroke(pathOf({ ...cellOfObject(before, one), width: 1, height: 1 }));
    context.strokeStyle = '#f0b24b';
    context.stroke(pathOf(kept));
  }

  function resize() {
    const { x, y, width, height } = kept;
    if (width === before.width && height === before.height) return;
    open.commit(
      `Resize the map to ${width}×${height}`,
      resizeMap(open.saved, width, height, { x: 0 - x, y: 0 - y }),
    );
  }
</script>

<Dialog title="Resize the map" action="Resize" onsubmit={resize} {onclose}>
  <div class="settings">
    <label>Width <input type="number" required min="1" {max} bind:value={typed.width} /></label>
    <label>Height <input type="number" required min="1" {max} bind:value={typed.height} /></label>
    <fieldset aria-label="Where to keep what is drawn">
      {#each ANCHORS as name, value (name)}
        <input
          type="radio"
          name="anchor"
          aria-label={name}
          title="Keep what is drawn at the {name}"
          {value}
          bind:group={anchor}
        />
      {/each}
    </fieldset>
  </div>
  <canvas aria-hidden="true" {@attach draw}></canvas>
  <p role="status" class={cut + stranded.length > 0 ? 'warning' : 'muted'}>
    What is drawn stays at the {ANCHORS[anchor]}.
    {cut > 0 ? `${counted(cut, 'tile')} would be cut off.` : 'No tile is cut off.'}
    {#if stranded.length > 0}
      {counted(stranded.length, 'object')} would be left outside:
      {stranded
        .slice(0, MOST_NAMED)
        .map((one) => describeObject(before, one))
        .join('; ')}{stranded.length > MOST_NAMED ? '; and more' : ''}.
    {/if}
  </p>
</Dialog>

<style>
  .settings {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: center;
    gap: 12px;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(3, 24px);
    grid-auto-rows: 24px;
    place-items: center;
    margin: 0;
    padding: 0;
    border: 0;
  }

  canvas {
    width: 100%;
    border-radius: var(--radius);
    background: repeating-conic-gradient(#8882 0 25%, #0000 0 50%) 0 0 / 12px 12px;
  }

  p {
    min-height: 3lh;
  }
</style>
