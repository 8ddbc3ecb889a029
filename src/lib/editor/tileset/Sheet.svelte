<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { pictureSize } from '../../content/pictures';
  import { baseName } from '../../project/documents';
  import { imagesOf, isFileImage, resolvePath, type Tileset } from '../../tiled';
  import { useImporter } from '../import/importer.svelte';
  import PickFiles from '../import/PickFiles.svelte';
  import { fileIn } from '../map/map-file';
  import ThingActions from '../tree/ThingActions.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { FilePlace } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import { saveTileset } from './actions';
  import { Layout } from './layout';
  import { PLATFORM_MARK, solidMark, terrainMark } from './marks';
  import ShapeEditor from './ShapeEditor.svelte';
  import TileArt from './TileArt.svelte';
  import TilePainter from './TilePainter.svelte';

  interface Props {
    place: FilePlace;
    tileset: Tileset;
    onshowtext: () => void;
  }

  const { place, tileset, onshowtext }: Props = $props();
  const project = useProject();
  const importer = useImporter();
  const fileOf = (source: string) => fileIn(project.files, resolvePath(place.path, source));

  const ZOOMS = [0.25, 0.5, 1, 2, 3, 4, 6, 8];
  /** What the bars and the stage's padding take. */
  const AROUND = { width: 60, height: 170, shapes: 280 };
  let [width, height] = $state([0, 0]);
  let chosenZoom = $state<number>();

  let terrain = $state('');
  const terrains = $derived(project.checked.catalog.idsOf('terrain'));
  const isSideView = $derived(project.checked.content.movement === 'side');
  /** No id holds a space, so this is no terrain's. */
  const PLATFORMS = 'one-way platforms';
  const mark = $derived(
    terrains.includes(terrain)
      ? terrainMark(terrain)
      : terrain === PLATFORMS
        ? PLATFORM_MARK
        : solidMark(project.checked.catalog),
  );

  const layout = $derived(
    new Layout(tileset, tileset.image && pictureSize(fileOf(tileset.image.source))),
  );
  let editsShapes = $state(false);
  let chosenId = $state(0);
  /** The tile whose shapes are being edited. */
  const shaping = $derived.by(() => {
    if (!editsShapes) return undefined;
    return layout.cellOf(chosenId) ? chosenId : layout.idAt({ x: 0, y: 0 });
  });
  const save = (label: string, changed: Tileset) => saveTileset(project, place, label, changed);

  const fit = $derived(
    Math.min(
      (width - AROUND.width - (editsShapes ? AROUND.shapes : 0)) / layout.width,
      (height - AROUND.height) / layout.height,
    ),
  );
  const zoom = $derived(chosenZoom ?? Math.max(1, ...ZOOMS.filter((one) => one <= fit)));
  const missing = $derived([
    ...new Set(
      imagesOf(tileset)
        .filter((image) => isFileImage(image) && !fileOf(image.source))
        .map(({ source }) => source),
    ),
  ]);
</script>

{#snippet art()}<TileArt owner={place.path} {tileset} {layout} />{/snippet}

<section aria-label="Tileset" bind:clientWidth={width} bind:clientHeight={height}>
  <header class="bar">
    <h2 class="clip">{tileset.name || baseName(place.path)}</h2>
    <span class="muted grow clip">
      {place.embedded === undefined ? place.path : `inside ${place.path}`} ·
      {editsShapes
        ? 'Click a tile to edit its shapes.'
        : `Drag over tiles to make them ${mark.on}, or ${mark.off} again.`}
    </span>
    <button
      class="button quiet"
      aria-pressed={editsShapes}
      onclick={() => (editsShapes = !editsShapes)}
    >
      Collision shapes
    </button>
    {#if !editsShapes && (terrains.length > 0 || isSideView)}
      <select aria-label="What to paint" bind:value={terrain}>
        <option value="">Solid</option>
        {#if isSideView}<option value={PLATFORMS}>One-way platform</option>{/if}
        {#each terrains as id (id)}<option value={id}>Terrain: {id}</option>{/each}
      </select>
    {/if}
    {#each [{ icon: ZoomOut, label: 'Zoom out', by: -1 }, { icon: ZoomIn, label: 'Zoom in', by: 1 }] as { by, ...button } (by)}
      {const next = $derived(ZOOMS[ZOOMS.indexOf(zoom) + by])}
      <IconButton {...button} disabled={!next} onclick={() => (chosenZoom = next)} />
    {/each}
    <IconButton icon={FileCode} label="Show the text" onclick={onshowtext} />
    {#if place.embedded === undefined}<ThingActions {place} />{/if}
  </header>
  {#if missing.length > 0}
    <p class="bar">
      <span class="warning grow clip" title={missing.join(', ')}>
        {missing.length === 1
          ? `The picture ${missing[0]} is missing.`
          : `${missing.length} pictures are missing: ${missing.join(', ')}`}
      </span>
      <PickFiles
        accept="image/*"
        multiple={missing.length > 1}
        onpick={(picked) =>
          missing.length === 1 ? importer.locate(missing[0]!, picked) : importer.add(picked)}
      >
        Locate…
      </PickFiles>
    </p>
  {/if}
  {#if layout.count === 0}
    <p class="empty">This tileset has no tiles.</p>
  {:else}
    <div class="row">
      <div class="column">
        <TilePainter
          {tileset}
          {mark}
          {layout}
          {zoom}
          onpaint={save}
          choice={shaping === undefined
            ? undefined
            : { id: shaping, onchoose: (id) => (chosenId = id) }}
          children={art}
        />
      </div>
      {#each shaping === undefined ? [] : [shaping] as id (id)}
        <ShapeEditor {tileset} {id} {layout} onchange={save} children={art} />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .row {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  h2 {
    font-size: 14px;
  }
</style>
