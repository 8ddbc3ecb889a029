<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import MirrorAcross from '@lucide/svelte/icons/flip-vertical-2';
  import MirrorDown from '@lucide/svelte/icons/flip-horizontal-2';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import { tilesetOf } from '../../../tiled';
  import { flipStamp, rotateStamp } from '../../../tiled/edit/stamp';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { Preference } from '../../ui/preference.svelte';
  import { addTileset, tilesetsToAdd } from '../actions';
  import type { Editor } from '../editor';
  import Sheet from './Sheet.svelte';
  import TilesetMenu from './TilesetMenu.svelte';
  import TilesetSelect from './TilesetSelect.svelte';

  const { editor }: { editor: Editor } = $props();
  const { project, open, session } = $derived(editor);
  const { tilesets } = $derived(open.savedResolved);
  const isEnlarged = new Preference('large-tiles', false);

  /** Follows the stamp, until another tileset is chosen to look at. */
  let shownGid = $derived(
    tilesetOf(session.tiles.tilesets, session.tiles.stamp.gids.find(Boolean) ?? 0)?.firstGid,
  );
  const shown = $derived(tilesets.find(({ firstGid }) => firstGid === shownGid) ?? tilesets[0]);

  const items = $derived(
    tilesetsToAdd(project, open.savedResolved).map((path) => ({
      label: path,
      run() {
        addTileset(project, open, path);
        session.chooseTileset(tilesets.at(-1));
      },
    })),
  );
</script>

<div>
  <span class="tileset">
    <TilesetSelect {tilesets} {shown} onchange={({ firstGid }) => (shownGid = firstGid)} />
    {#if items.length > 0}<Menu icon={Plus} label="Add a tileset to this map" {items} />{/if}
    {#if shown}<TilesetMenu {editor} {shown} />{/if}
  </span>
  <span>
    <IconButton
      icon={MirrorAcross}
      label="Flip the stamp across"
      shortcut="X"
      onclick={() => session.changeStamp((stamp) => flipStamp(stamp, 'horizontal'))}
    />
    <IconButton
      icon={MirrorDown}
      label="Flip the stamp upside down"
      shortcut="Y"
      onclick={() => session.changeStamp((stamp) => flipStamp(stamp, 'vertical'))}
    />
    <IconButton
      icon={RotateCw}
      label="Turn the stamp"
      shortcut="Z"
      onclick={() => session.changeStamp((stamp) => rotateStamp(stamp, 'right'))}
    />
    <IconButton
      icon={Dices}
      label="Paint a random tile of the stamp"
      shortcut="D"
      aria-pressed={session.isRandom}
      onclick={() => (session.isRandom = !session.isRandom)}
    />
    <IconButton
      icon={ZoomIn}
      label="Show the tiles larger"
      aria-pressed={isEnlarged.value}
      onclick={() => (isEnlarged.value = !isEnlarged.value)}
    />
  </span>
</div>
{#if shown}
  {#key shown.firstGid}<Sheet
      {editor}
      from={shown}
      isEnlarged={isEnlarged.value}
      chosen={session.usesTerrain ? [] : session.tiles.stamp.gids}
      onchoose={(stamp) => session.chooseFromSheet(stamp)}
    />{/key}
{:else}
  <p class="empty">This map has no tileset. Add one with the + above.</p>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }

  span {
    display: flex;
  }

  .tileset {
    flex: 1 1 190px;
    min-width: 0;
  }
</style>
