<!-- The buttons at the end of a strip of tabs. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import Minus from '@lucide/svelte/icons/minus';
  import IconButton from '../ui/IconButton.svelte';
  import { useDock } from './dock.svelte';
  import { usePanes } from './panes.svelte';

  const { group }: { group: string } = $props();
  const panes = usePanes();
  const dock = useDock();
  const pane = $derived(dock.frontOf(group));
</script>

{#if pane && !dock.isFolded(pane)}
  {#if !panes.isAtSide(pane)}
    <IconButton
      icon={Columns}
      size={14}
      label="Split the pane"
      shortcut="Ctrl+\"
      onclick={() => (panes.activate(pane), panes.add(pane.place, 'right'))}
    />
  {/if}
  {#if dock.isSplit}
    <IconButton
      icon={Minus}
      size={14}
      label="Fold the pane"
      onclick={() => dock.toggleFolded(pane)}
    />
    <IconButton
      icon={dock.isEnlarged(pane) ? Minimize : Maximize}
      size={14}
      label={dock.isEnlarged(pane) ? 'Show all panes' : 'Maximize the pane'}
      onclick={() => dock.toggleEnlarged(pane)}
    />
  {/if}
{/if}
