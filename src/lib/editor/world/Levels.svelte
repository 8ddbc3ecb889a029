<!-- The levels from first to last, with the ways between them. They can be put in another order. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { isBranch, levelBeside } from '../../model/level-order';
  import { tick } from 'svelte';
  import { dataAt } from '../../model/data';
  import { moveEntry } from '../../project/yaml/edit';
  import { usePanes } from '../panes/panes.svelte';
  import { notify } from '../ui/notices.svelte';
  import { placeOfLevel } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import ExitArrows from './ExitArrows.svelte';
  import LevelCard from './LevelCard.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import { arcsOf, connectionsOf } from './connections';

  const { isCompact = false }: { isCompact?: boolean } = $props();
  const project = useProject();
  const panes = usePanes();
  const { catalog, content } = $derived(project.checked);
  const connections = $derived(connectionsOf(project.checked));
  const arcs = $derived(arcsOf(connections));

  const HEIGHT = 156;
  const GAP = 36;
  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
  let list: HTMLElement;
  let drag = $state<{ from: number; to: number; isLink: boolean }>();
  let linking = $state.raw<{ from: string; to?: string }>();
  const isSameMap = (a: number, b: number) => content.levels[a]!.map === content.levels[b]!.map;
  const draft = $derived(drag?.isLink && !isSameMap(drag.from, drag.to) ? drag : undefined);

  const focus = (index: number) => list.querySelectorAll('a')[index]?.focus();

  async function move(from: number, to: number) {
    const level = content.levels[from]!;
    if (from === to || !content.levels[to]) return;
    const written = dataAt(catalog.game.written, ['levels']);
    // A level with a mistake may be left out here, and then places in the text are not ours.
    if (!Array.isArray(written) || written.length !== content.levels.length)
      return notify(`Mend the levels in ${catalog.game.file} before moving one.`, 'error');
    const change = (text: string) => moveEntry(text, ['levels'], from, to);
    if (!project.editYaml(`Move the level ${level.id}`, catalog.game.file, change)) return;
    notify(`"${level.id}" is now level ${to + 1}.`);
    await tick();
    focus(to);
  }

  function press(event: KeyboardEvent, index: number) {
    const by = STEPS[event.key];
    if (!by || event.defaultPrevented) return;
    event.preventDefault();
    if (event.altKey) void move(index, index + by);
    else focus(index + by);
  }

  function pickUp(event: DragEvent, from: number, isLink = false) {
    event.stopPropagation();
    event.dataTransfer?.setData('application/x-delvewright-level', String(from));
    drag = { from, to: from, isLink };
  }

  function drop(to: number) {
    if (draft) linking = { from: content.levels[draft.from]!.id, to: content.levels[to]!.id };
    else if (drag && !drag.isLink) void move(drag.from, to);
  }

  function hover(event: DragEvent, index: number) {
    if (!drag) return;
    event.preventDefault();
    drag.to = index;
  }
</script>

<div class="levels" style:--height="{HEIGHT}px" style:--gap="{GAP}px">
  <ol class="grow" aria-label="Levels" bind:this={list}>
    {#each content.levels as level, index (index)}
      {const landing = $derived(
        drag?.to === index && !drag.isLink ? Math.sign(index - drag.from) : 0,
      )}
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions (its link takes the keys) -->
      <li
        draggable="true"
        class={{
          lifted: drag?.from === index && !drag.isLink,
          target: draft?.to === index,
          above: landing < 0,
          below: landing > 0,
        }}
        ondragstart={(event) => pickUp(event, index)}
        ondragenter={(event) => hover(event, index)}
        ondragover={(event) => hover(event, index)}
        ondrop={() => drop(index)}
        ondragend={() => (drag = undefined)}
        ondblclick={() => panes.open(placeOfLevel(level))}
        onkeydown={(event) => press(event, index)}
      >
        <LevelCard
          {index}
          connections={connections[index]!}
          {isCompact}
          onmove={(to) => move(index, to)}
          onlink={(event) => (event ? pickUp(event, index, true) : (linking = { from: level.id }))}
        />
        <p>
          {const next = $derived(levelBeside(content.levels, level, 1))}
          {#if !isBranch(level) && connections[index]!.hasStairs && !next}
            <Trophy size={16} /> Its stairs win the game
          {:else if next && connections[index]!.hasStairs}
            <ArrowDown size={20} /> Stairs{next === content.levels[index + 1]
              ? ''
              : ` to ${next.name ?? next.id}`}
          {/if}
        </p>
      </li>
    {/each}
  </ol>
  {#if arcs.length > 0}<ExitArrows {arcs} height={HEIGHT} pitch={HEIGHT + GAP} />{/if}
</div>

{#if linking}<LinkDialog {...linking} onclose={() => (linking = undefined)} />{/if}

<style>
  .levels {
    display: flex;
  }

  li {
    position: relative;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--gap);
    color: var(--accent);
  }

  .target > :global(:first-child) {
    outline: 3px solid var(--link);
  }

  .lifted {
    opacity: 0.4;
  }

  :is(.above, .below)::after {
    content: '';
    position: absolute;
    inset: -6px 0 auto;
    border-top: 3px solid var(--accent);
  }

  .below::after {
    top: calc(var(--height) + 3px);
  }
</style>
