<!-- A map with its walls shaded, beside the layers, properties and classes that could make them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Files } from '../../content/files';
  import { withConventions, type Conventions } from '../../content/maps/conventions';
  import { sceneryOf } from '../../content/maps/scenery';
  import { solidCells } from '../../content/maps/solid';
  import {
    hasMark,
    keyOfMark,
    markInWords,
    withMark,
    type WallMark,
  } from '../../content/maps/wall-marks';
  import type { Walls } from '../../model/definitions/imported';
  import { OPEN, SOLID, type LevelMap } from '../../model/level-map';
  import { LIMITS } from '../../model/limits';
  import { baseName } from '../../project/documents';
  import { cellBox, type Camera, type Context } from '../../render/camera';
  import { counted } from '../../text/grammar';
  import { capitalize } from '../../text/phrasebook';
  import { mapBounds, TiledError } from '../../tiled';
  import { fileIn, mapIn, resolveIn } from '../map/map-file';
  import LevelPicture from '../ui/LevelPicture.svelte';

  interface Props {
    files: Files;
    maps: readonly string[];
    /** The one to show first. */
    first?: string;
    marks: readonly WallMark[];
    conventions: Conventions;
    walls: Walls;
    onchange: (walls: Walls) => void;
  }

  const { files, maps, first, marks, conventions, walls, onchange }: Props = $props();
  let picked = $state<string>();
  const path = $derived(picked && maps.includes(picked) ? picked : (first ?? maps[0]!));
  const resolved = $derived.by(() => {
    const map = mapIn(files.get(path));
    if (map instanceof TiledError) return undefined;
    const { width, height } = mapBounds(map);
    const isFit = width * height > 0 && width * height <= LIMITS.levelCells;
    return isFit ? withConventions(resolveIn(files, path, map), conventions) : undefined;
  });
  const scenery = $derived(resolved && sceneryOf(resolved, (at) => fileIn(files, at)));
  const grid = $derived(
    resolved && solidCells({ ...resolved, conventions: { ...conventions, walls } }).grid,
  );
  const picture: LevelMap | undefined = $derived(
    grid && {
      width: grid.width,
      height: grid.height,
      rows: grid.toRows(SOLID, OPEN),
      objects: [],
      scenery,
    },
  );
  const solid = $derived(grid?.blocked.reduce((sum, one) => sum + one, 0) ?? 0);
  const isFound = (mark: WallMark): boolean => mark.isBuiltIn || mark.isLikely;
  const sorted = $derived(marks.toSorted((a, b) => Number(isFound(b)) - Number(isFound(a))));

  function shade(context: Context, camera: Camera) {
    context.fillStyle = '#ff2d4688';
    context.beginPath();
    grid?.blocked.forEach((isSolid, cell) => {
      if (!isSolid) return;
      const { x, y, width, height } = cellBox(
        camera,
        cell % grid.width,
        Math.floor(cell / grid.width),
      );
      context.rect(x, y, width, height);
    });
    context.fill();
  }
</script>

<div class="chooser">
  <div class="picture">
    {#if picture}
      <LevelPicture map={picture} label="{baseName(path)}, with its walls in red" marks={shade} />
    {/if}
  </div>
  <fieldset>
    <legend class="heading">What marks a wall</legend>
    <div class="marks">
      {#each sorted as mark (keyOfMark(mark))}
        <label title={mark.isBuiltIn ? 'This marks walls in every project.' : undefined}>
          {#if mark.isBuiltIn}
            <Check size={15} class="ok" aria-label="Always" />
          {:else}
            <input
              type="checkbox"
              checked={hasMark(walls, mark)}
              onchange={({ currentTarget }) =>
                onchange(withMark(walls, mark, currentTarget.checked))}
            />
          {/if}
          <span>{capitalize(markInWords(mark))}</span>
          {#if maps.length > 1}<small class="muted">{counted(mark.maps, 'map')}</small>{/if}
        </label>
      {:else}
        <p class="muted">There is nothing on these maps yet.</p>
      {/each}
    </div>
  </fieldset>
  <div class="caption">
    {#if maps.length > 1}
      <select
        aria-label="Map to show"
        value={path}
        onchange={({ currentTarget }) => (picked = currentTarget.value)}
      >
        {#each maps as map (map)}<option value={map}>{map.replace(/^maps\//, '')}</option>{/each}
      </select>
    {/if}
    <span role="status" class={solid > 0 ? 'muted' : 'warning'}>
      {solid > 0
        ? `${counted(solid, 'solid cell')}, shown in red.`
        : 'No cell is solid. Tick what marks a wall.'}
    </span>
  </div>
</div>

<style>
  .chooser {
    display: grid;
    grid-template: min(300px, 34vh) auto / minmax(0, 3fr) minmax(0, 2fr);
    gap: 8px 14px;
  }

  .picture {
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--stage);
  }

  fieldset {
    grid-row: span 2;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    contain: size;
    overflow: auto;
  }

  .marks label {
    grid-template-columns: 20px minmax(0, 1fr) auto;
    align-items: center;
    gap: 7px;
    padding: 4px 4px 4px 0;
    overflow-wrap: anywhere;
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  select {
    max-width: 55%;
  }
</style>
