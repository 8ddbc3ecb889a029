<!-- The buttons that duplicate and delete a definition or a file. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { appearancesOf } from '../definition/uses';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import { duplicate, nameOf, remove, type Thing } from './actions';

  const { place }: { place: Thing } = $props();
  const workspace = useWorkspace();
  const name = $derived(nameOf(place));
  let users = $state.raw<string[]>([]);

  /** Asks first only if something else would break. */
  function askOrDelete() {
    const { checked } = workspace;
    const inFile = checked.catalog.definitions.filter(
      ({ file }) => place.type === 'file' && file === place.path,
    );
    const uses = [
      ...appearancesOf(checked, place.type === 'file' ? 'maps' : place.kind, name),
      ...inFile.flatMap(({ kind, id }) => appearancesOf(checked, kind, id)),
    ];
    const outside = uses.filter(
      (use) => place.type !== 'file' || workspace.fileOf(use.place) !== name,
    );
    users = [...new Set(outside.map((use) => use.name))];
    if (users.length === 0) remove(workspace, place);
  }
</script>

<IconButton
  icon={Copy}
  size={15}
  label="Duplicate {name}"
  onclick={() => duplicate(workspace, place)}
/>
<IconButton icon={Trash} size={15} label="Delete {name}" onclick={askOrDelete} />

{#if users.length > 0}
  <Dialog
    title="Delete {name}?"
    action="Delete"
    isDangerous
    onsubmit={() => remove(workspace, place)}
    onclose={() => (users = [])}
  >
    <p>These still use it, and will have errors until you change them: {users.join(', ')}.</p>
  </Dialog>
{/if}
