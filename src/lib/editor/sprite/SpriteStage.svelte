<!-- An animation playing, with the hitbox and the talk box over it. -->
<script lang="ts">
  import {
    cellSizeOf,
    hitboxOf,
    talkBoxOf,
    type PixelBox,
    type SpriteDefinition,
  } from '../../model/definitions/sprites';
  import { lengthOf } from '../../model/sheet';
  import { everyFrame } from '../../player/art';
  import { drawFrame, frameOf, type Sheet } from '../../render/sheets';
  import BoxHandle from './BoxHandle.svelte';

  interface Props {
    sprite: SpriteDefinition;
    sheet: Sheet | undefined;
    animation: string;
    isPlaying: boolean;
    onbox: (name: 'hitbox' | 'talkBox', box: PixelBox) => void;
  }

  const { sprite, sheet, animation, isPlaying, onbox }: Props = $props();

  const HEIGHT = 250;
  /** An animation that does not loop rests this long before it is shown again. */
  const REST_MS = 600;

  let width = $state(0);
  let time = $state(0);
  const { frame } = $derived(sprite);
  // The same whatever the boxes are, so that nothing moves under a drag.
  const margin = $derived(cellSizeOf(sprite) * 1.3);
  const zoom = $derived(
    Math.min(width / (frame.width + 2 * margin), HEIGHT / (frame.height + 1.3 * margin)),
  );
  const played = $derived(sprite.animations[animation]);
  const index = $derived(
    frameOf(sprite, {
      animation,
      time: played && !played.loop ? time % (lengthOf(played) + REST_MS) : time,
    }),
  );

  $effect(() => {
    void animation;
    const start = performance.now();
    time = 0;
    if (isPlaying) return everyFrame((now) => (time = now - start));
  });

  function draw(canvas: HTMLCanvasElement): void {
    Object.assign(canvas, frame);
    if (sheet) drawFrame(canvas.getContext('2d')!, { ...sheet, sprite }, index);
  }
</script>

<div class="stage" style:height="{HEIGHT}px" bind:clientWidth={width}>
  <div
    style:width="{frame.width * zoom}px"
    style:height="{frame.height * zoom}px"
    style:margin-bottom="{margin * zoom * 0.2}px"
  >
    <span role="img" aria-label="Frame {index}">
      <canvas style:image-rendering={sprite.pixelated ? 'pixelated' : undefined} {@attach draw}
      ></canvas>
    </span>
    <BoxHandle
      label="Talk box"
      color="#8bbdf5"
      box={talkBoxOf(sprite)}
      {zoom}
      onchange={(box) => onbox('talkBox', box)}
    />
    <BoxHandle
      label="Hitbox"
      color="#ff8b80"
      box={hitboxOf(sprite)}
      {zoom}
      onchange={(box) => onbox('hitbox', box)}
    />
  </div>
</div>

<style>
  .stage {
    display: grid;
    place-items: end center;
    overflow: hidden;
    border-radius: 8px;
    background: radial-gradient(circle at 50% 60%, #4a4058, var(--stage) 80%);
  }

  .stage div {
    position: relative;
    outline: 1px dashed #ffffff40;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
