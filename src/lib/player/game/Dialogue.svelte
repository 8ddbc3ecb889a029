<!-- A talk that waits for an answer. -->
<script lang="ts">
  import type { Answer } from '../../engine';
  import { directionToward } from '../../grid/directions';
  import { creatureCard } from '../cards';
  import { moveAmongRows, takeFocus } from '../focus';
  import { claim, commandOf, isReserved, numberOf } from '../keys';
  import type { Run } from '../run.svelte';
  import CardView from './CardView.svelte';

  const { run, talk, ontrade }: { run: Run; talk: Answer<'currentTalk'>; ontrade: () => void } =
    $props();

  const { say } = $derived(run);
  const card = $derived(creatureCard(run.world, talk.speaker));

  interface Option {
    text: string;
    pick: () => void;
    isAnswer?: true;
  }

  const leave = (): void => run.act({ type: 'leave' });

  function squeeze(): void {
    run.act({ type: 'step', direction: directionToward(run.world.state.hero, talk.speaker)! });
  }

  const options = $derived<Option[]>([
    ...talk.choices.map(({ text }, index): Option => ({
      text,
      pick: () => run.act({ type: 'choose', choice: index + 1 }),
      isAnswer: true,
    })),
    ...(run.view.offers.some(({ trader }) => trader === talk.speaker)
      ? [{ text: say('trade'), pick: ontrade }]
      : []),
    ...(!run.world.isSideView && run.world.statsOf(talk.speaker).moves
      ? [{ text: say('squeeze'), pick: squeeze }]
      : []),
    { text: say('leaveTalk'), pick: leave },
  ]);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (isReserved(event)) return;
    const pick = event.key === 'Escape' ? leave : options[numberOf(event) ?? -1]?.pick;
    if (pick) {
      claim(event);
      return pick();
    }
    const command = commandOf(event, run.game.content.movement);
    // Any other action would end the talk, and a key may still be held from the walk here.
    if (!['quit', 'trade', 'help', 'inventory'].includes(command ?? '')) event.stopPropagation();
    moveAmongRows(event);
  }
</script>

<div class="talk box" role="dialog" aria-label={card.title} tabindex="-1" {onkeydown}>
  <CardView {card} brief />
  <p>{talk.line.say}</p>
  {#key talk}
    <ol>
      {#each options as { text, pick, isAnswer }, index (index)}
        <li class={{ isAnswer }}>
          <button
            data-row
            class={{ quiet: !isAnswer }}
            onclick={pick}
            {@attach index === 0 && takeFocus}
          >
            {#if index < 9}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
            {text}
          </button>
        </li>
      {/each}
    </ol>
  {/key}
</div>

<style>
  .talk {
    position: absolute;
    inset: auto 0.6em 0.6em;
    display: grid;
    gap: 0.5em;
    max-width: 38em;
    max-height: calc(100% - 1.2em);
    margin: auto;
    overflow: auto;
    padding: 0.7em 1em 0.9em;
  }
  .talk p {
    font: 1.1em/1.4 var(--serif);
    white-space: pre-line;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .isAnswer,
  button {
    width: 100%;
  }
  .talk button {
    padding: 0.3em 0.6em;
    text-align: left;
  }
</style>
