<!-- The arena goes along from one definition to the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import Arena from './Arena.svelte';
  import { arenaOf, type ArenaPlace } from './room';

  const { place }: { place: ArenaPlace } = $props();
  const project = useProject();
  const panes = usePanes();
  const pane = usePane();

  $effect(() => {
    const next = arenaOf(panes.place);
    if (next) untrack(() => pane.show(next));
  });
</script>

<aside class="column" aria-label="Arena">
  {#if project.fileOf(place)}
    <Arena kind={place.kind} id={place.id} />
  {:else}
    <p class="empty">There is no "{place.id}" now. Open something else to try it here.</p>
  {/if}
</aside>
