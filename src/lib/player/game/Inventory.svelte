<script lang="ts">
  import { tick } from 'svelte';
  import { claim, isReserved } from '../keys';
  import Panel from '../Panel.svelte';
  import type { Run } from '../run.svelte';
  import type { Stack } from '../view';
  import CardView from './CardView.svelte';

  const { run, onleave }: { run: Run; onleave: () => void } = $props();

  const { say } = $derived(run.game);
  let list: HTMLElement;

  /** What is used up acts on the map, so the map comes back. Equipment keeps the list open. */
  function use({ ref }: Stack): void {
    run.act({ type: 'use', item: ref });
    if (run.view.events.some((event) => event.type === 'used')) onleave();
  }

  async function drop({ ref }: Stack, index: number): Promise<void> {
    run.act({ type: 'drop', item: ref });
    if (run.view.carried.length === 0) return onleave();
    await tick();
    const rows = list?.querySelectorAll<HTMLElement>('[data-row]') ?? [];
    rows[Math.min(index, rows.length - 1)]?.focus();
  }

  function dropByKey(event: KeyboardEvent, stack: Stack, index: number): void {
    if (event.key.toLowerCase() !== 'd' || isReserved(event)) return;
    claim(event);
    void drop(stack, index);
  }
</script>

<Panel title={say('inventory')} leave={say('close')} {onleave}>
  <p class="hint">{say(run.view.carried.length > 0 ? 'inventoryHint' : 'emptyInventory')}</p>
  <ul bind:this={list}>
    {#each run.view.carried as stack, index (stack.ref)}
      <li>
        <button
          data-row
          class={{ worn: stack.isWorn }}
          onclick={() => use(stack)}
          onkeydown={(event) => dropByKey(event, stack, index)}
        >
          <CardView card={stack.card} />
          <span class="state">
            {stack.count > 1 ? `×${stack.count}` : ''}
            {stack.isWorn ? say('worn') : ''}
          </span>
        </button>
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
  li .worn {
    border-color: #8a7439;
  }
  .state {
    color: var(--gold);
    font-size: 0.87em;
    font-weight: 600;
  }
</style>
