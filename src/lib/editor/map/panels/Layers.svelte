<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { TERRAIN_PROPERTY, terrainIn } from '../../../content/maps/terrain';
  import { propertyOf, type TiledMap } from '../../../tiled';
  import {
    addLayer,
    groupLayer,
    removeLayer,
    stepLayer,
    updateLayer,
  } from '../../../tiled/edit/layers';
  import { withProperty } from '../../../tiled/edit/objects';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import type { Editor } from '../editor';
  import LayerRow from './LayerRow.svelte';
  import LayerScenery from './LayerScenery.svelte';

  const { editor }: { editor: Editor } = $props();
  const { open, session } = $derived(editor);
  const current = $derived(session.layer?.layer);

  /** From the top down, each group above what it holds. */
  const rows = $derived.by(() => {
    const within = (group?: number): typeof open.layers =>
      open.layers
        .filter(({ groups }) => groups.at(-1)?.id === group)
        .reverse()
        .flatMap((placed) => [
          placed,
          ...(placed.layer.kind === 'group' ? within(placed.layer.id) : []),
        ]);
    return within();
  });

  function add(kind: 'tiles' | 'objects', name: string) {
    const id = open.saved.nextLayerId;
    open.commit('Add a layer', addLayer(open.saved, kind, name, current?.id));
    // A layer whose adding was undone has had this id.
    open.showLayer(id, true);
    session.chooseLayer(id);
  }

  function change(verb: string, edit: (map: TiledMap, id: number) => TiledMap) {
    if (!current) return;
    const { id, name } = current;
    open.commit(`${verb} the layer ${name}`, edit(open.saved, id));
    session.chooseLayer(id);
  }

  const terrains = $derived(editor.project.checked.catalog.idsOf('terrain'));

  function setTerrain(id: string) {
    const properties = withProperty(
      current!.properties,
      TERRAIN_PROPERTY,
      id ? propertyOf(id) : undefined,
    );
    change('Set the terrain of', (map, layer) => updateLayer(map, layer, { properties }));
  }

  const items: MenuItem[] = $derived([
    { label: 'Tile layer', run: () => add('tiles', 'Tiles') },
    ...(editor.project.checked.content.movement === 'side'
      ? [{ label: 'Layer of one-way platforms', run: () => add('tiles', 'Platforms') }]
      : []),
    { label: 'Object layer', run: () => add('objects', 'Objects') },
    { label: 'Group around this layer', run: () => change('Group', groupLayer) },
  ]);

  const withOpacity = (input: HTMLInputElement) => (map: TiledMap, id: number) =>
    updateLayer(map, id, { opacity: input.valueAsNumber / 100 });
</script>

<header>
  <h3 class="heading">Layers</h3>
  <input
    type="range"
    aria-label="Layer opacity"
    title="Opacity"
    disabled={!current}
    value={Math.round((current?.opacity ?? 1) * 100)}
    oninput={({ currentTarget }) =>
      open.preview(withOpacity(currentTarget)(open.saved, current!.id))}
    onchange={({ currentTarget }) => change('Set the opacity of', withOpacity(currentTarget))}
  />
  <Menu icon={Plus} label="Add a layer" {items} />
  <IconButton
    icon={ArrowUp}
    label="Raise the layer"
    disabled={!current}
    onclick={() => change('Raise', (map, id) => stepLayer(map, id, 1))}
  />
  <IconButton
    icon={ArrowDown}
    label="Lower the layer"
    disabled={!current}
    onclick={() => change('Lower', (map, id) => stepLayer(map, id, -1))}
  />
  <IconButton
    icon={Trash}
    label="Delete the layer"
    disabled={!current}
    onclick={() => change('Delete', removeLayer)}
  />
</header>
<ul aria-label="Layers">
  {#each rows as placed (placed.layer.id)}<LayerRow {editor} {placed} />{/each}
</ul>
{#if current?.kind === 'tiles' && terrains.length > 0}
  <select
    aria-label="Terrain of the layer"
    value={terrainIn(current.properties) ?? ''}
    onchange={({ currentTarget }) => setTerrain(currentTarget.value)}
  >
    <option value="">This layer has no terrain</option>
    {#each terrains as id (id)}<option value={id}>This layer's tiles are {id}</option>{/each}
  </select>
{/if}
<LayerScenery {editor} />

<style>
  select {
    margin: 4px;
  }

  header {
    display: flex;
    align-items: center;
    padding: 2px 4px 0 10px;
  }

  input {
    flex: 1;
    width: 0;
    margin: 0 6px 0 12px;
  }

  ul {
    flex: none;
    max-height: 32%;
    padding: 0 4px 4px;
    overflow: auto;
  }

  /* The buttons leave the slider no room, so it gets a line of its own. */
  @container map-editor (width < 480px) {
    header {
      flex-wrap: wrap;
    }

    h3 {
      flex: 1;
    }

    input {
      flex-basis: 100%;
      order: 1;
      margin: 0 6px 2px 0;
    }
  }
</style>
