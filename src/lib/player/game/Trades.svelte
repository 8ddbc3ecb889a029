<script lang="ts">
  import type { Answer, Item } from '../../engine';
  import { creatureCard, itemCard, type Card } from '../cards';
  import type { Run } from '../run.svelte';
  import { amountsOf } from '../words';
  import Panel from '../Panel.svelte';
  import CardView from './CardView.svelte';

  const { run, onleave }: { run: Run; onleave: () => void } = $props();

  const { say } = $derived(run);
  const words = $derived(run.view.events.findLast((event) => event.type === 'said'));

  const purse = $derived.by(() => {
    const stats = new Set(run.view.offers.flatMap(({ costs }) => Object.keys(costs)));
    const { world } = run;
    return amountsOf(
      run.game,
      [...stats].map((stat) => [stat, world.statOf(world.state.hero, stat)]),
    ).join(', ');
  });

  type Offer = Answer<'offersToHero'>[number];

  const groups = $derived(
    (['toBuy', 'toSell'] as const)
      .map((heading) => ({
        heading,
        offers: run.view.offers.filter(
          ({ sale }) => (sale.ware === undefined) === (heading === 'toBuy'),
        ),
      }))
      .filter(({ offers }) => offers.length > 0),
  );

  /** `sign` picks the costs that are paid, or those that are earned. */
  function listed(items: Item[], costs: Offer['costs'], sign: 1 | -1): string {
    const each = items.map((item) => run.world.nameOfCopy(item));
    const names = [...new Set(each)].map((name) => {
      const count = each.filter((other) => other === name).length;
      return name + (count > 1 ? ` ×${count}` : '');
    });
    const stats = Object.entries(costs)
      .map(([stat, amount]): [string, number] => [stat, amount * sign])
      .filter(([, amount]) => amount > 0);
    return [...names, ...amountsOf(run.game, stats)].join(', ') || say('nothing');
  }

  function cardOf({ trader, name, takes, handed, gives, costs, canPay }: Offer): Card {
    const { world } = run;
    const got = gives.map((ref) => ({ ref }));
    const given = handed.length === takes.length ? handed : takes.map((ref) => ({ ref }));
    const ware = got[0] ?? (name === undefined ? given[0] : undefined);
    const isWorn = handed.some((copy) => copy.stats && world.isWorn(copy));
    const isStuck = handed.some((copy) => world.isStuck(copy));
    return {
      ...(ware ? itemCard(world, ware) : creatureCard(world, trader)),
      title: say('tradeOffer', {
        takes: listed(given, costs, 1),
        gives: name ?? listed(got, costs, -1),
      }),
      tag: isStuck ? say('isStuck') : !canPay ? say('tooCostly') : isWorn ? say('worn') : undefined,
    };
  }

  /** A shop stays open for the next purchase. */
  function accept({ index, trader, sale, canPay }: Offer): void {
    run.act({ type: 'trade', trade: index + 1, trader: trader.id, ...sale });
    const { offers } = run.view;
    if (offers.length === 0 || (canPay && !offers.some(({ repeat }) => repeat))) onleave();
  }
</script>

<Panel title={say('trade')} leave={say('close')} {onleave}>
  {#if words}<p class="words">{words.text}</p>{/if}
  {#if purse}<p><strong>{say('purse', { amounts: purse })}</strong></p>{/if}
  {#each groups as { heading, offers } (heading)}
    {#if groups.length > 1}<h3>{say(heading)}</h3>{/if}
    <ul>
      {#each offers as offer, place (place)}
        <li>
          <button data-row class={{ quiet: !offer.canPay }} onclick={() => accept(offer)}>
            <CardView card={cardOf(offer)} />
          </button>
        </li>
      {/each}
    </ul>
  {/each}
</Panel>

<style>
  .words {
    font: italic 1.1em/1.45 var(--serif);
  }
  h3 {
    font: bold 1.15em var(--serif);
  }
  ul,
  li,
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
</style>
