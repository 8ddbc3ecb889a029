<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { cardsAt, groundAt } from '../cards';
  import { takeFocus } from '../focus';
  import { claim, isReserved, type Command } from '../keys';
  import type { Menu } from '../menus/MainMenu.svelte';
  import type { NewGame } from '../new-game';
  import type { Run } from '../run.svelte';
  import CardView from './CardView.svelte';
  import { Controls, preferences } from './controls.svelte';
  import Ending from './Ending.svelte';
  import Help from './Help.svelte';
  import Hud from './Hud.svelte';
  import Inventory from './Inventory.svelte';
  import Log from './Log.svelte';
  import Toolbar from './Toolbar.svelte';
  import Trades from './Trades.svelte';

  interface Props {
    run: Run;
    onleave: (menu?: Menu) => void;
    onagain: (choices: NewGame) => void;
  }

  const props: Props = $props();

  // Held from the start, since the last save is made after the parent has let go of the run.
  const run = untrack(() => props.run);
  const { say } = run.game;
  const controls = new Controls(run, () => props.onleave());
  const isOver = $derived(run.view.outcome !== 'playing');
  const isCovered = $derived(isOver || controls.panel !== undefined);
  const pointed = $derived(isCovered ? undefined : (controls.looking ?? controls.hovered));
  const cards = $derived(run.view && pointed ? cardsAt(run.world, pointed).slice(0, 3) : []);
  const close = (): void => (controls.panel = undefined);
  let map: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const isPressingButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!isOver && !isReserved(event) && !isPressingButton && controls.press(event)) claim(event);
  }

  /** A click beside the map must not leave the keys with nowhere to go. */
  function onpointerup({ target }: PointerEvent): void {
    if ((target as Element).closest('button, [role=dialog]')) return;
    takeFocus(map.parentElement!.querySelector<HTMLElement>('[role=dialog]') ?? map);
  }

  function oncommand(command: Command): void {
    controls.command(command);
    if (!isCovered) takeFocus(map);
  }

  $effect(() => {
    if (!isCovered) takeFocus(map);
  });

  onDestroy(() => {
    controls.stop();
    run.flush();
  });
</script>

<svelte:window onpagehide={() => run.flush()} />
<svelte:document onvisibilitychange={() => run.flush()} />

<!-- svelte-ignore a11y_no_static_element_interactions (the keys come up from the parts inside) -->
<div class="game" tabindex="-1" {onkeydown} {onpointerup}>
  <Hud {run} />
  <div class="stage">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keys itself) -->
    <div
      class="map"
      role="application"
      aria-label={say('map')}
      tabindex="0"
      inert={isCovered}
      bind:this={map}
    >
      <Board
        {run}
        classic={preferences.classic}
        looking={controls.looking}
        bind:hovered={controls.hovered}
        onpick={(cell) => controls.pick(cell)}
      />
    </div>
    <div class="look" role="status">
      {#each cards as card, index (index)}<CardView {card} />{/each}
      {#if controls.looking && pointed}
        {#if cards.length === 0}<strong>{say(groundAt(run.world, pointed))}</strong>{/if}
        <p class="hint">{say('lookHint')}</p>
      {/if}
    </div>
    {#if isOver}
      <Ending {run} onleave={props.onleave} onagain={() => props.onagain(run.choices)} />
    {:else if controls.panel === 'inventory'}
      <Inventory {run} onleave={close} />
    {:else if controls.panel === 'trade'}
      <Trades {run} onleave={close} />
    {:else if controls.panel === 'help'}
      <Help onleave={close} />
    {/if}
  </div>
  <ul class="sight" aria-label={say('inSight')}>
    {#each run.view.inSight.slice(0, 3) as { id, card } (id)}
      <li><CardView {card} brief /></li>
    {/each}
  </ul>
  <Log {run} />
  {#if !isOver}<Toolbar canTrade={run.view.offers.length > 0} {oncommand} />{/if}
</div>

<style>
  .game {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'hud' auto 'stage' minmax(0, 1fr) 'log' 6em 'toolbar' auto / minmax(0, 1fr);
    background: var(--surface);
    outline: none;
  }
  .stage {
    position: relative;
    grid-area: stage;
    outline: 1px solid var(--line);
    overflow: hidden;
    background: var(--night);
  }
  .stage .map {
    position: absolute;
    inset: 0;
    outline: none;
  }
  .map:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid #ffd16680;
    pointer-events: none;
  }
  .look {
    position: absolute;
    bottom: 0.6em;
    left: 0.6em;
    display: grid;
    gap: 0.6em;
    max-width: min(100% - 1.2em, 26em);
    pointer-events: none;
  }
  .look:has(:global(*)) {
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: #15131ff2;
  }
  .sight {
    display: none;
  }
  @container player (min-width: 720px) {
    .game {
      grid-template:
        'stage hud' auto 'stage sight' minmax(0, auto) 'stage log' minmax(5em, 1fr)
        'toolbar toolbar' auto / minmax(0, 1fr) clamp(17em, 24cqw, 22em);
    }
    .game .sight {
      display: grid;
      grid-area: sight;
      align-content: start;
      overflow: hidden;
      font-size: 0.9em;
    }
    .sight li {
      padding: 0.4em 1.1em 0.6em;
      border-top: 1px solid var(--line);
    }
  }
</style>
