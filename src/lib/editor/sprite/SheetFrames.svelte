<!-- The sheet as it is cut. A click adds a frame to the animation. Only the frames in view are buttons. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { flushSync, type Snippet } from 'svelte';
  import { clamp } from '../../model/decimal';
  import { frameBox } from '../../model/sheet';
  import type { Sheet } from '../../render/sheets';
  import IconButton from '../ui/IconButton.svelte';
  import { framesWithin } from './cutting';

  interface Props {
    sheet: Sheet;
    used: number[];
    onpick: (frame: number) => void;
    /** Says what a click does. */
    children: Snippet;
  }

  const { sheet, used, onpick, children }: Props = $props();

  const MOST_HEIGHT = 380;
  /** On the screen. It keeps a frame large enough to click, and so the buttons few. */
  const LEAST_FRAME = 16;
  const MOST_ZOOM = 16;
  const STEP = Math.SQRT2;

  let viewport: HTMLElement;
  let width = $state(0);
  let scroll = $state({ x: 0, y: 0 });
  let chosen = $state<number>();

  const { sprite, image, cuts } = $derived(sheet);
  const side = $derived(Math.min(sprite.frame.width, sprite.frame.height));
  const fit = $derived(Math.min(4, width / image.width));
  const least = $derived(Math.max(LEAST_FRAME / side, Math.min(fit, MOST_HEIGHT / image.height)));
  const zoom = $derived(clamp(chosen ?? Math.max(fit, (2 * LEAST_FRAME) / side), least, MOST_ZOOM));

  const shown = $derived.by(() => {
    if (cuts) return [...cuts.keys()];
    // A frame more on each side, for the Tab key to go on to.
    const extra = Math.max(sprite.frame.width, sprite.frame.height);
    return framesWithin(sprite, image, {
      x: scroll.x / zoom - extra,
      y: scroll.y / zoom - extra,
      width: width / zoom + 2 * extra,
      height: MOST_HEIGHT / zoom + 2 * extra,
    });
  });

  /** What lies at `x`, `y` of the viewport stays there. */
  function zoomBy(factor: number, x = 0, y = 0): void {
    const before = zoom;
    const { scrollLeft, scrollTop } = viewport;
    flushSync(() => (chosen = before * factor));
    viewport.scrollTo(
      ((scrollLeft + x) * zoom) / before - x,
      ((scrollTop + y) * zoom) / before - y,
    );
  }

  function onwheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = viewport.getBoundingClientRect();
    zoomBy(STEP ** -clamp(event.deltaY / 100, -1, 1), event.clientX - left, event.clientY - top);
  }
</script>

<div
  class="viewport"
  style:max-height="{MOST_HEIGHT}px"
  bind:this={viewport}
  bind:clientWidth={width}
  onscroll={() => (scroll = { x: viewport.scrollLeft, y: viewport.scrollTop })}
  {onwheel}
>
  <div class="sheet" style:width="{Math.floor(image.width * zoom)}px">
    <img
      src={image.src}
      alt=""
      style:image-rendering={sprite.pixelated ? 'pixelated' : undefined}
    />
    {#each shown as index (index)}
      {const box = $derived(cuts?.[index] ?? frameBox(sprite, image, index))}
      <button
        aria-label="Add frame {index}"
        title={cuts?.[index]?.name ?? `Frame ${index}`}
        class={{ isUsed: used.includes(index) }}
        style:left="{box.x * zoom}px"
        style:top="{box.y * zoom}px"
        style:width="{box.width * zoom}px"
        style:height="{box.height * zoom}px"
        onclick={() => onpick(index)}
      >
        {#if box.width * zoom >= 2 * LEAST_FRAME}<small>{index}</small>{/if}
      </button>
    {/each}
  </div>
</div>
<div class="foot">
  <p class="muted grow">{@render children()}</p>
  <IconButton
    icon={ZoomOut}
    label="Zoom out"
    disabled={zoom <= least}
    onclick={() => zoomBy(1 / STEP)}
  />
  <span class="muted">{Math.round(zoom * 100)}%</span>
  <IconButton
    icon={ZoomIn}
    label="Zoom in"
    disabled={zoom >= MOST_ZOOM}
    onclick={() => zoomBy(STEP)}
  />
</div>

<style>
  .viewport {
    overflow: auto;
    /* Its content neither widens the pane, nor makes a scroll bar come and go with the zoom. */
    contain: inline-size;
    scrollbar-gutter: stable;
    border-radius: var(--radius);
    background: var(--stage);
  }

  .sheet {
    position: relative;
    overflow: hidden;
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
    padding: 0 2px;
    color: #fff;
    background: var(--stage);
    font-size: 10px;
    line-height: 1.2;
  }

  .foot {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>
