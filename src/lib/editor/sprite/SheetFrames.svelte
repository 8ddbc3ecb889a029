<!-- The sheet as it is cut. A click adds a frame to the animation. -->
<script lang="ts">
  import type { SpriteDefinition } from '../../model/definitions/sprites';
  import { frameBox } from '../../render/sheets';

  interface Props {
    sprite: SpriteDefinition;
    image: HTMLImageElement;
    used: number[];
    onpick: (frame: number) => void;
  }

  const { sprite, image, used, onpick }: Props = $props();

  /** Frames so small that there are more than this are being typed, not meant. */
  const MOST = 1024;

  const count = $derived(
    Math.floor(image.width / sprite.frame.width) * Math.floor(image.height / sprite.frame.height),
  );
  const share = (pixels: number, whole: number): string => `${(100 * pixels) / whole}%`;
</script>

<div style:max-width="{image.width * 4}px">
  <img src={image.src} alt="" style:image-rendering={sprite.pixelated ? 'pixelated' : undefined} />
  {#each { length: Math.min(MOST, count) }, index (index)}
    {const { x, y, width, height } = $derived(frameBox(sprite, image.width, index))}
    <button
      aria-label="Add frame {index}"
      class={{ isUsed: used.includes(index) }}
      style:left={share(x, image.width)}
      style:top={share(y, image.height)}
      style:width={share(width, image.width)}
      style:height={share(height, image.height)}
      onclick={() => onpick(index)}
    >
      <small>{index}</small>
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    background: #4a4058;
  }

  img {
    display: block;
    width: 100%;
  }

  button {
    position: absolute;
    display: grid;
    place-items: start;
    overflow: hidden;
    padding: 0;
    border: 1px solid #ffffff40;
    background: none;
  }

  button:hover,
  .isUsed {
    border: 2px solid var(--accent-fill);
  }

  small {
    padding: 0 3px;
    color: #fff;
    background: var(--stage);
    line-height: 1.2;
  }
</style>
