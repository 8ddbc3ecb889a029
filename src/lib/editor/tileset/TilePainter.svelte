<!-- A tileset's tiles, to paint with a mark. A stroke does the opposite of what its first tile is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isAt } from '../../grid/directions';
  import { counted } from '../../text/grammar';
  import { tileRectangle, type Point, type Tileset } from '../../tiled';
  import { line } from '../../tiled/edit/shapes';
  import { ARROWS } from '../map/keys';
  import Grid from './Grid.svelte';
  import type { Layout } from './layout';
  import { SOLID, type Mark } from './marks';
  import ShapeOutline from './ShapeOutline.svelte';

  interface Props {
    tileset: Tileset;
    mark: Mark;
    layout: Layout;
    zoom: number;
    onpaint: (label: string, tileset: Tileset) => void;
    /** With this, a press chooses a tile and paints nothing. */
    choice?: { id: number; onchoose: (id: number) => void };
    /** The art. */
    children: Snippet;
  }

  const { tileset, mark, layout, zoom, onpaint, choice, children }: Props = $props();
  let cursor = $state.raw<Point>({ x: 0, y: 0 });
  let stroke = $state.raw<{ isOn: boolean; ids: number[]; isByKeys: boolean }>();
  let marker: SVGElement;

  const shown = $derived(stroke ? mark.paint(tileset, stroke.ids, stroke.isOn) : tileset);
  const marked = $derived([...shown.tiles.values()].filter(mark.isOn));
  const shaped = $derived(
    [...(choice ? tileset.tiles.values() : [])].flatMap(({ id, collision }) => {
      const cell = layout.cellOf(id);
      return collision && cell ? { id, objects: collision.objects, cell } : [];
    }),
  );
  const id = $derived(layout.idAt(cursor));
  const verdict = $derived.by(() => {
    const tile = shown.tiles.get(id ?? -1);
    if (mark.on === SOLID && tile?.class === 'wall') return 'solid, by its class "wall"';
    return mark.isOn(tile) ? mark.on : mark.off;
  });

  const outlines = (areWalls: boolean): string =>
    marked
      .flatMap((tile) => ((tile.class === 'wall') === areWalls && layout.cellOf(tile.id)) || [])
      .map((cell) => layout.boxOf(cell))
      .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
      .join('');

  function begin(isByKeys: boolean) {
    if (id === undefined) return;
    if (choice) return choice.onchoose(id);
    stroke = { isOn: !mark.isOn(tileset.tiles.get(id)), ids: [id], isByKeys };
  }

  function moveTo(cell: Point) {
    if (isAt(cell, cursor)) return;
    const crossed = line(cursor, cell).flatMap((one) => layout.idAt(one) ?? []);
    if (stroke) stroke = { ...stroke, ids: [...new Set([...stroke.ids, ...crossed])] };
    cursor = cell;
  }

  function finish() {
    if (!stroke) return;
    const { isOn, ids } = stroke;
    const painted = shown;
    stroke = undefined;
    const changed = ids.filter((one) => mark.isOn(tileset.tiles.get(one)) !== isOn);
    onpaint(`Make ${counted(changed.length, 'tile')} ${isOn ? mark.on : mark.off}`, painted);
  }

  function point(event: PointerEvent & { currentTarget: Element }) {
    if (stroke?.isByKeys) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    moveTo(layout.cellUnder({ x: (event.clientX - left) / zoom, y: (event.clientY - top) / zoom }));
    if (event.type !== 'pointerdown' || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    begin(false);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = ARROWS[event.key];
    if (by) {
      const next = id === undefined ? { x: 0, y: 0 } : { x: cursor.x + by.x, y: cursor.y + by.y };
      if (event.shiftKey && !stroke) begin(true);
      if (layout.idAt(next) !== undefined) moveTo(next);
      requestAnimationFrame(() => marker?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (!stroke && !event.repeat) begin(true);
    } else if (event.key === 'Escape') stroke = undefined;
    else return;
    event.preventDefault();
  }

  function onkeyup({ key }: KeyboardEvent) {
    if (stroke?.isByKeys && [' ', 'Enter', 'Shift'].includes(key)) finish();
  }
</script>

<div class="stage">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <svg
    role="application"
    aria-label="Tiles. The arrow keys move, {choice
      ? 'and Space chooses a tile'
      : `Space makes a tile ${mark.on} or ${mark.off}, and Shift with the arrows paints`}."
    tabindex="0"
    viewBox="0 0 {layout.width} {layout.height}"
    width={layout.width * zoom}
    height={layout.height * zoom}
    style:--zoom={zoom}
    onpointerdown={point}
    onpointermove={point}
    onpointerup={finish}
    onpointercancel={() => (stroke = undefined)}
    onblur={finish}
    {onkeydown}
    {onkeyup}
  >
    {@render children()}
    <Grid {layout} color="#ffffff30" />
    {#if choice}
      <rect class="chosen" {...layout.boxOf(layout.cellOf(choice.id)!)} />
    {:else}
      <path class="marked" d={outlines(false)} />
      <path class="wall" d={outlines(true)} />
    {/if}
    {#each shaped as { id, objects, cell } (id)}
      {const { width, height } = $derived(tileRectangle(tileset, id))}
      <svg class="shapes" {...layout.boxOf(cell)} viewBox="0 0 {width} {height}">
        {#each objects as object, index (index)}<ShapeOutline {object} />{/each}
      </svg>
    {/each}
    <rect
      class="cursor"
      visibility={id === undefined ? 'hidden' : undefined}
      bind:this={marker}
      {...layout.boxOf(cursor)}
    />
  </svg>
</div>
<footer class="bar">
  <span class="grow clip" role="status">
    {#if id !== undefined}Tile {id}{choice ? '' : ` is ${verdict}`}{/if}
  </span>
  {#if choice}<span class="muted">{counted(shaped.length, 'tile')} with shapes</span>{:else}
    <span class="key marked"></span> Marked {mark.on}
    {#if mark.on === SOLID}<span class="key wall"></span> Class "wall"{/if}
    <span class="muted">· {marked.length} of {layout.count} {mark.on}</span>
  {/if}
</footer>

<style>
  .stage {
    display: grid;
    flex: 1;
    min-height: 0;
    padding: 24px;
    overflow: auto;
    background: var(--stage);
  }

  .stage > svg {
    margin: auto;
    outline-color: var(--accent-fill);
    outline-offset: 4px;
    background: #2b2936;
    image-rendering: pixelated;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }

  .chosen {
    fill: none;
    stroke: var(--accent-fill);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }

  .shapes {
    overflow: visible;
  }

  .marked {
    --tint: #ff5c5c;
  }

  .wall {
    --tint: #5cb0ff;
    stroke-dasharray: 4 3;
  }

  path,
  .cursor {
    fill: var(--tint, none);
    fill-opacity: 0.35;
    stroke: var(--tint, #fff);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  svg:not(:hover, :focus) .cursor {
    stroke: none;
  }

  footer {
    padding-right: 12px;
    border-bottom: 0;
    white-space: nowrap;
  }

  .key {
    width: 12px;
    height: 12px;
    margin-left: 8px;
    border: 1.5px solid var(--tint);
    background: color-mix(in srgb, var(--tint) 35%, transparent);
  }

  .key.wall {
    border-style: dashed;
  }
</style>
