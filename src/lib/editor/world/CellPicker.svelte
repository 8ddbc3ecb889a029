<!-- A whole map, on which one cell is chosen by a click or with the arrow keys. -->
<script lang="ts">
  import { clamp } from '../../model/decimal';
  import { cellBox, fitting, worldAt } from '../../render/camera';
  import type { Point } from '../../tiled';
  import { ARROWS } from '../map/keys';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import type { Playable } from './exits';

  interface Props {
    label: string;
    play: Playable;
    /** In the map's own cells, which on an infinite map do not count from its corner. */
    cell: Point | undefined;
    /** Why that cell will not do. */
    fault: string | undefined;
    onpick: (cell: Point) => void;
  }

  const { label, play, cell, fault, onpick }: Props = $props();
  const project = useProject();
  let [width, height] = $state([0, 0]);
  const { area } = $derived(play.solid);
  const camera = $derived(fitting({ width, height }, area));
  const named = $derived(play.objects.filter(({ source }) => source.name));

  function pick({ x, y }: Point) {
    onpick({
      x: clamp(Math.floor(x), area.x, area.x + area.width - 1),
      y: clamp(Math.floor(y), area.y, area.y + area.height - 1),
    });
  }

  function point({ buttons, offsetX, offsetY }: PointerEvent) {
    if (buttons === 1) pick(worldAt(camera, offsetX, offsetY));
  }

  function step(event: KeyboardEvent) {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const { x, y } = cell ?? { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    pick({ x: x + by.x, y: y + by.y });
  }

  function styleOf({ x, y }: Point): string {
    const box = cellBox(camera, x, y);
    return `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  }
</script>

<figure>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    role="application"
    aria-label="{label}. The arrow keys choose a cell."
    tabindex="0"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onpointerdown={point}
    onpointermove={point}
    onkeydown={step}
  >
    <LevelPicture map={play.level} content={project.checked.content} />
    {#each named as one (one.source.object.id)}<span style={styleOf(one.cell)}></span>{/each}
    {#if cell}<span class={['chosen', { fault }]} style={styleOf(cell)}></span>{/if}
  </div>
  <figcaption>
    <p class={['clip', fault ? 'warning' : 'muted']} role="status">
      {label}: {fault ?? `${cell?.x}, ${cell?.y}`}
      {named.find((one) => one.cell.x === cell?.x && one.cell.y === cell.y)?.source.name}
    </p>
  </figcaption>
</figure>

<style>
  figure {
    min-width: 0;
    margin: 0;
  }

  div {
    position: relative;
    height: min(420px, 50vh);
    margin-bottom: 4px;
    overflow: hidden;
    outline-offset: 1px;
    cursor: crosshair;
    touch-action: none;
  }

  div > :global(*) {
    pointer-events: none;
  }

  span {
    position: absolute;
    outline: 1px dashed #ffffffb0;
  }

  .chosen {
    outline: 3px solid var(--accent-fill);
    box-shadow: 0 0 0 5px #000b;
  }

  .fault {
    outline-color: #ff6b5e;
  }
</style>
