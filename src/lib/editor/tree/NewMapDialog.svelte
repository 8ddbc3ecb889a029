<script lang="ts">
  import { idFromName } from '../../project/names';
  import { addLevel } from '../definition/add-to';
  import { createMap } from '../map/actions';
  import { MAP_SIZES } from '../map/new-map';
  import Dialog from '../ui/Dialog.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const workspace = useWorkspace();
  let name = $state('');
  const size = $state({ Width: 24, Height: 16 });
  let role = $state<'first' | 'last' | 'none'>('last');

  const path = $derived(`maps/${idFromName(name.replace(/\.tmx$/i, ''))}.tmx`);
  const isTaken = $derived(workspace.files.has(path));

  function create() {
    const place = { type: 'file', path } as const;
    workspace.asOneStep(`Create ${path}`, place, () => {
      createMap(workspace, path, size.Width, size.Height);
      if (role !== 'none') addLevel(workspace, { map: path }, role === 'first');
    });
    workspace.open(place);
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
