<script lang="ts">
  const { picture }: { picture: HTMLCanvasElement | undefined } = $props();

  function draw(canvas: HTMLCanvasElement) {
    if (!picture) return;
    [canvas.width, canvas.height] = [picture.width, picture.height];
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
  }
</script>

<canvas aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    width: 32px;
    height: 32px;
    image-rendering: pixelated;
    object-fit: contain;
  }
</style>
