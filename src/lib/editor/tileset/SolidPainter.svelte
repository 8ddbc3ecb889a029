<!-- A tileset's tiles, to paint solid. A stroke does the opposite of what its first tile is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isSolidTile } from '../../content/maps/solid';
  import { withSolidTiles } from '../../project/solid-tiles';
  import { counted } from '../../schema/describe';
  import type { Point, Tileset } from '../../tiled';
  import { line } from '../../tiled/edit/shapes';
  import { ARROWS } from '../map/keys';
  import Grid from './Grid.svelte';
  import type { Layout } from './layout';

  interface Props {
    tileset: Tileset;
    layout: Layout;
    zoom: number;
    onpaint: (label: string, tileset: Tileset) => void;
    /** The art. */
    children: Snippet;
  }

  const { tileset, layout, zoom, onpaint, children }: Props = $props();
  let cursor = $state.raw<Point>({ x: 0, y: 0 });
  let stroke = $state.raw<{ isSolid: boolean; ids: number[]; isByKeys: boolean }>();
  let marker: SVGElement;

  const shown = $derived(stroke ? withSolidTiles(tileset, stroke.ids, stroke.isSolid) : tileset);
  const solid = $derived([...shown.tiles.values()].filter(isSolidTile));
  const id = $derived(layout.idAt(cursor));
  const verdict = $derived.by(() => {
    const tile = shown.tiles.get(id ?? -1);
    if (tile?.class === 'wall') return 'solid, by its class "wall"';
    return isSolidTile(tile) ? 'solid' : 'open';
  });

  const outlines = (areWalls: boolean): string =>
    solid
      .flatMap((tile) => ((tile.class === 'wall') === areWalls && layout.cellOf(tile.id)) || [])
      .map((cell) => layout.boxOf(cell))
      .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
      .join('');

  function begin(isByKeys: boolean) {
    if (id === undefined) return;
    stroke = { isSolid: !isSolidTile(tileset.tiles.get(id)), ids: [id], isByKeys };
  }

  function moveTo(cell: Point) {
    if (cell.x === cursor.x && cell.y === cursor.y) return;
    const crossed = line(cursor, cell).flatMap((one) => layout.idAt(one) ?? []);
    if (stroke) stroke = { ...stroke, ids: [...new Set([...stroke.ids, ...crossed])] };
    cursor = cell;
  }

  function finish() {
    if (!stroke) return;
    const [{ isSolid, ids }, painted] = [stroke, shown];
    stroke = undefined;
    const changed = ids.filter((one) => isSolidTile(tileset.tiles.get(one)) !== isSolid);
    onpaint(`Make ${counted(changed.length, 'tile')} ${isSolid ? 'solid' : 'open'}`, painted);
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
    aria-label="Tiles. The arrow keys move, Space makes a tile solid or open, and Shift with the arrows paints."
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
    <path class="marked" d={outlines(false)} />
    <path class="wall" d={outlines(true)} />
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
    {#if id !== undefined}Tile {id} is {verdict}{/if}
  </span>
  <span class="key marked"></span> Marked solid
  <span class="key wall"></span> Class "wall"
  <span class="muted">· {solid.length} of {layout.count} solid</span>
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

  svg {
    margin: auto;
    outline-color: var(--accent-fill);
    outline-offset: 4px;
    background: #2b2936;
    image-rendering: pixelated;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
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
