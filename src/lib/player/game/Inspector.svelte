<script lang="ts">
  import { creatureCard, gaugesOf, type Fact } from '../cards';
  import { verdictsOn } from '../inspection';
  import type { Run } from '../run.svelte';
  import CardView from './CardView.svelte';

  const { run, id, onleave }: { run: Run; id: number; onleave: () => void } = $props();

  const { say } = $derived(run);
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
      hasActed: world.attemptsOf(creature) !== undefined,
      verdicts: verdictsOn(world, creature),
    };
  });
</script>

{#if shown}
  <aside aria-label={say('inspector')}>
    <CardView card={shown.card} />
    <div>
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
    </div>
  </aside>
{/if}

<style>
  /* Of a fixed height, so that the map above it stays put from turn to turn. */
  aside {
    display: grid;
    grid-area: inspector;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: 1.2em;
    height: min(11.5em, 26cqh);
    overflow: auto;
    padding: 0.6em 0.9em;
    border-top: 1px solid #5f8db0;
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
    margin-top: 0.25em;
    padding-left: 0.6em;
    border-left: 3px solid var(--line);
  }
  li .hint {
    margin-left: 0.6em;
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
