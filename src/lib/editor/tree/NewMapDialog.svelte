<script lang="ts">
  import { idFromName } from '../../project/names';
  import Dialog from '../ui/Dialog.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const workspace = useWorkspace();
  let name = $state('');
  const size = $state({ Width: 24, Height: 16 });

  const path = $derived(`maps/${idFromName(name.replace(/\.tmx$/i, ''))}.tmx`);
  const isTaken = $derived(workspace.files.has(path));

  function create() {
    //CREATE
    workspace.open({ type: 'file', path });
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
        {side} <input type="number" min="5" max="1024" required bind:value={size[side]} />
      </label>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: flex;
    gap: 12px;
  }
</style>
