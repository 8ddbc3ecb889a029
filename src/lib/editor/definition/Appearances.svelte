<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Kind } from '../../model/fields';
  import { isOwnKind } from '../../model/own-types';
  import { isPlaceableKind } from '../map/game-objects';
  import { usePanes } from '../panes/panes.svelte';
  import PlaceIcon from '../tree/PlaceIcon.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { addLevel, addToGenerator, addToMap } from './add-to';
  import { appearancesOf, generatorsWithout } from './uses';

  const { kind, id }: { kind: Kind; id: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const { checked } = $derived(project);

  const appearances = $derived(appearancesOf(checked, kind, id));
  const offers = $derived.by(() => {
    if (kind === 'generators')
      return [{ name: 'the levels', add: () => addLevel(project, { generator: id }) }];
    if (!isPlaceableKind(kind)) return [];
    const maps = Object.keys(checked.bundle.maps);
    return [
      ...generatorsWithout(checked, kind, id).map((name) => ({
        name,
        add: () => addToGenerator(project, name, kind, id),
      })),
      ...maps.map((name) => ({ name, add: () => addToMap(project, name, kind, id) })),
    ];
  });
</script>

<section aria-label="Where it appears">
  <h3 class="heading">Where it appears</h3>
  <ul>
    {#each appearances as { place, focus, name, how }, index (index)}
      <li>
        <button class="option" title="{name}: {how}" onclick={() => panes.open(place, focus)}>
          <PlaceIcon {place} />
          <span class="clip">{name} <span class="muted">{how}</span></span>
        </button>
      </li>
    {:else}
      <li class="option muted">
        {project.isDataOnly || isOwnKind(project.format, kind)
          ? 'Nothing refers to it.'
          : 'Nowhere yet, so no player will meet it.'}
      </li>
    {/each}
  </ul>
  <div>
    {#each offers as { name, add } (name)}
      <button class="button" title="Add to {name}" onclick={add}>
        <Plus size={13} /><span class="clip">Add to {name}</span>
      </button>
    {/each}
  </div>
</section>

<style>
  ul {
    margin: 0 -8px;
  }

  li.option {
    background: none;
    cursor: auto;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    max-height: 160px;
    overflow: auto;
  }

  .button {
    max-width: 100%;
  }
</style>
