<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { everyFrame, fittedContext, spritesOf } from '../art';
  import { getPlayable } from '../playable-game';
  import { takeFocus } from '../focus';
  import { claim, commandOf, controlOf, isReserved } from '../keys';
  import { toggle } from '../preferences.svelte';
  import type { Run } from '../run.svelte';
  import { hint } from '../touch';
  import { drawBattle, sceneryOf } from './battle-painter';
  import { Director } from './director.svelte';
  import { battleMenu, nameOfFighter } from './menu';
  import PauseMenu from '../game/PauseMenu.svelte';
  import StatusBar from '../game/StatusBar.svelte';
  import BattleMenu from './BattleMenu.svelte';

  const props: { run: Run; onclose: () => void; onleave: () => void } = $props();

  const run = untrack(() => props.run);
  const { icons, say } = getPlayable();
  const director = new Director(run, () => prefersReducedMotion.current, performance.now());
  const scenery = sceneryOf(run.world);
  const actor = $derived(run.view && run.world.battle ? run.world.actorOf() : undefined);
  let [width, height] = $state([0, 0]);
  let deskHeight = $state(0);
  /** The tallest that the menu has been at this size, so that the stage does not move with each one. */
  let tallest = { width: 0, height: 0, apron: 0 };
  let pointed = $state<number>();
  let isMenuOpen = $state(false);
  let screen: HTMLElement;

  function animate(canvas: HTMLCanvasElement): () => void {
    return everyFrame((now) => {
      // The engine waits on each move only when asked to.
      if (!run.world.state.isPaced && run.world.battle) run.act({ type: 'timing', isOn: true });
      if (!isMenuOpen) director.tick(now);
      const isSameSize = tallest.width === width && tallest.height === height;
      tallest = { width, height, apron: Math.max(deskHeight, isSameSize ? tallest.apron : 0) };
      drawBattle(fittedContext(canvas, width, height), spritesOf(run.game, icons), director.cast, {
        ...scenery,
        now,
        pointed: director.phase === 'menu' ? (pointed ?? actor?.id) : undefined,
        showsTiming: director.canPress,
        apron: (tallest.apron + 10) * devicePixelRatio,
      });
    }, canvas);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isReserved(event) || isMenuOpen) return;
    const command = commandOf(event, run.game.content.movement);
    const isPress =
      ['Space', 'Enter'].includes(event.code) || ['talk', 'swing'].includes(controlOf(event) ?? '');
    if (event.key === 'Escape' || command === 'help') isMenuOpen = true;
    else if (command === 'sound') toggle('sound');
    else if (!isPress || director.phase === 'menu' || (director.phase === 'over' && !event.repeat))
      return;
    else if (!event.repeat) director.press(performance.now());
    claim(event);
  }

  $effect(() => run.listen((events) => director.follow(events, performance.now())));
  $effect(() => {
    if (!isMenuOpen && (director.phase === 'result' || director.phase === 'windup'))
      takeFocus(screen);
  });
</script>

<div
  class="battle"
  role="dialog"
  aria-label={say('battle')}
  tabindex="-1"
  bind:this={screen}
  {onkeydown}
  onpointerdown={() => director.press(performance.now())}
>
  <canvas bind:clientWidth={width} bind:clientHeight={height} {@attach animate}></canvas>
  {#if isMenuOpen}
    <PauseMenu {run} onquit={() => props.onleave()} onleave={() => (isMenuOpen = false)} />
  {:else}
    {#if !director.isKnockedOut}<StatusBar {run} onmenu={() => (isMenuOpen = true)} />{/if}
    <div class="desk box" bind:offsetHeight={deskHeight}>
      <p class={['lines', { 'unseen-text': director.phase === 'menu' }]} role="status">
        {director.lines.join(' ')}
        {#if director.canPress}
          <strong>
            {hint(
              run.game,
              actor && run.world.isWithHero(actor) ? 'pressToStrike' : 'pressToGuard',
            )}
          </strong>
        {/if}
      </p>
      {#if director.phase === 'menu' && actor}
        {#key run.view}
          <BattleMenu
            title={nameOfFighter(run.world, actor, run.choices.name)}
            options={battleMenu(run.world, run.view, run.choices.name)}
            onact={(action) => run.act(action)}
            onpoint={(id) => (pointed = id)}
          />
        {/key}
      {:else if director.phase === 'over'}
        <button class="primary" onclick={props.onclose} {@attach takeFocus}>{say('goOn')}</button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .battle,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    touch-action: manipulation;
  }
  .desk {
    position: absolute;
    inset: auto 0.6em 0.6em;
    min-height: min(6.6em, 30%);
    display: grid;
    align-content: safe center;
    gap: 0.4em;
    max-width: 68em;
    max-height: 45%;
    margin: auto;
    overflow: auto;
    padding: 0.5em 0.9em 0.7em;
  }
  .lines {
    font: 1.1em/1.35 var(--serif);
    text-align: center;
  }
  .lines strong {
    display: block;
    color: var(--gold);
  }
  .primary {
    justify-self: center;
  }
  @container player (max-width: 560px) {
    .desk {
      min-height: min(15em, 30%);
    }
  }
  @container player (max-height: 460px) {
    .battle {
      font-size: 0.8em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .battle {
      animation: iris 0.5s ease-in;
    }
  }
  @keyframes iris {
    from {
      clip-path: circle(0);
    }
    to {
      clip-path: circle(75%);
    }
  }
</style>
