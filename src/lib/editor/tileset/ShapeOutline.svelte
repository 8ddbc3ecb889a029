<!-- One collision shape of a tile, within an SVG that counts in the tile's pixels. -->
<script lang="ts">
  import type { TiledObject } from '../../tiled';

  const { object, isSelected = false }: { object: TiledObject; isSelected?: boolean } = $props();
  const { x, y, width = 0, height = 0, rotation = 0, shape } = $derived(object);
</script>

<g class={{ isSelected }} transform="translate({x} {y}) rotate({rotation})">
  {#if shape && 'points' in shape}
    {const corners = $derived(shape.points.map((point) => `${point.x} ${point.y}`).join(' '))}
    <path class={shape.kind} d="M{corners}{shape.kind === 'polygon' ? 'z' : ''}" />
  {:else if shape?.kind === 'point'}
    <circle r="0.5" />
  {:else if shape?.kind === 'ellipse'}
    <ellipse cx={width / 2} cy={height / 2} rx={width / 2} ry={height / 2} />
  {:else}
    <rect {width} {height} rx={shape?.kind === 'capsule' ? Math.min(width, height) / 2 : 0} />
  {/if}
</g>

<style>
  g > * {
    fill: #ff5c5c59;
    stroke: #ff8b80;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  .isSelected > * {
    stroke: var(--accent-fill);
  }

  g > .polyline {
    fill: none;
  }
</style>
