<!-- A tileset's pictures where its layout has them, within an SVG. -->
<script lang="ts">
  import { pictureUrl } from '../../content/maps/tile-art';
  import { pictureSize } from '../../content/pictures';
  import { resolvePath, tileRectangle, type Image, type Tileset } from '../../tiled';
  import { fileIn } from '../map/map-file';
  import { useProject } from '../workspace/project-state.svelte';
  import type { Layout } from './layout';

  const { owner, tileset, layout }: { owner: string; tileset: Tileset; layout: Layout } = $props();
  const project = useProject();
  const fileAt = (path: string) => fileIn(project.files, path);
  const urlOf = ({ source }: Image) => pictureUrl(resolvePath(owner, source), fileAt);
  const id = $props.id();
</script>

<pattern {id} width="8" height="8" patternUnits="userSpaceOnUse">
  <path d="M0 0h4v8h4V4H0z" fill="#4b3358" />
</pattern>
{#if tileset.image}
  {const href = $derived(urlOf(tileset.image))}
  {const { width, height } = $derived(layout)}
  {#if href}<image {href} {width} {height} />{:else}<rect {width} {height} fill="url(#{id})" />{/if}
{:else}
  {#each tileset.tiles.values() as { id: tile, image } (tile)}
    {#if image}
      {const href = $derived(urlOf(image))}
      {const box = $derived(layout.boxOf(layout.cellOf(tile)!))}
      {#if href}
        {const size = $derived(pictureSize(fileAt(resolvePath(owner, image.source))))}
        {const { x, y, width, height } = $derived(tileRectangle(tileset, tile, size))}
        <!-- The outer one fits the tile to its box; the inner one cuts it from its picture. -->
        <svg {...box} viewBox="0 0 {width} {height}">
          <svg {width} {height}><image {href} x={-x} y={-y} /></svg>
        </svg>
      {:else}
        <rect {...box} fill="url(#{id})" />
      {/if}
    {/if}
  {/each}
{/if}
