<!-- Puts another tile in place of the one in hand. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { findTile, type ResolvedTileset } from '../../../tiled';
  import { countTiles, replaceTile, type TileOf } from '../../../tiled/edit/retile';
  import type { Editor } from '../editor';
  import RetileDialog from './RetileDialog.svelte';
  import Sheet from './Sheet.svelte';
  import TilePicture from './TilePicture.svelte';
  import TilesetSelect from './TilesetSelect.svelte';

  const { editor, old, onclose }: { editor: Editor; old: TileOf; onclose: () => void } = $props();
  const { open } = $derived(editor);
  const { tilesets } = $derived(open.savedResolved);
  let shown: ResolvedTileset = $derived(old.from);
  let gid = $state(0);
  const oldGid = $derived(old.from.firstGid + old.id);
  const fresh = $derived(gid === oldGid ? undefined : findTile(tilesets, gid));
</script>

<RetileDialog
  {editor}
  title="Replace tile {old.id} of {old.from.tileset?.name || old.from.path}"
  verb="Replace"
  isEverywhere
  disabled={!fresh}
  count={(resolved) => countTiles(resolved, old.from, (id) => id === old.id)}
  change={(resolved, spanOf) => replaceTile(resolved, old, fresh!, spanOf)}
  {onclose}
>
  <div class="pair">
    <TilePicture picture={open.painter?.pictureOf(oldGid)} />
    <ArrowRight size={16} />
    {#if fresh}
      <TilePicture picture={open.painter?.pictureOf(gid)} />
    {:else}
      <span class="muted">Pick its replacement.</span>
    {/if}
    <TilesetSelect {tilesets} {shown} onchange={(one) => (shown = one)} />
  </div>
  <div class="sheet">
    {#key shown.firstGid}
      <Sheet {editor} from={shown} chosen={[gid]} onchoose={({ gids }) => (gid = gids[0]!)} />
    {/key}
  </div>
</RetileDialog>

<style>
  .pair {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 32px;
  }

  .sheet {
    display: flex;
    flex-direction: column;
    height: min(320px, 40vh);
  }
</style>
