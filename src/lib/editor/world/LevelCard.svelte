<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Pencil from '@lucide/svelte/icons/pencil-line';
  import { ENDLESS } from '../../model/definitions/game';
  import { counted, listOf } from '../../text/grammar';
  import { askToRename } from '../names/actions';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { placeOfLevel } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Thumbnail from './Thumbnail.svelte';
  import type { Connections } from './connections';

  interface Props {
    index: number;
    connections: Connections;
    isCompact: boolean;
    onmove: (to: number) => void;
  }

  const { index, connections, isCompact, onmove }: Props = $props();
  const project = useProject();
  const panes = usePanes();
  const { levels } = $derived(project.checked.content);
  const level = $derived(levels[index]!);
  const { map, generator = 'nothing yet', floors } = $derived(level);
  const nameAt = (at: number) => levels[at]!.name ?? levels[at]!.id;

  const MOVES = [
    { icon: ChevronUp, word: 'up', shortcut: 'Alt+↑', by: -1 },
    { icon: ChevronDown, word: 'down', shortcut: 'Alt+↓', by: 1 },
  ];
</script>

<div class={['card', { isCompact }]}>
  <Thumbnail {level} />
  <div class="about">
    <a class="clip" draggable="false" href={panes.urlOf(placeOfLevel(level))}>
      {index + 1}. {nameAt(index)}
    </a>
    <p class="muted clip">
      {map ?? `${generator}, ${floors === ENDLESS ? floors : counted(floors, 'floor')}`}
    </p>
    {#if !isCompact}
      {#if connections.exits.length > 0}
        <p class="exits">Exits to {listOf(connections.exits.map(nameAt), 'and')}</p>
      {/if}
      {#if connections.hasGoal}<p>Has a goal that wins the game</p>{/if}
      <span class="moves">
        <IconButton
          icon={Pencil}
          label="Rename the level {level.id}"
          onclick={() => askToRename({ to: 'levels', id: level.id })}
          ondblclick={(event) => event.stopPropagation()}
        />
        {#each MOVES as { word, by, ...button } (by)}
          <IconButton
            {...button}
            label="Move {nameAt(index)} {word}"
            disabled={!levels[index + by]}
            onclick={() => onmove(index + by)}
            ondblclick={(event) => event.stopPropagation()}
          />
        {/each}
      </span>
    {/if}
  </div>
</div>

<style>
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) / 45% minmax(0, 1fr);
    height: var(--height);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    cursor: grab;
    user-select: none;
  }

  .card:is(:hover, :focus-within) {
    border-color: var(--accent);
  }

  .about {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 12px 8px 6px 16px;
  }

  a {
    flex: none;
    color: inherit;
    font: 600 17px var(--display);
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .exits {
    overflow: hidden;
    color: var(--link);
  }

  .moves {
    display: flex;
    margin: auto 0 0 auto;
  }

  .isCompact {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .isCompact .about {
    gap: 0;
    padding: 5px 8px;
  }

  .isCompact a {
    font-size: 14px;
  }
</style>
