<!-- The map. It draws only when something has changed or is still moving. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { on } from 'svelte/events';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Answer } from '../../engine';
  import { distance, type Direction, type Point } from '../../grid/directions';
  import { worldAt } from '../../render/camera';
  import { fittedContext, spritesOf } from '../art';
  import { getPlayable } from '../playable-game';
  import type { Run } from '../run.svelte';
  import { swipeOf } from '../touch';
  import { FloorPainter } from './floor-painter';
  import { Minimap } from './minimap';

  interface Props {
    run: Run;
    classic: boolean;
    /** The cell that the keyboard is looking at. The camera follows it. */
    looking: Point | undefined;
    /** The cell under the mouse. */
    hovered: Point | undefined;
    aim: Answer<'aimPreview'> | undefined;
    /** The id of the creature that is being inspected. */
    marked: number | undefined;
    onhover: (cell: Point | undefined) => void;
    onpick: (cell: Point, byFinger: boolean) => void;
    onswipe: (direction: Direction) => void;
  }

  const { run, classic, looking, hovered, aim, marked, onhover, onpick, onswipe }: Props = $props();

  const { icons } = getPlayable();
  let canvas: HTMLCanvasElement;
  let corner: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let showsWholeFloor = $state(true);
  let painter: FloorPainter;
  let minimap: Minimap;
  let request: number | undefined;
  /** Where the last press began, if it was a finger's. */
  let touched: Point | undefined;
  let hasSwiped = false;

  function paint(): void {
    const now = performance.now();
    painter.draw(fittedContext(canvas, width, height), {
      now,
      classic,
      cursor: looking ?? hovered,
      aim,
      marked,
    });
    const { map } = painter.world.terrain;
    const { scale } = painter.cameraFor(canvas, now);
    showsWholeFloor = map.width * scale <= canvas.width && map.height * scale <= canvas.height;
    request = painter.isBusy(now) ? requestAnimationFrame(paint) : undefined;
  }

  function repaint(): void {
    if (canvas) request ??= requestAnimationFrame(paint);
  }

  $effect(() => {
    const { view, world } = run;
    if (painter?.world !== world) {
      painter = new FloorPainter(
        world,
        spritesOf(world.game, icons),
        () => prefersReducedMotion.current,
      );
      void painter.ready.then(repaint);
      minimap = new Minimap(corner.getContext('2d')!, world);
    }
    painter.motion.follow(world, view.events, performance.now(), view.bolt);
    minimap.draw();
  });

  $effect(() => {
    void run.view;
    painter.motion.lookAt(looking ?? run.world.state.hero, performance.now());
    repaint();
  });

  $effect(() => {
    void [width, height, classic, hovered, aim, marked];
    repaint();
  });

  onDestroy(() => request !== undefined && cancelAnimationFrame(request));

  function cellUnder({ offsetX, offsetY }: MouseEvent): Point {
    const camera = painter.cameraFor(canvas, performance.now());
    const { x, y } = worldAt(camera, offsetX * devicePixelRatio, offsetY * devicePixelRatio);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  function hover(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    const cell = cellUnder(event);
    if (!hovered || distance(hovered, cell) > 0) onhover(cell);
  }

  function onpointerdown({ pointerType, x, y }: PointerEvent): void {
    touched = pointerType === 'touch' ? { x, y } : undefined;
    hasSwiped = false;
  }

  /** Else Chrome takes a swipe for a fling, and spends the next tap on stopping it. */
  const claimSwipes = (board: HTMLElement) =>
    on(board, 'touchmove', (event) => event.touches.length === 1 && event.preventDefault(), {
      passive: false,
    });

  function onpointerup({ x, y }: PointerEvent): void {
    const direction = touched && swipeOf(x - touched.x, y - touched.y, run.view.isFourWay);
    hasSwiped = direction !== undefined;
    if (direction) onswipe(direction);
  }
</script>

<canvas
  class="board"
  bind:this={canvas}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={hover}
  onpointerleave={() => onhover(undefined)}
  {onpointerdown}
  {onpointerup}
  {@attach claimSwipes}
  onclick={(event) => hasSwiped || onpick(cellUnder(event), touched !== undefined)}
></canvas>
<canvas class="minimap" style:visibility={showsWholeFloor ? 'hidden' : null} bind:this={corner}
></canvas>

<style>
  canvas {
    position: absolute;
  }
  .board {
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: pinch-zoom;
    -webkit-tap-highlight-color: transparent;
  }
  .minimap {
    top: 0.6em;
    right: 0.6em;
    width: clamp(6em, 15cqw, 14em);
    max-height: 30%;
    padding: 0.3em;
    object-fit: contain;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: #0b0a12c0;
    pointer-events: none;
  }
</style>
