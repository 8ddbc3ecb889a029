<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Link from '@lucide/svelte/icons/link';
  import Unlink from '@lucide/svelte/icons/unlink';
  import Pencil from '@lucide/svelte/icons/pencil-line';
  import { ENDLESS } from '../../model/definitions/game';
  import { counted, listOf } from '../../text/grammar';
  import { askToRename } from '../names/actions';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { placeOfLevel } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import Thumbnail from './Thumbnail.svelte';
  import { unlink } from './unlink';
  import type { Connections } from './connections';
  import { exitsTo } from './exits';

  interface Props {
    index: number;
    connections: Connections;
    isCompact: boolean;
    onmove: (to: number) => void;
    /** Its link button is clicked, or a drag from it begins. */
    onlink: (drag?: DragEvent) => void;
  }

  const { index, connections, isCompact, onmove, onlink }: Props = $props();
  const project = useProject();
  const panes = usePanes();
  const { levels } = $derived(project.checked.content);
  const level = $derived(levels[index]!);
  const { map, generator = 'nothing yet', floors } = $derived(level);
  const nameAt = (at: number) => levels[at]!.name ?? levels[at]!.id;
  const play = $derived(project.checked.catalog.maps.get(map ?? '')?.play);
  const removals = $derived(
    connections.exits
      .filter((to) => play && exitsTo(play, levels[to]!.id).length > 0)
      .map((to) => ({
        label: `Remove the link to ${to + 1}. ${nameAt(to)}`,
        run: () => unlink(project, level.id, levels[to]!.id),
      })),
  );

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
    {#if level.branchFrom !== undefined}
      <p class="clip">
        A branch of {level.branchFrom}{level.branchFloor ? `, from floor ${level.branchFloor}` : ''}
      </p>
    {/if}
    {#if !isCompact}
      {#if connections.exits.length > 0}
        <p class="exits">Exits to {listOf(connections.exits.map(nameAt), 'and')}</p>
      {/if}
      {#if connections.warps.length > 0}
        <p class="exits">Warps to {listOf(connections.warps.map(nameAt), 'and')}</p>
      {/if}
      {#if connections.hasGoal}<p>Has a goal that wins the game</p>{/if}
      <span class="moves" role="presentation" ondblclick={(event) => event.stopPropagation()}>
        {#if play && levels.some((other) => other.map !== map)}
          <button
            class="button quiet link"
            draggable="true"
            aria-label="Link {nameAt(index)} to another level"
            title="Drag to another level, or click"
            onclick={() => onlink()}
            ondragstart={onlink}
          >
            <Link size={15} /> Link
          </button>
        {/if}
        {#if removals.length > 0}
          <Menu icon={Unlink} label="Remove a link of {nameAt(index)}" items={removals} />
        {/if}
        <IconButton
          icon={Pencil}
          label="Rename the level {level.id}"
          onclick={() => askToRename({ to: 'levels', id: level.id })}
        />
        {#each MOVES as { word, by, ...button } (by)}
          <IconButton
            {...button}
            label="Move {nameAt(index)} {word}"
            disabled={!levels[index + by]}
            onclick={() => onmove(index + by)}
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

  .link {
    cursor: alias;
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
