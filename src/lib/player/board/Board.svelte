<!-- The map. It draws only when something has changed or is still moving. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { distance, type Point } from '../../grid/directions';
  import { worldAt } from '../../render/camera';
  import type { AimPreview } from '../aim';
  import { fittedContext, spritesOf } from '../art';
  import { getEdition } from '../edition';
  import type { Run } from '../run.svelte';
  import { FloorPainter } from './floor-painter';
  import { drawMinimap } from './marks';

  interface Props {
    run: Run;
    classic: boolean;
    /** The cell that the keyboard is looking at. The camera follows it. */
    looking: Point | undefined;
    /** The cell under the mouse. */
    hovered: Point | undefined;
    aim: AimPreview | undefined;
    /** The id of the creature that is being inspected. */
    marked: number | undefined;
    onhover: (cell: Point | undefined) => void;
    onpick: (cell: Point) => void;
  }

  const { run, classic, looking, hovered, aim, marked, onhover, onpick }: Props = $props();

  const { icons } = getEdition();
  let canvas: HTMLCanvasElement;
  let minimap: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let showsWholeFloor = $state(true);
  let painter: FloorPainter;
  let request: number | undefined;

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
      minimap.width = world.terrain.map.width;
      minimap.height = world.terrain.map.height;
    }
    painter.motion.follow(world, view.events, performance.now(), view.bolt);
    drawMinimap(minimap.getContext('2d')!, world);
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
    const cell = cellUnder(event);
    if (!hovered || distance(hovered, cell) > 0) onhover(cell);
  }
</script>

<canvas
  class="board"
  bind:this={canvas}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={hover}
  onpointerleave={() => onhover(undefined)}
  onclick={(event) => onpick(cellUnder(event))}
></canvas>
<canvas class="minimap" style:visibility={showsWholeFloor ? 'hidden' : null} bind:this={minimap}
></canvas>

<style>
  canvas {
    position: absolute;
  }
  .board {
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: manipulation;
  }
  .minimap {
    top: 0.6em;
    right: 0.6em;
    width: clamp(6em, 15cqw, 14em);
    max-height: 30%;
    padding: 0.3em;
    object-fit: contain;
    image-rendering: pixelated;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: #0b0a12c0;
    pointer-events: none;
  }
</style>
