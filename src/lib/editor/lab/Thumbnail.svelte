<!-- A floor's sketch, as large as its box allows. -->
<script lang="ts">
  import type { Sketch } from '../../analysis/floors/sketch';

  const { sketch }: { sketch: Sketch | undefined } = $props();

  function draw(canvas: HTMLCanvasElement) {
    const { width = 0, height = 0, pixels } = sketch ?? {};
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (pixels) canvas.getContext('2d')!.putImageData(new ImageData(pixels, width), 0, 0);
  }
</script>

<canvas class={{ large: (sketch?.width ?? 0) > 120 }} {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 4px;
    background: var(--stage);
    object-fit: contain;
    image-rendering: pixelated;
  }

  /* With less than a pixel a cell, picking pixels would drop whole corridors. */
  .large {
    image-rendering: auto;
  }
</style>
