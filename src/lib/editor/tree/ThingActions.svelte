<!-- The buttons that look up, rename, duplicate and delete a definition or a file. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Link from '@lucide/svelte/icons/link-2';
  import Pencil from '@lucide/svelte/icons/pencil-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { askToRename, nameOfPlace, showUsages } from '../names/actions';
  import IconButton from '../ui/IconButton.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import { askOrRemove, duplicate, nameOf, type Thing } from './actions';

  const { place }: { place: Thing } = $props();
  const workspace = useWorkspace();
  const name = $derived(nameOf(place));
</script>

<IconButton
  icon={Link}
  size={15}
  label="Find usages of {name}"
  shortcut="Shift+F12"
  onclick={() => showUsages(workspace, nameOfPlace(place)!)}
/>
<IconButton
  icon={Pencil}
  size={15}
  label="Rename {name}"
  shortcut="Shift+F2"
  onclick={() => askToRename(nameOfPlace(place)!)}
/>
<IconButton
  icon={Copy}
  size={15}
  label="Duplicate {name}"
  onclick={() => duplicate(workspace, place)}
/>
<IconButton
  icon={Trash}
  size={15}
  label="Delete {name}"
  onclick={() => askOrRemove(workspace, place)}
/>
