<!-- A box over a frame. Dragging it or its edges, or the arrow keys, change it. -->
<script lang="ts">
  import type { PixelBox } from '../../model/definitions/sprites';
  import { dragged, type Handle } from './cutting';

  interface Props {
    label: string;
    color: string;
    box: PixelBox;
    /** Screen pixels to one of the sheet. */
    zoom: number;
    onchange: (box: PixelBox) => void;
  }

  const { label, color, box, zoom, onchange }: Props = $props();

  const HANDLES = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x): Handle => [x, y]))
    .filter(([x, y]) => x || y);
  const ARROWS: Record<string, Handle> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let drag = $state.raw<{ handle: Handle; x: number; y: number; box: PixelBox }>();
  const shown = $derived(drag?.box ?? box);

  function grab(event: PointerEvent, handle: Handle): void {
    event.stopPropagation();
    (event.target as Element).setPointerCapture(event.pointerId);
    drag = { handle, x: event.clientX, y: event.clientY, box };
  }

  function onpointermove({ clientX, clientY }: PointerEvent): void {
    if (drag)
      drag = {
        ...drag,
        box: dragged(box, drag.handle, (clientX - drag.x) / zoom, (clientY - drag.y) / zoom),
      };
  }

  function onpointerup(): void {
    const result = shown;
    drag = undefined;
    if (JSON.stringify(result) !== JSON.stringify(box)) onchange(result);
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    onchange(dragged(box, event.shiftKey ? [1, 1] : [0, 0], ...way));
  }
</script>

<button
  aria-label="{label}: {shown.width} by {shown.height} at {shown.x}, {shown.y}"
  title="Drag it or its edges. Arrow keys move it, and with Shift resize it."
  style:color
  style:left="{shown.x * zoom}px"
  style:top="{shown.y * zoom}px"
  style:width="{shown.width * zoom}px"
  style:height="{shown.height * zoom}px"
  onpointerdown={(event) => grab(event, [0, 0])}
  onpointercancel={() => (drag = undefined)}
  {onpointermove}
  {onpointerup}
  {onkeydown}
>
  <small>{label}</small>
  {#each HANDLES as handle (handle)}
    {const [x, y] = handle}
    <span
      role="presentation"
      data-handle={handle}
      style:left="{50 + 50 * x}%"
      style:top="{50 + 50 * y}%"
      style:cursor="{['n', '', 's'][y + 1]}{['w', '', 'e'][x + 1]}-resize"
      onpointerdown={(event) => grab(event, handle)}
    ></span>
  {/each}
</button>

<style>
  button {
    position: absolute;
    padding: 0;
    border: 2px solid;
    background: color-mix(in srgb, currentColor 10%, transparent);
    cursor: move;
    touch-action: none;
  }

  small {
    position: absolute;
    bottom: calc(100% + 5px);
    left: -2px;
    padding: 0 3px;
    background: var(--stage);
    white-space: nowrap;
  }

  span {
    position: absolute;
    z-index: 1;
    width: 9px;
    height: 9px;
    margin: -4.5px;
    border: 1px solid var(--stage);
    background: currentColor;
  }
</style>
