<!-- The whole map in a corner, while the canvas shows only a part of it. -->
<script lang="ts">
  import { sceneOf } from '../../../content/maps/scenery';
  import { fitting, visibleCells, worldAt } from '../../../render/camera';
  import type { Editor } from '../editor';

  const { editor }: { editor: Editor } = $props();
  const { open, view } = $derived(editor);
  const WIDTH = 140;
  const HEIGHT = 104;

  const { area } = $derived(open);
  const seen = $derived(visibleCells(view.camera, area));
  const isNeeded = $derived(seen.width < area.width || seen.height < area.height);
  const aspect = $derived(open.saved.tileHeight / open.saved.tileWidth);
  const scale = $derived(fitting({ width: WIDTH, height: HEIGHT, aspect }, area).scale);
  const painter = $derived(open.createPainter());

  function draw(canvas: HTMLCanvasElement) {
    const width = (canvas.width = Math.ceil(area.width * scale * devicePixelRatio));
    const height = (canvas.height = Math.ceil(area.height * scale * aspect * devicePixelRatio));
    const scene = sceneOf(open.savedResolved, open.arts, area);
    painter?.draw(canvas.getContext('2d')!, fitting({ width, height, aspect }, area), scene);
  }

  function steer(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (event.buttons === 1)
      view.centerOn(worldAt({ ...area, scale, aspect }, event.offsetX, event.offsetY));
  }
</script>

{#if isNeeded}
  <div
    role="img"
    aria-label="Minimap"
    style:width="{area.width * scale}px"
    style:height="{area.height * scale * aspect}px"
    onpointerdown={steer}
    onpointermove={steer}
  >
    <canvas {@attach draw}></canvas>
    <span
      style:left="{(seen.x - area.x) * scale}px"
      style:top="{(seen.y - area.y) * scale * aspect}px"
      style:width="{seen.width * scale}px"
      style:height="{seen.height * scale * aspect}px"
    ></span>
  </div>
{/if}

<style>
  div {
    position: absolute;
    right: 10px;
    bottom: 10px;
    overflow: hidden;
    background: var(--stage);
    box-shadow:
      0 0 0 1px #74738e,
      0 4px 16px #000;
    cursor: move;
    touch-action: none;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  span {
    position: absolute;
    border: 1.5px solid var(--accent-fill);
    pointer-events: none;
  }
</style>
