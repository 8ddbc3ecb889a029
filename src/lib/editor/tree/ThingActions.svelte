<!-- The buttons that look up, rename, duplicate and delete a definition or a file. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Link from '@lucide/svelte/icons/link-2';
  import Pencil from '@lucide/svelte/icons/pencil-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { askToRename, showUsages } from '../names/actions';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { askOrRemove, duplicate, nameOfThing, type Thing } from './actions';

  const { place }: { place: Thing } = $props();
  const project = useProject();
  const panes = usePanes();
  const name = $derived(nameOfThing(place).id);
</script>

<IconButton
  icon={Link}
  size={15}
  label="Find usages of {name}"
  shortcut="Shift+F12"
  onclick={() => showUsages(panes, nameOfThing(place))}
/>
<IconButton
  icon={Pencil}
  size={15}
  label="Rename {name}"
  shortcut="Shift+F2"
  onclick={() => askToRename(nameOfThing(place))}
/>
<IconButton
  icon={Copy}
  size={15}
  label="Duplicate {name}"
  onclick={() => duplicate(project, panes, place)}
/>
<IconButton
  icon={Trash}
  size={15}
  label="Delete {name}"
  onclick={() => askOrRemove(project, panes, place)}
/>
