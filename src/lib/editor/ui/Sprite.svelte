<!-- A creature or an item as it looks in play. -->
<script lang="ts">
  import type { Appearance, SpriteKind } from '../../render/looks';
  import { icons } from '../icons.svelte';

  interface Props {
    of: Appearance;
    kind: SpriteKind;
    size: number;
    classic?: boolean;
  }

  const { of, kind, size, classic }: Props = $props();
  const pixels = $derived(Math.round(size * Math.max(2, devicePixelRatio)));
  const picture = $derived(icons.sprites.picture(of, kind, pixels, { classic }));

  function draw(canvas: HTMLCanvasElement) {
    canvas.width = canvas.height = picture.width;
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
  }
</script>

<canvas aria-hidden="true" style:width="{size}px" style:height="{size}px" {@attach draw}></canvas>

<style>
  canvas {
    flex: none;
  }
</style>
