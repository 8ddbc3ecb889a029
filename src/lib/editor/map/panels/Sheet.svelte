<!-- One tileset's tiles, to pick a stamp from. Only those in view are drawn, however many it has. -->
<script lang="ts">
  import { clamp } from '../../../model/decimal';
  import { withoutFlags, type Point, type ResolvedTileset } from '../../../tiled';
  import { rectangle, spanning } from '../../../tiled/edit/shapes';
  import type { Stamp } from '../../../tiled/edit/stamp';
  import type { Editor } from '../editor';
  import { ARROWS } from '../keys';
  import { layoutOf } from '../sheet-layout';

  interface Props {
    editor: Editor;
    from: ResolvedTileset;
    isEnlarged?: boolean;
    /** The gids to outline. */
    chosen: Iterable<number>;
    onchoose: (stamp: Stamp) => void;
  }

  const { editor, from, isEnlarged, chosen, onchoose }: Props = $props();
  const { project, open } = $derived(editor);
  let scroller: HTMLElement;
  let [width, height] = $state([0, 0]);
  let scroll = $state.raw({ x: 0, y: 0 });
  let anchor: Point = { x: 0, y: 0 };
  let cursor = anchor;

  const { columns, rows, gidAt } = $derived(layoutOf(from, project.files));
  const size = $derived(clamp(Math.floor(width / columns), 16, 48) * (isEnlarged ? 2 : 1));
  const outlined = $derived(new Set([...chosen].map(withoutFlags)));

  function draw(canvas: HTMLCanvasElement) {
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(-scroll.x, -scroll.y);
    context.strokeStyle = '#f0b24b';
    context.lineWidth = 2;
    const corner = { x: Math.floor(scroll.x / size), y: Math.floor(scroll.y / size) };
    for (const cell of rectangle({
      ...corner,
      width: Math.ceil(width / size) + 1,
      height: Math.ceil(height / size) + 1,
    })) {
      const gid = gidAt(cell);
      const picture = gid ? open.painter?.pictureOf(gid) : undefined;
      if (!picture) continue;
      const scale = size / Math.max(picture.width, picture.height);
      context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
      context.drawImage(
        picture,
        cell.x * size,
        cell.y * size,
        picture.width * scale,
        picture.height * scale,
      );
      if (outlined.has(gid))
        context.strokeRect(cell.x * size + 1, cell.y * size + 1, size - 2, size - 2);
    }
  }

  function choose({ x, y }: Point, extend: boolean) {
    cursor = { x: Math.max(0, Math.min(columns - 1, x)), y: Math.max(0, Math.min(rows - 1, y)) };
    if (!extend) anchor = cursor;
    const area = spanning(anchor, cursor);
    onchoose({
      width: area.width,
      height: area.height,
      gids: Uint32Array.from(rectangle(area), gidAt),
    });
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (event.buttons !== 1 || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const cell = {
      x: Math.floor((event.offsetX + scroll.x) / size),
      y: Math.floor((event.offsetY + scroll.y) / size),
    };
    choose(cell, event.type === 'pointermove' || event.shiftKey);
  }

  function step(event: KeyboardEvent) {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    choose({ x: cursor.x + by.x, y: cursor.y + by.y }, event.shiftKey);
    scroller.scrollTo(cursor.x * size - width / 2, cursor.y * size - height / 2);
  }
</script>

<div
  class="scroller"
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={() => (scroll = { x: scroller.scrollLeft, y: scroller.scrollTop })}
>
  <div class="extent" style:width="{columns * size}px" style:height="{rows * size}px">
    <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
    <canvas
      role="application"
      aria-label="Tiles. The arrow keys choose one, and with Shift a block."
      tabindex="0"
      style:width="{width}px"
      style:height="{height}px"
      onpointerdown={point}
      onpointermove={point}
      onkeydown={step}
      {@attach draw}
    ></canvas>
  </div>
</div>

<style>
  .scroller {
    flex: 1 1 0;
    min-height: 64px;
    overflow: auto;
    border-radius: 3px;
    background: #2b2936;
  }

  .extent {
    min-width: 100%;
    min-height: 100%;
    overflow: clip;
  }

  canvas {
    position: sticky;
    top: 0;
    left: 0;
    display: block;
    cursor: pointer;
  }
</style>
