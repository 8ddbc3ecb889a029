<!-- What can be done with the tileset that the palette shows. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { realSpanOf } from '../../../content/maps/sheet-sizes';
  import { counted } from '../../../text/grammar';
  import { findTile, type ResolvedMap, type ResolvedTileset } from '../../../tiled';
  import { countTiles, removeTileset, replaceTileset } from '../../../tiled/edit/retile';
  import type { TileOf } from '../../../tiled/edit/retile';
  import { sameTileset } from '../../../tiled/edit/tilesets';
  import { usePanes } from '../../panes/panes.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import { notify } from '../../ui/notices.svelte';
  import type { Editor } from '../editor';
  import { fileIn } from '../map-file';
  import ReplaceTile from './ReplaceTile.svelte';
  import RetileDialog from './RetileDialog.svelte';

  const { editor, shown }: { editor: Editor; shown: ResolvedTileset } = $props();
  const { project, open, session } = $derived(editor);
  const panes = usePanes();

  type Asked = { tile: TileOf } | { old: ResolvedTileset; verb: 'Replace' | 'Remove' };
  let asked = $state.raw<Asked>();
  let path = $state('');

  const others = $derived(
    [...project.checked.catalog.tilesets].flatMap(([path, tileset]) =>
      tileset && path !== shown.path ? { path, tileset } : [],
    ),
  );
  const fresh = $derived(others.find((one) => one.path === path));

  function ask(what: Asked) {
    project.settle();
    path = others[0]?.path ?? '';
    asked = what;
  }

  function askForTile() {
    const { stamp, tilesets } = session.tiles;
    const inHand = stamp.gids.length === 1 && !session.usesTerrain;
    const tile = inHand ? findTile(tilesets, stamp.gids[0]!) : undefined;
    const from = tile && sameTileset(open.savedResolved, tile.from);
    if (from) ask({ tile: { from, id: tile.id } });
    else
      notify('First pick the one tile to replace, in the palette or by a right-click on the map.');
  }

  function openIt() {
    const embedded = shown.reference.tileset && open.savedResolved.tilesets.indexOf(shown);
    panes.open({ type: 'file', path: shown.path, ...(embedded !== undefined && { embedded }) });
  }

  function lacking(maps: ResolvedMap[], old: ResolvedTileset): number {
    const span = fresh ? realSpanOf(fresh, (at) => fileIn(project.files, at)) : Infinity;
    return maps.reduce((sum, map) => sum + countTiles(map, old, (id) => id >= span), 0);
  }

  /** The stamp would otherwise bring the old tileset back. */
  function takeUpAnother(wanted?: string) {
    const { tilesets } = open.savedResolved;
    session.chooseTileset(tilesets.find((one) => one.path === wanted) ?? tilesets[0]);
  }

  const items: MenuItem[] = $derived([
    ...(shown.tileset ? [{ label: 'Open the tileset', run: openIt }] : []),
    { label: 'Replace the tile in hand…', run: askForTile },
    { label: 'Replace the tileset…', run: () => ask({ old: shown, verb: 'Replace' }) },
    { label: 'Remove the tileset…', run: () => ask({ old: shown, verb: 'Remove' }) },
  ]);
  const onclose = () => (asked = undefined);
</script>

<Menu icon={Ellipsis} label="More for this tileset" {items} />

{#if asked && 'tile' in asked}
  <ReplaceTile {editor} old={asked.tile} {onclose} />
{:else if asked}
  {const { old, verb } = $derived(asked)}
  {const isRemoval = $derived(verb === 'Remove')}
  <RetileDialog
    {editor}
    {verb}
    title="{verb} the tileset {old.tileset?.name || old.path}"
    isEverywhere={false}
    disabled={!isRemoval && !fresh}
    count={(resolved) => countTiles(resolved, old)}
    change={(resolved, spanOf) =>
      isRemoval
        ? removeTileset(resolved, old, spanOf)
        : replaceTileset(resolved, old, fresh!, spanOf)}
    ondone={() => takeUpAnother(isRemoval ? undefined : path)}
    {onclose}
  >
    {#snippet children(maps)}
      {#if isRemoval}
        <p>An object with a class or a name stays, without its picture. No file is deleted.</p>
      {:else if fresh}
        <label>
          Each tile becomes the one of the same number in
          <select bind:value={path}>
            {#each others as other (other.path)}<option>{other.path}</option>{/each}
          </select>
        </label>
        {const beyond = $derived(lacking(maps, old))}
        {#if beyond > 0}
          <p class="warning">
            It is too small for {counted(beyond, 'tile')}, which Problems will list.
          </p>
        {/if}
      {:else}
        <p class="warning">The project has no other tileset. Import one first.</p>
      {/if}
    {/snippet}
  </RetileDialog>
{/if}
