<script lang="ts">
  import { urlOf, WORLD } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import Levels from '../world/Levels.svelte';

  const workspace = useWorkspace();
</script>

<section aria-label="Levels in order">
  <h3 class="heading">
    {workspace.checked.content.movement === 'side' ? 'The way through' : 'The way down'}
  </h3>
  {#if workspace.checked.content.levels.length > 0}
    <Levels isCompact />
  {:else}
    <p class="muted">Add a level in the form to have somewhere to play.</p>
  {/if}
  <a class="button" href={urlOf(workspace.id, WORLD)}>Open the world view</a>
</section>
