<!-- A creature or an item as it looks in play. -->
<script lang="ts">
  import type { Appearance, SpriteKind } from '../../render/looks';
  import { icons } from '../icons.svelte';
  import { whenSeen } from './when-seen';

  interface Props {
    of: Appearance;
    kind: SpriteKind;
    size: number;
    classic?: boolean;
  }

  const { of, kind, size, classic }: Props = $props();
  const pixels = $derived(Math.round(size * Math.max(2, devicePixelRatio)));
  const picture = $derived(icons.sprites.picture(of, kind, pixels, { classic }));

  // Most of a long list is never scrolled to, and a picture is slow to make.
  let isSeen = $state(false);
  const watch = (canvas: HTMLCanvasElement) => whenSeen(canvas, () => (isSeen = true));

  function draw(canvas: HTMLCanvasElement) {
    if (!isSeen) return;
    canvas.width = canvas.height = picture.width;
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
  }
</script>

<canvas
  aria-hidden="true"
  style:width="{size}px"
  style:height="{size}px"
  {@attach watch}
  {@attach draw}
></canvas>

<style>
  canvas {
    flex: none;
  }
</style>
