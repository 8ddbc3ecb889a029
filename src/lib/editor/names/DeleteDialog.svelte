<script lang="ts">
  import type { Mention } from '../../project/rename/mention';
  import { counted } from '../../text/grammar';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { showHit } from './actions';
  import HitList from './HitList.svelte';

  interface Props {
    what: string;
    uses: Mention[];
    remove: () => void;
    onclose: () => void;
  }

  const { what, uses, remove, onclose }: Props = $props();
  const project = useProject();
  const panes = usePanes();

  function show(use: Mention) {
    onclose();
    showHit(project, panes, use);
  }
</script>

<Dialog title="Delete {what}?" action="Delete" width={620} isDangerous onsubmit={remove} {onclose}>
  {#if uses.length === 0}
    <p>It holds the title, the hero and the levels. The game cannot be played without it.</p>
  {:else}
    <p>
      It is still used in {counted(uses.length, 'place')}, which will have errors until you change
      {uses.length > 1 ? 'them' : 'it'}.
    </p>
    <HitList hits={uses} label="Uses" onpick={show} />
  {/if}
</Dialog>
