<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { own } from '../../model/data';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { DialogueActions } from './actions';
  import { arrowOf, CARD, cardsOf, lineAfter } from './graph';
  import LineCard from './LineCard.svelte';
  import Rehearsal from './Rehearsal.svelte';
  import type { DialoguePlace } from './view';

  const { place }: { place: DialoguePlace } = $props();
  const project = useProject();
  const panes = usePanes();
  let board = $state<HTMLElement>();
  let rehearsal = $state.raw<{ from: number }>();

  const lines = $derived(own(project.checked.content.npcs, place.id)?.dialogue);
  const cards = $derived(cardsOf(lines ?? []));
  const actions = $derived(new DialogueActions(project, panes, place.id));
  const width = $derived(Math.max(0, ...cards.map(({ x }) => x + CARD.across)));
  const height = $derived(Math.max(0, ...cards.map(({ y, height }) => y + height)));

  /** Has the next keys replace what a new line or choice was made with. */
  async function typeInto(box: string) {
    await tick();
    const input = board?.querySelector<HTMLInputElement>(`[data-box="${box}"]`);
    input?.focus();
    input?.select();
  }
</script>

{#if lines}
  <div class="dialogue">
    <section aria-label="Dialogue graph">
      <header>
        <button class="button" onclick={() => (actions.addOpening(), typeInto('0'))}>
          <Plus size={14} /> Add an opening line
        </button>
        <span class="muted">
          A talk opens with the topmost line on the left whose conditions hold.
        </span>
      </header>
      <div class="scroller">
        <div bind:this={board} style:width="{width}px" style:height="{height}px">
          <svg {width} {height} aria-hidden="true">
            {#each lines as { choices }, from (from)}
              {#each choices as choice, at (at)}
                {const to = $derived(cards[lineAfter(lines, choice)])}
                {#if to}
                  <path
                    d={arrowOf(cards[from]!, at, to)}
                    class={{ back: to.x <= cards[from]!.x }}
                  />
                {/if}
              {/each}
            {/each}
          </svg>
          {#each cards as card, index (index)}
            <LineCard
              {lines}
              {index}
              {card}
              {actions}
              onnew={typeInto}
              onplay={() => (rehearsal = { from: index })}
            />
          {/each}
        </div>
      </div>
    </section>
    {#if rehearsal}
      {#key rehearsal}
        <Rehearsal {lines} from={rehearsal.from} onclose={() => (rehearsal = undefined)} />
      {/key}
    {/if}
  </div>
{:else}
  <p class="empty">
    There is no character "{place.id}". Pick one on the left, and open its dialogue.
  </p>
{/if}

<style>
  .dialogue {
    display: flex;
    height: 100%;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
  }

  .scroller {
    flex: 1;
    overflow: auto;
    padding: 16px;
  }

  .scroller > div {
    position: relative;
  }

  path {
    fill: none;
    stroke: var(--link);
    stroke-width: 1.5;
  }

  .back {
    stroke: var(--muted);
    stroke-dasharray: 5 3;
  }
</style>
