<script lang="ts">
  import { usePanes } from '../panes/panes.svelte';
  import { WORLD } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Levels from '../world/Levels.svelte';

  const project = useProject();
  const panes = usePanes();
</script>

<section aria-label="Levels in order">
  <h3 class="heading">Levels in order</h3>
  {#if project.checked.content.levels.length > 0}
    <Levels isCompact />
  {:else}
    <p class="muted">Add a level in the form to have somewhere to play.</p>
  {/if}
  <a class="button" href={panes.urlOf(WORLD)}>Open the world view</a>
</section>
