<!-- One tile, enlarged, on which its collision shapes are drawn and edited. -->
<script lang="ts">
  import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { clamp } from '../../model/decimal';
  import { withTileShapes } from '../../project/tile-marks';
  import { setValue } from '../../project/yaml/edit';
  import { NO_PROPERTIES, tileRectangle, type Tileset } from '../../tiled';
  import { addedIds, addToLayers, changeObjects } from '../../tiled/edit/objects';
  import { moveObjects, removeObjects } from '../../tiled/edit/objects';
  import { ARROWS } from '../map/keys';
  import Placement from '../map/panels/Placement.svelte';
  import { SHAPES } from '../map/tools/collision';
  import { selectedHandles } from '../map/tools/objects';
  import type { Pointer } from '../map/tools/tool';
  import IconButton from '../ui/IconButton.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import type { Layout } from './layout';
  import ShapeOutline from './ShapeOutline.svelte';
  import { TileShapes } from './tile-shapes.svelte';

  interface Props {
    tileset: Tileset;
    id: number;
    layout: Layout;
    onchange: (label: string, tileset: Tileset) => void;
    /** The whole tileset's art. */
    children: Snippet;
  }

  const { tileset, id, layout, onchange, children }: Props = $props();
  const project = useProject();
  const { catalog } = $derived(project.checked);
  const shapes = new TileShapes(
    () => tileset.tiles.get(id)?.collision?.objects ?? [],
    (label, objects) => onchange(`${label} on tile ${id}`, withTileShapes(tileset, id, objects)),
  );

  /** In the screen's pixels. */
  const [SIDE, MARGIN, GRIP] = [224, 16, 7];
  const { width, height } = $derived(tileRectangle(tileset, id));
  const zoom = $derived(SIDE / Math.max(1, width, height));
  const art = $derived(layout.boxOf(layout.cellOf(id)!));
  const only = $derived(shapes.selected.length === 1 ? shapes.selected[0] : undefined);

  function pointerOf(event: PointerEvent & { currentTarget: Element }): Pointer {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    // What is drawn stays on the tile, so a drag may begin and end outside it.
    const along = (pixels: number, side: number): number =>
      shapes.isDrawing ? clamp((pixels - MARGIN) / zoom, 0, side - 0.01) : (pixels - MARGIN) / zoom;
    const at = { x: along(event.clientX - left, width), y: along(event.clientY - top, height) };
    return { ...at, shift: event.shiftKey, ctrl: false, grip: GRIP / zoom };
  }

  function cover() {
    const { saved } = shapes;
    const object = { id: 0, x: 0, y: 0, width, height, properties: NO_PROPERTIES };
    const map = addToLayers(saved, [{ layerId: 1, object }]);
    shapes.commit('Draw a collision rectangle', map);
    shapes.select(addedIds(saved, map));
  }

  const makeSolid = () =>
    project.editYaml('Make collision shapes solid', catalog.game.file, (text) =>
      setValue(text, ['walls', 'shapes'], true),
    );

  const remove = () =>
    shapes.commit('Delete a collision shape', removeObjects(shapes.saved, shapes.selectedIds));

  function onkeydown(event: KeyboardEvent) {
    const { objects, saved, selectedIds } = shapes;
    const by = ARROWS[event.key];
    if (by) shapes.commit('Move a collision shape', moveObjects(saved, selectedIds, by));
    else if (event.key === 'Delete' || event.key === 'Backspace') remove();
    else if (event.key === 'Escape') shapes.cancel();
    else if (event.key === 'Enter' && objects.length > 0)
      shapes.select([objects[(objects.indexOf(only!) + 1) % objects.length]!.object.id]);
    else return;
    event.preventDefault();
  }
</script>

<section aria-label="Collision shapes of tile {id}">
  <h3 class="heading">Collision shapes of tile {id}</h3>
  <div role="group" aria-label="Tools">
    <IconButton
      icon={MousePointer}
      label="Select shapes"
      aria-pressed={!shapes.isDrawing}
      onclick={() => (shapes.isDrawing = false)}
    />
    {#each ['rectangle', 'ellipse', 'polygon'] as const as kind (kind)}
      <IconButton
        icon={SHAPES[kind].icon}
        label="Draw {kind}s"
        aria-pressed={shapes.isDrawing && shapes.shape === kind}
        onclick={() => Object.assign(shapes, { isDrawing: true, shape: kind })}
      />
    {/each}
    <button class="button quiet grow" onclick={cover}>Whole tile</button>
    <IconButton
      icon={Trash}
      label="Delete the shape"
      shortcut="Delete"
      disabled={shapes.selected.length === 0}
      onclick={remove}
    />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <svg
    class="stage"
    role="application"
    aria-label="The tile's shapes. Enter selects the next, and the arrow keys move it."
    tabindex="0"
    width={width * zoom + 2 * MARGIN}
    height={height * zoom + 2 * MARGIN}
    style:cursor={shapes.isDrawing ? 'crosshair' : undefined}
    onpointerdown={(event) => event.button === 0 && shapes.press(pointerOf(event))}
    onpointermove={(event) => shapes.move(pointerOf(event))}
    onpointerup={(event) => shapes.release(pointerOf(event))}
    onpointercancel={() => shapes.cancel()}
    onblur={() => shapes.cancel()}
    {onkeydown}
  >
    <g transform="translate({MARGIN} {MARGIN}) scale({zoom})">
      <rect {width} {height} fill="#2b2936" />
      <svg
        {width}
        {height}
        viewBox="{art.x} {art.y} {art.width} {art.height}"
        preserveAspectRatio="xMidYMid slice"
      >
        {@render children()}
      </svg>
      {#each shapes.objects as { object }, index (index)}
        <ShapeOutline {object} isSelected={shapes.selectedIds.includes(object.id)} />
      {/each}
      {#if shapes.ghost}<rect {...shapes.ghost} fill="#ffffff30" />{/if}
      {#each shapes.isDrawing ? [] : selectedHandles(shapes) as { at, kind, cursor }, index (index)}
        <circle class={kind} cx={at.x} cy={at.y} r={4 / zoom} style:cursor />
      {/each}
    </g>
  </svg>
  {#if only}
    {#key only.object.id}
      <Placement
        object={only}
        steps={[1, 1]}
        onchange={(what, object) =>
          shapes.commit(
            `Set ${what} of a collision shape`,
            changeObjects(shapes.saved, [object.id], () => object),
          )}
      />
    {/key}
  {:else}
    <p class="muted">
      Drag out a rectangle or an ellipse. Click each corner of a polygon, and the last twice.
    </p>
  {/if}
  {#if catalog.conventions.walls.shapes}
    <p class="muted">A cell is solid where a shape covers its center.</p>
  {:else}
    <p class="warning">The shapes of tiles block nothing in this game.</p>
    <button class="button" onclick={makeSolid}>Make them solid</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    align-content: start;
    gap: 8px;
    width: 281px;
    padding: 12px;
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  [role='group'] {
    display: flex;
    gap: 2px;
  }

  .stage {
    justify-self: center;
    background: var(--stage);
    image-rendering: pixelated;
    touch-action: none;
    user-select: none;
  }

  circle {
    fill: #fff;
    stroke: #000;
    vector-effect: non-scaling-stroke;
  }

  .middle {
    fill: var(--accent-fill);
  }
</style>
