<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { capitalize } from '../../text/phrasebook';
  import Board from '../board/Board.svelte';
  import { cardsAt, groundAt } from '../cards';
  import { takeFocus } from '../focus';
  import { claim, isReserved, keyLabel } from '../keys';
  import type { Menu } from '../menus/MainMenu.svelte';
  import type { NewGame } from '../new-game';
  import { preferences } from '../preferences.svelte';
  import type { Run } from '../run.svelte';
  import { hint, isTouchScreen } from '../touch';
  import CardView from './CardView.svelte';
  import { Controls } from './controls.svelte';
  import Dialogue from './Dialogue.svelte';
  import Ending from './Ending.svelte';
  import Help from './Help.svelte';
  import Hud from './Hud.svelte';
  import Inspector from './Inspector.svelte';
  import Inventory from './Inventory.svelte';
  import Log from './Log.svelte';
  import Toolbar from './Toolbar.svelte';
  import Trades from './Trades.svelte';

  interface Props {
    run: Run;
    /** Whether a battle, a scene or a level-up lies over it. */
    isPaused: boolean;
    onleave: (menu?: Menu) => void;
    onagain: (choices: NewGame) => void;
  }

  const props: Props = $props();

  const run = untrack(() => props.run);
  const { say } = run;
  const controls = new Controls(run, () =>
    props.onleave(run.game.content.levelList && !run.isTest ? 'levels' : undefined),
  );
  const isOver = $derived(run.view.outcome !== 'playing');
  const isTalking = $derived(run.view.talk !== undefined);
  const aim = $derived(
    controls.aiming && run.world.aimPreview(controls.aiming, controls.aiming.cursor),
  );
  const isCovered = $derived(props.isPaused || isOver || controls.panel !== undefined || isTalking);
  const pointed = $derived(
    isCovered ? undefined : (aim?.landing ?? aim?.cursor ?? controls.looking ?? controls.hovered),
  );
  const cards = $derived(run.view && pointed ? cardsAt(run.world, pointed).slice(0, 3) : []);
  // The inspector shows the same numbers, and leaves little room.
  const isInspected = $derived(
    controls.inspecting !== undefined &&
      !!run.view &&
      !!pointed &&
      run.world.creatureAt(pointed)?.id === controls.inspecting,
  );
  const close = (): void => (controls.panel = undefined);
  let map: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const isPressingButton =
      [' ', 'Enter'].includes(event.key) && event.target instanceof HTMLButtonElement;
    if (!isOver && !isReserved(event) && !isPressingButton && controls.press(event)) claim(event);
  }

  /** A click beside the map must not leave the keys with nowhere to go. */
  function onpointerup({ target }: PointerEvent): void {
    if ((target as Element).closest('button, [role=dialog]')) return;
    takeFocus(map.parentElement?.querySelector<HTMLElement>('[role=dialog]') ?? map);
  }

  /** Does what a button stands for, and gives the keys back to the map. */
  function press(work: () => void): void {
    work();
    if (!isCovered) takeFocus(map);
  }

  $effect(() => {
    if (!isCovered) takeFocus(map);
    if (props.isPaused) controls.stop();
  });

  onDestroy(() => controls.stop());
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the keys come up from the parts inside) -->
<div class="game" tabindex="-1" {onkeydown} {onpointerup}>
  <Hud {run} />
  <div class="stage">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keys itself) -->
    <div
      class="map"
      role="application"
      aria-label={say('map', { key: keyLabel('help') })}
      tabindex="0"
      inert={isCovered}
      bind:this={map}
    >
      <Board
        {run}
        classic={preferences.classic}
        looking={controls.looking}
        hovered={controls.hovered}
        {aim}
        marked={controls.inspecting}
        onhover={(cell) => controls.hover(cell)}
        onpick={(cell, byFinger) => controls.pick(cell, byFinger)}
        onswipe={(direction) => controls.swipe(direction)}
      />
    </div>
    <div class={['look', { unseen: isInspected }]} role="status">
      {#each cards as card, index (index)}<CardView {card} />{/each}
      {#if controls.looking && pointed}
        {#if cards.length === 0}<strong>{say(groundAt(run.world, pointed))}</strong>{/if}
        <p class="hint">
          {hint(run.game, 'lookHint', { key: keyLabel('look') })}
          {#if isTouchScreen()}
            <button onclick={() => press(() => (controls.looking = undefined))}>
              {say('close')}
            </button>
          {/if}
        </p>
      {/if}
    </div>
    {#if controls.aiming}
      <div class="banner aim">
        <p aria-live="polite">
          <strong>{say('aiming', { name: capitalize(controls.aiming.name) })}</strong>
          <span class="hint">{hint(run.game, 'aimHint')}</span>
        </p>
        {#if isTouchScreen()}
          <button class="primary" onclick={() => press(() => controls.fire())}>
            {say('fire')}
          </button>
        {/if}
        <button class="quiet" onclick={() => press(() => (controls.aiming = undefined))}>
          {say('cancel')}
        </button>
      </div>
    {:else if run.notice.length > 0 && !isCovered}
      <div class="banner notice" role="note">
        {#each run.notice as text, index (index)}<p>{text}</p>{/each}
      </div>
    {/if}
    {#if isOver && !props.isPaused}
      <Ending {run} onleave={props.onleave} onagain={() => props.onagain(run.choices)} />
    {:else if controls.panel === 'inventory'}
      <Inventory {run} onbegin={(action) => controls.begin(action)} onleave={close} />
    {:else if controls.panel === 'trade'}
      <Trades {run} onleave={close} />
    {:else if controls.panel === 'help'}
      <Help {run} onleave={close} />
    {:else if run.view.talk}
      <Dialogue {run} talk={run.view.talk} ontrade={() => controls.command('trade')} />
    {/if}
  </div>
  {#if controls.inspecting !== undefined}
    <Inspector
      {run}
      id={controls.inspecting}
      onleave={() => press(() => (controls.inspecting = undefined))}
    />
  {/if}
  <ul class="sight" aria-label={say('inSight')}>
    {#each run.view.inSight.slice(0, 3) as { id, card } (id)}
      <li><CardView {card} brief /></li>
    {/each}
  </ul>
  <Log {run} />
  {#if !isOver}<Toolbar
      {run}
      oncommand={(command) => press(() => controls.command(command))}
      onability={(id) => press(() => controls.useAbility(id))}
    />{/if}
</div>

<style>
  .game {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'hud' auto 'stage' minmax(0, 1fr)
      'inspector' auto 'log' 6em 'toolbar' auto / minmax(0, 1fr);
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
    background: var(--box);
  }
  .look p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  .look button {
    pointer-events: auto;
  }
  .unseen {
    opacity: 0;
  }
  .banner {
    position: absolute;
    inset: 0.6em 0.6em auto;
    display: grid;
    gap: 0.5em;
    width: fit-content;
    max-width: min(100% - 1.2em, 38em);
    margin: auto;
    padding: 0.5em 1em;
    border: 1px solid #8a7439;
    border-radius: 0.5em;
    background: var(--box);
    pointer-events: none;
  }
  .notice {
    font: 1.05em/1.4 var(--serif);
    white-space: pre-line;
  }
  .aim {
    grid-auto-flow: column;
    align-items: center;
  }
  .aim button {
    padding: 0.2em 0.6em;
    pointer-events: auto;
  }
  .sight {
    display: none;
  }
  @container player ((max-width: 539px) or (min-height: 421px)) and (max-width: 719px) and (max-height: 700px) {
    .game:has(:global(aside)) {
      grid-template-rows: auto minmax(0, 1fr) auto 3.4em auto;
    }
  }
  @container player (min-width: 720px) or ((min-width: 540px) and (max-height: 420px)) {
    .game {
      grid-template:
        'stage hud' auto 'stage sight' minmax(0, auto) 'stage log' minmax(5em, 1fr)
        'inspector log' auto 'toolbar toolbar' auto / minmax(0, 1fr) clamp(17em, 24cqw, 22em);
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
  /* On a phone, words must leave the middle of the map clear. */
  @container player (max-width: 539px) or (max-height: 420px) {
    .look,
    .banner {
      font-size: 0.8em;
    }
    .game .look {
      gap: 0.2em;
      max-width: calc(100% - 1.2em);
    }
  }
  @container player (min-width: 540px) and (max-height: 420px) {
    .game {
      font-size: 0.87em;
    }
    .game .look {
      max-width: 42%;
    }
  }
</style>
