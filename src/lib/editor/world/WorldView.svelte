<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { baseName } from '../../project/documents';
  import { addLevel } from '../definition/add-to';
  import { useProject } from '../workspace/project-state.svelte';
  import Levels from './Levels.svelte';
  import Thumbnail from './Thumbnail.svelte';
  import { spareSources } from './connections';

  const project = useProject();
  const spare = $derived(spareSources(project.checked));
</script>

<header class="bar">
  <h2>World</h2>
  <span class="muted clip">
    Drag a level or press <kbd>Alt</kbd> with an arrow to move it. Drag its Link to another level to join
    them. Double-click to open it.
  </span>
</header>
<div class="world">
  {#if project.checked.content.levels.length > 0}
    <Levels />
  {:else}
    <p class="empty">There is nowhere to play yet. Make a map or a generator, and add it here.</p>
  {/if}
  {#if spare.length > 0}
    <section aria-label="In no level yet">
      <h3 class="heading">In no level yet</h3>
      <ul>
        {#each spare as source (JSON.stringify(source))}
          {const name = $derived('map' in source ? source.map : source.generator)}
          <li>
            <button
              aria-label="Add {name} as a level"
              title="Add {name} as a level"
              onclick={() => addLevel(project, source)}
            >
              <Thumbnail level={{ id: name, ...source }} />
              <span class="name"><Plus size={14} /><span class="clip">{baseName(name)}</span></span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  h2 {
    font-size: 14px;
  }

  .world {
    flex: 1;
    padding: 24px max(24px, 50% - 340px);
    overflow: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 12px;
  }

  h3 {
    margin: 12px 0 8px;
  }

  button {
    display: grid;
    grid-template: 100px auto / minmax(0, 1fr);
    width: 100%;
    overflow: hidden;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    outline-offset: 1px;
  }

  button:hover {
    border-color: var(--accent);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 5px 8px;
  }
</style>
