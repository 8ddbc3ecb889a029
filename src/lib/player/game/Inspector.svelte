<script lang="ts">
  import { creatureCard, gaugesOf, type Fact } from '../cards';
  import { verdictsOn } from '../inspection';
  import type { Run } from '../run.svelte';
  import CardView from './CardView.svelte';

  const { run, id, onleave }: { run: Run; id: number; onleave: () => void } = $props();

  const { say } = $derived(run.game);
  const shown = $derived.by(() => {
    void run.view;
    const { world } = run;
    const creature = world.floor.creatures.find((one) => one.id === id);
    if (!creature) return undefined;
    const card = creatureCard(world, creature);
    const stats = gaugesOf(world, creature, true).map(({ label, value }): Fact => [
      label,
      `${value}`,
    ]);
    return {
      card: { ...card, description: undefined, facts: [...card.facts, ...stats] },
      hasActed: world.attempts?.has(id),
      verdicts: verdictsOn(world, creature),
    };
  });
</script>

{#if shown}
  <aside aria-label={say('inspector')}>
    <CardView card={shown.card} />
    <div class="top">
      <strong>{say(shown.hasActed ? 'lastTurn' : 'notActed')}</strong>
      <button class="quiet" onclick={onleave}>{say('close')}</button>
    </div>
    <ol>
      {#each shown.verdicts as { behavior, source, fate, reason }, index (index)}
        <li class={fate}>
          {behavior}{source ? ` (${source})` : ''}
          <span class="hint">{reason}</span>
        </li>
      {/each}
    </ol>
  </aside>
{/if}

<style>
  aside {
    position: absolute;
    top: 0.6em;
    right: 0.6em;
    display: grid;
    gap: 0.4em;
    width: min(45%, 21em);
    min-width: 13em;
    max-height: calc(100% - 1.2em);
    overflow: auto;
    padding: 0.6em 0.8em;
    border: 1px solid #5f8db0;
    border-radius: 0.5em;
    background: #15131ff2;
    font-size: 0.87em;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .top button {
    padding: 0.15em 0.6em;
  }
  li {
    display: grid;
    margin-top: 0.25em;
    padding-left: 0.6em;
    border-left: 3px solid var(--line);
  }
  .chosen {
    border-color: var(--good);
    color: var(--good);
  }
  .passed {
    border-color: var(--bad);
  }
  .untried {
    color: var(--dim);
  }
</style>
