<script lang="ts">
  import type { Offer } from '../../engine/rules/trades';
  import { creatureCard, type Card } from '../cards';
  import Panel from '../Panel.svelte';
  import type { Run } from '../run.svelte';
  import CardView from './CardView.svelte';

  const { run, onleave }: { run: Run; onleave: () => void } = $props();

  const { say, content } = $derived(run.game);
  const names = (items: string[]): string =>
    items.map((item) => content.items[item]!.name).join(', ') || say('nothing');

  const cardOf = ({ trader, takes, gives }: Offer): Card => ({
    ...creatureCard(run.world, trader),
    description: say('tradeOffer', { takes: names(takes), gives: names(gives) }),
  });

  function accept({ index, trader, canPay }: Offer): void {
    run.act({ type: 'trade', trade: index + 1, trader: trader.id });
    if (canPay) onleave();
  }
</script>

<Panel title={say('trade')} leave={say('close')} {onleave}>
  <ul>
    {#each run.view.offers as offer, place (place)}
      <li>
        <button data-row class={{ quiet: !offer.canPay }} onclick={() => accept(offer)}>
          <CardView card={cardOf(offer)} />
        </button>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul,
  li,
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
</style>
