<script lang="ts">
  import type { ResolvedTileset } from '../../../tiled';

  interface Props {
    tilesets: readonly ResolvedTileset[];
    shown: ResolvedTileset | undefined;
    onchange: (tileset: ResolvedTileset) => void;
  }

  const { tilesets, shown, onchange }: Props = $props();
</script>

<select
  class="grow"
  aria-label="Tileset"
  value={shown?.firstGid}
  onchange={({ currentTarget }) => onchange(tilesets[currentTarget.selectedIndex]!)}
>
  {#each tilesets as { firstGid, tileset, path }, i (i)}
    <option value={firstGid}>{tileset?.name || path}</option>
  {/each}
</select>
