<!-- All spans, so that a card can be the label of a button. -->
<script lang="ts">
  import type { Card } from '../cards';
  import { getPlayable } from '../playable-game';
  import Sprite from '../Sprite.svelte';
  import Meter from './Meter.svelte';
  import Statuses from './Statuses.svelte';

  /** `brief` leaves out the description and the facts. */
  const { card, brief = false }: { card: Card; brief?: boolean } = $props();

  const { say } = getPlayable();
</script>

<span class="card">
  {#if card.sprite}<Sprite {...card.sprite} />{/if}
  <span class="words">
    <span><strong>{card.title}</strong> <span class="hint tag">{card.tag}</span></span>
    {#if card.health}<Meter label={say('hp')} {...card.health} />{/if}
    {#if card.statuses?.length}<Statuses statuses={card.statuses} />{/if}
    {#if !brief && card.description}<span class="hint">{card.description}</span>{/if}
    {#if !brief && card.facts.length > 0}
      <span class="facts">
        {#each card.facts as [label, value], index (index)}
          <span><span class="hint">{label}</span> <b>{value}</b></span>
        {/each}
      </span>
    {/if}
  </span>
</span>

<style>
  .card {
    --size: 2.4em;
    display: flex;
    align-items: center;
    gap: 0.7em;
    text-align: left;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 0.1em;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    overflow-wrap: break-word;
  }
  .tag {
    display: inline-block;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
  }
</style>
