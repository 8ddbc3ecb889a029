<script lang="ts">
  import { flushSync } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isError } from '../../content/problem';
  import { screenX, screenY, worldAt } from '../../render/camera';
  import { loadDungeonSheet } from '../../render/dungeon-sheet';
  import { FLAME_MS } from '../../render/dungeon-tiles';
  import { usePane } from '../panes/pane.svelte';
  import { frameEffect } from '../ui/frame-effect.svelte';
  import { drawFrame } from './draw';
  import type { Editor } from './editor';
  import { CLASS_OF_KIND, isPlaceableKind } from './game-objects';
  import { handleCursorKey } from './keys';
  import ObjectMenu from './ObjectMenu.svelte';
  import { arrivalsOn, maskPicture, unreachableMask } from './reach';
  import { handleUnder, objectAt } from './tools/objects';
  import { picker } from './tools/picker';
  import { placing } from './tools/place';
  import { cellOf, type Pointer } from './tools/tool';

  const { editor }: { editor: Editor } = $props();
  const pane = usePane();
  const { project, open, view, gestures, session } = $derived(editor);

  const DEFINITION = 'application/x-delvewright-definition';
  /** A wheel's notch is one step of zoom; a touchpad's small deltas add up to one. */
  const WHEEL_STEP = 40;
  /** How many of the screen's pixels the pointer may be from a handle. */
  const GRIP = 7;

  const isStill = new MediaQuery('prefers-reduced-motion: reduce');
  let canvas: HTMLCanvasElement;
  let time = $state(0);
  let isSpaceHeld = $state(false);
  let panningFrom = $state.raw<{ x: number; y: number }>();
  let wheeled = 0;
  let menu = $state.raw<{ at: Pointer; anchor: DOMRect }>();
  /** The right button has done its work, which was not to open the menu. */
  let isRightTaken = false;

  const cursor = $derived.by(() => {
    if (panningFrom || isSpaceHeld) return panningFrom ? 'grabbing' : 'grab';
    if (session.tool !== 'objects' || session.picking) return 'crosshair';
    return (gestures.pointer && handleUnder(session, gestures.pointer)?.cursor) ?? 'default';
  });

  const masks = $derived.by(() => {
    const play = open.playable;
    if (!play) return [];
    const { area, grid } = play.solid;
    return [
      ...(view.shows('solid') ? [maskPicture(area, grid.blocked, [255, 70, 70, 105])] : []),
      ...(view.shows('unreachable')
        ? [
            maskPicture(
              area,
              unreachableMask(
                play,
                project.checked.content,
                arrivalsOn(project.checked, open.path),
              ),
              [190, 90, 255, 120],
            ),
          ]
        : []),
    ].map((picture) => ({ area, picture }));
  });
  const problems = $derived(
    project.checked.problems.flatMap((problem) =>
      problem.file === open.path && problem.cell && view.shows('problems')
        ? { cell: problem.cell, isError: isError(problem) }
        : [],
    ),
  );

  $effect(() => {
    void loadDungeonSheet().then(() => time++);
    if (isStill.current) return;
    const timer = setInterval(
      () => open.painter?.isAnimated && (time = performance.now()),
      FLAME_MS,
    );
    return () => clearInterval(timer);
  });

  $effect(() => {
    const observer = new ResizeObserver(() => {
      const { width, height } = canvas.getBoundingClientRect();
      view.size = {
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      };
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  });

  const isResized = () => canvas.width !== view.size.width || canvas.height !== view.size.height;

  // A new size comes after the frame's callbacks, and would show stretched until the next.
  frameEffect(() => {
    const { width, height } = view.size;
    if (width === 0 || height === 0) return;
    if (isResized()) Object.assign(canvas, { width, height });
    drawFrame(canvas.getContext('2d', { alpha: false })!, editor, { time, masks, problems });
  }, isResized);

  function pixelOf({ clientX, clientY }: MouseEvent) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  function pointerOf(event: MouseEvent): Pointer {
    const { x, y } = pixelOf(event);
    return {
      ...worldAt(view.camera, x, y),
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
      grip: (GRIP * devicePixelRatio) / view.camera.scale,
    };
  }

  function press(event: PointerEvent) {
    canvas.focus({ preventScroll: true });
    // Leaving a field may have edited the map, which would cancel a gesture begun before it settled.
    pane.finishPending();
    flushSync();
    canvas.setPointerCapture(event.pointerId);
    getSelection()?.removeAllRanges();
    view.marked = undefined;
    if (open.saved.infinite) view.hold();
    isRightTaken = session.tool !== 'objects';
    if (event.button === 1 || isSpaceHeld) {
      event.preventDefault();
      gestures.leave();
      panningFrom = pixelOf(event);
    } else if (event.button === 0) gestures.press(pointerOf(event));
    else if (session.isOnObjects) session.chooseTool('objects');
    else gestures.press(pointerOf(event), picker);
  }

  /** Where the pointer is, or from the keyboard, where its cursor is. */
  function openMenu(event: MouseEvent) {
    event.preventDefault();
    const isByPointer = event.button === 2 || event.ctrlKey;
    if (session.tool !== 'objects' || gestures.isActive || (isByPointer && isRightTaken)) return;
    const at = isByPointer
      ? pointerOf(event)
      : (gestures.pointer ?? { ...view.middle, shift: false, ctrl: false });
    const id = objectAt(session, at)?.id;
    const isOnSelection = handleUnder(session, at) ?? session.selectedIds.includes(id ?? -1);
    if (!isOnSelection && (isByPointer || session.selected.length === 0))
      session.select(id === undefined ? [] : [id]);
    const { left, top } = canvas.getBoundingClientRect();
    const x = left + screenX(view.camera, at.x) / devicePixelRatio;
    menu = { at, anchor: new DOMRect(x, top + screenY(view.camera, at.y) / devicePixelRatio) };
  }

  function closeMenu() {
    menu = undefined;
    // A click elsewhere has taken the focus with it.
    if (document.activeElement?.matches('body, [role^=menu]'))
      canvas.focus({ preventScroll: true });
  }

  function move(event: PointerEvent) {
    if (panningFrom) {
      const to = pixelOf(event);
      view.pan(panningFrom.x - to.x, panningFrom.y - to.y);
      panningFrom = to;
    } else gestures.move(pointerOf(event));
  }

  function release(event: PointerEvent) {
    panningFrom = undefined;
    gestures.release(pointerOf(event));
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP;
    const dx = event.deltaX * unit;
    const dy = event.deltaY * unit;
    if (event.ctrlKey || event.metaKey) {
      wheeled += dy * (Math.abs(dy) < WHEEL_STEP ? 3 : 1);
      if (Math.abs(wheeled) < WHEEL_STEP) return;
      const { x, y } = pixelOf(event);
      view.zoom(wheeled < 0 ? 1 : -1, x, y);
      wheeled = 0;
    } else if (event.shiftKey) view.pan((dx || dy) * devicePixelRatio, 0);
    else view.pan(dx * devicePixelRatio, dy * devicePixelRatio);
    gestures.move(pointerOf(event));
  }

  function dragOver(event: DragEvent) {
    if (!event.dataTransfer?.types.includes(DEFINITION)) return;
    event.preventDefault();
    session.ghost = { ...cellOf(pointerOf(event)), width: 1, height: 1 };
  }

  function drop(event: DragEvent) {
    const [kind = '', ref] = event.dataTransfer?.getData(DEFINITION).split('.') ?? [];
    session.ghost = undefined;
    if (!isPlaceableKind(kind)) return;
    event.preventDefault();
    const { tool } = session;
    session.chooseTool('objects');
    gestures.press(pointerOf(event), placing({ class: CLASS_OF_KIND[kind], ref }));
    gestures.release();
    session.chooseTool(tool);
    canvas.focus({ preventScroll: true });
  }

  function holdSpace(event: KeyboardEvent) {
    const isOurs =
      event.target === canvas ||
      (canvas.matches(':hover') && !(event.target as Element).matches('input, textarea, select'));
    if (event.key !== ' ' || !isOurs) return;
    event.preventDefault();
    isSpaceHeld = true;
  }
</script>

<svelte:window
  onkeydown={holdSpace}
  onkeyup={({ key }) => key === ' ' && (isSpaceHeld = false)}
  onblur={() => (isSpaceHeld = false)}
/>

<!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
<canvas
  bind:this={canvas}
  role="application"
  data-takes-drops
  aria-label="Map. The arrow keys move a cursor, and Enter uses the tool; hold it down to drag."
  tabindex="0"
  data-view={view.size.width > 0
    ? `${view.camera.x} ${view.camera.y} ${view.camera.scale}`
    : undefined}
  style:cursor
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={() => ((panningFrom = undefined), gestures.cancel())}
  onpointerleave={() => gestures.leave()}
  onwheel={wheel}
  oncontextmenu={openMenu}
  ondragover={dragOver}
  ondragleave={() => (session.ghost = undefined)}
  ondrop={drop}
  onkeydown={(event) => handleCursorKey(editor, event)}
  onkeyup={({ key }) => key === 'Enter' && gestures.release()}
  onblur={() => (gestures.cancel(), gestures.leave())}
></canvas>

{#if menu}{#key menu}<ObjectMenu {editor} {...menu} onclose={closeMenu} />{/key}{/if}

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: none;
    outline-offset: -2px;
  }
</style>
