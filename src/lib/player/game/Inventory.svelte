<script lang="ts">
  import { tick } from 'svelte';
  import type { Answer } from '../../engine';
  import { statName } from '../../play/narrate';
  import { characterOf } from '../characters';
  import { claim, isReserved } from '../keys';
  import type { Run } from '../run.svelte';
  import { hint } from '../touch';
  import type { Stack } from '../view';
  import Panel from '../Panel.svelte';
  import CardView from './CardView.svelte';

  interface Props {
    run: Run;
    /** Takes the action, or has it aimed first. */
    onbegin: (action: Answer<'aimOf'>['action']) => void;
    onleave: () => void;
  }

  const { run, onbegin, onleave }: Props = $props();

  const { say } = $derived(run);
  const { isSideView } = $derived(run.world);
  /** The log may be out of sight, as in a side view. */
  const refusal = $derived(run.view.events.find((event) => event.type === 'refused'));
  const free = $derived.by(() => {
    const stats = run.view.carried.flatMap(({ ref }) => Object.keys(run.game.item(ref).points));
    return [...new Set(stats)].map((stat) =>
      say('pointsFree', { stat: statName(run.game, stat), amount: run.world.freePoints(stat) }),
    );
  });
  let list: HTMLElement;

  /** What is used up acts on the map, so the map comes back. Equipment keeps the list open. */
  function use({ ref, copy }: Stack): void {
    const before = run.view;
    onbegin({ type: 'use', item: ref, copy });
    if (run.view !== before && run.view.events.some((event) => event.type === 'used')) onleave();
  }

  async function drop({ ref, copy }: Stack, index: number): Promise<void> {
    run.act({ type: 'drop', item: ref, copy });
    if (run.view.carried.length === 0) return onleave();
    await tick();
    const rows = list?.querySelectorAll<HTMLElement>('[data-row]') ?? [];
    rows[Math.min(index, rows.length - 1)]?.focus();
  }

  const hurl = ({ ref, copy }: Stack): void => onbegin({ type: 'throw', item: ref, copy });

  function actByKey(event: KeyboardEvent, stack: Stack, index: number): void {
    const act = { d: drop, t: isSideView ? undefined : hurl }[characterOf(event)];
    if (!act || isReserved(event)) return;
    claim(event);
    void act(stack, index);
  }
</script>

<Panel title={say('inventory')} leave={say('close')} {onleave}>
  <p class="hint">
    {run.view.carried.length === 0 ? say('emptyInventory') : hint(run.game, 'inventoryHint')}
  </p>
  {#each free as text (text)}<p><strong>{text}</strong></p>{/each}
  {#if refusal}<p class="alert" role="alert">{say(refusal.reason)}</p>{/if}
  <ul bind:this={list}>
    {#each run.view.carried as stack, index (stack.key)}
      <li>
        <button
          data-row
          class={{ worn: stack.isWorn }}
          onclick={() => use(stack)}
          onkeydown={(event) => actByKey(event, stack, index)}
        >
          <CardView card={stack.card} />
          <span class="state">
            {stack.count > 1 ? `×${stack.count}` : ''}
            {stack.charges ? say('charges', stack.charges) : ''}
            {stack.isStuck ? say('isStuck') : stack.isWorn ? say('worn') : ''}
          </span>
        </button>
        {#if !isSideView}<button
            class="quiet"
            aria-label="{say('throw')}: {stack.card.title}"
            onclick={() => hurl(stack)}
          >
            {say('throw')}
          </button>{/if}
        <button
          class="quiet"
          aria-label="{say('drop')}: {stack.card.title}"
          onclick={() => drop(stack, index)}
        >
          {say('drop')}
        </button>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul,
  li,
  li [data-row] {
    display: grid;
    gap: 0.5em;
  }
  li,
  li [data-row] {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  ul li {
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
  }
  /* Beside two buttons, an item's name would have no room. */
  @container player (max-width: 480px) {
    ul li {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
      gap: 0.25em;
    }
    li [data-row] {
      grid-column: 1 / -1;
    }
  }
  li .worn {
    border-color: #8a7439;
  }
  .state {
    color: var(--gold);
    font-size: 0.87em;
    font-weight: 600;
  }
</style>
