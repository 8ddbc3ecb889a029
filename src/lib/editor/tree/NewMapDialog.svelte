<script lang="ts">
  import { idFromName } from '../../model/ids';
  import { OUTDOORS } from '../../render/built-in-tilesets';
  import { addLevel } from '../definition/add-to';
  import { createMap, sheetsForNewMap } from '../map/actions';
  import { MAP_SIZES } from '../map/new-map';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const project = useProject();
  const panes = usePanes();
  let name = $state('');
  const size = $state({ Width: 24, Height: 16 });
  let role = $state<'first' | 'last' | 'none'>(project.isDataOnly ? 'none' : 'last');
  const sheets = sheetsForNewMap(project.checked);
  let sheet = $state(sheets[0]?.path ?? '');

  const path = $derived(`maps/${idFromName(name.replace(/\.tmx$/i, ''))}.tmx`);
  const isTaken = $derived(project.files.has(path));

  function create() {
    const place = { type: 'file', path } as const;
    project.asOneStep(`Create ${path}`, place, () => {
      createMap(project, { path, width: size.Width, height: size.Height, sheet });
      const level = { map: path, ...(sheet === OUTDOORS && { fog: false }) };
      if (role !== 'none') addLevel(project, level, role === 'first');
    });
    panes.open(place);
  }
</script>

<Dialog
  title="New map"
  action="Create"
  disabled={path === 'maps/.tmx' || isTaken}
  onsubmit={create}
  {onclose}
>
  <label>
    Name <input bind:value={name} placeholder="cellar" autocomplete="off" aria-invalid={isTaken} />
  </label>
  {#if isTaken}<p class="error"><code>{path}</code> is already there.</p>{/if}
  <div>
    {#each ['Width', 'Height'] as const as side (side)}
      <label class="grow">
        {side} <input type="number" {...MAP_SIZES} required bind:value={size[side]} />
      </label>
    {/each}
  </div>
  {#if sheets.length > 1}
    <label>
      Tileset, which sets the size of a cell
      <select bind:value={sheet}>
        {#each sheets as { path, size } (path)}<option value={path}>{path} ({size})</option>{/each}
      </select>
    </label>
  {/if}
  <label>
    In the game
    <select bind:value={role}>
      <option value="first">The first level</option>
      <option value="last">The last level</option>
      <option value="none">Not a level yet</option>
    </select>
  </label>
</Dialog>

<style>
  div {
    display: flex;
    gap: 12px;
  }
</style>
