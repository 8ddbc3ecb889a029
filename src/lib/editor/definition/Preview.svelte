<!-- What the open thing comes to in the game. -->
<script lang="ts">
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import Swords from '@lucide/svelte/icons/swords';
  import { own } from '../../model/data';
  import { isDrawnKind } from '../../render/looks';

  import { isArenaKind } from '../arena/room';
  import Impact from '../balance/Impact.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import SpriteEditor from '../sprite/SpriteEditor.svelte';
  import type { DefinitionPlace } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Appearances from './Appearances.svelte';
  import Awards from './Awards.svelte';
  import DataSummary from './DataSummary.svelte';
  import FloorPreview from './FloorPreview.svelte';
  import LevelsPreview from './LevelsPreview.svelte';
  import Numbers from './Numbers.svelte';
  import Portrait from './Portrait.svelte';
  import SoundPreview from './SoundPreview.svelte';

  const { place }: { place: DefinitionPlace | { type: 'game' } } = $props();
  const project = useProject();
  const panes = usePanes();
  const { checked } = $derived(project);
  const isPlayed = $derived(!project.isDataOnly);

  const TRY = {
    monsters: 'Fight it',
    items: 'Try it',
    npcs: 'Meet it',
    statuses: 'Try it',
    terrain: 'Walk on it',
    heroes: 'Play it',
    moves: 'Try it',
    scenes: 'Watch it',
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold nothing else to focus) -->
<div tabindex="0">
  {#if place.type === 'game' && project.isDataOnly}
    <DataSummary />
  {:else if place.type === 'game'}
    <Impact />
    <LevelsPreview />
  {:else if place.type === 'definition' && own<unknown>(checked.content[place.kind], place.id)}
    {const { kind, id } = $derived(place)}
    {#if kind === 'generators'}
      <FloorPreview {id} />
    {:else if kind === 'sprites'}
      {#key id}<SpriteEditor {id} />{/key}
    {:else if kind === 'sounds'}
      <SoundPreview sound={checked.content.sounds[id]!} />
    {:else if isDrawnKind(kind)}
      <Portrait {kind} of={checked.content[kind][id]!} />
    {/if}
    {#if isPlayed && (kind === 'monsters' || kind === 'items' || kind === 'generators' || kind === 'heroes')}
      {#key `${kind}.${id}`}<Impact {kind} {id} />{/key}
    {/if}
    {#if isPlayed && isArenaKind(kind)}
      <section>
        <button class="button" onclick={() => panes.open({ type: 'arena', kind, id })}>
          <Swords size={14} />
          {TRY[kind]} in the arena
        </button>
      </section>
    {/if}
    {#if kind === 'npcs'}
      <section>
        <button class="button" onclick={() => panes.open({ type: 'talk', id })}>
          <MessagesSquare size={14} /> Open its dialogue
        </button>
      </section>
    {/if}
    {#if isPlayed && kind === 'monsters'}<Numbers {id} /><Awards
        party={[id, ...checked.content.monsters[id]!.party]}
      />{/if}
    {#if kind !== 'heroes' && kind !== 'sounds'}<Appearances {kind} {id} />{/if}
  {/if}
</div>

<style>
  div {
    flex: 1;
    overflow: auto;
    contain: strict;
  }

  div > :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 12px;
    border-bottom: 1px solid var(--line);
  }
</style>
