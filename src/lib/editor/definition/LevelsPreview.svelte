<script lang="ts">
  import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
  import { counted } from '../../schema/describe';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { placeOfLevel } from '../workspace/place';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import { firstFloorOf } from './first-floor';

  const workspace = useWorkspace();
  const { checked } = $derived(workspace);

  const MOST_PICTURED = 12;

  const sourceOf = ({ map, generator, floors }: LevelDefinition) =>
    map ??
    `${generator ?? 'nothing yet'}, ${floors === ENDLESS ? floors : counted(floors, 'floor')}`;
</script>

<section aria-label="Levels in order">
  <h3 class="heading">The way down</h3>
  {#each checked.content.levels as level, index (index)}
    {const map = $derived(index < MOST_PICTURED && firstFloorOf(checked, level))}
    <button onclick={() => workspace.open(placeOfLevel(level))}>
      {#if map}
        <span class="picture"><LevelPicture {map} content={checked.content} /></span>
      {/if}
      <span class="clip">
        {index + 1}. {level.name ?? level.id} <span class="muted">· {sourceOf(level)}</span>
      </span>
    </button>
  {:else}
    <p class="muted">Add a level in the form to have somewhere to play.</p>
  {/each}
</section>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  button:hover {
    border-color: var(--accent);
  }

  .picture {
    height: 150px;
  }

  .clip {
    padding: 5px 8px;
  }
</style>
