<!-- The world fills the screen. Only when the hero stands still does a bar come down over it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameEvent } from '../../engine';
  import { everyFrame, fittedContext } from '../art';
  import { getPlayable } from '../playable-game';
  import { takeFocus } from '../focus';
  import { claim, isReserved, keyLabel } from '../keys';
  import type { Menu } from '../menus/MainMenu.svelte';
  import type { NewGame } from '../new-game';
  import { textOfLine } from '../log.svelte';
  import type { Run } from '../run.svelte';
  import { hint } from '../touch';
  import { StepClock } from './clock';
  import { sideHelp } from './input';
  import { SideControls } from './side-controls.svelte';
  import { SidePainter } from './side-painter';
  import Dialogue from '../game/Dialogue.svelte';
  import Ending from '../game/Ending.svelte';
  import Inventory from '../game/Inventory.svelte';
  import PauseMenu from '../game/PauseMenu.svelte';
  import SpeechBox from '../game/SpeechBox.svelte';
  import StatusBar from '../game/StatusBar.svelte';
  import Trades from '../game/Trades.svelte';
  import TouchPad from './TouchPad.svelte';

  interface Props {
    run: Run;
    /** Whether a battle, a scene or a level-up lies over it. */
    isPaused: boolean;
    onleave: (menu?: Menu) => void;
    onagain: (choices: NewGame) => void;
  }

  const props: Props = $props();

  /** Steps of standing still before the bar comes. */
  const PATIENCE = 30;

  /** A replay that has not moved for this long has been paused. */
  const STALL_MS = 200;

  const run = untrack(() => props.run);
  const controls = new SideControls(run);
  const painter = new SidePainter(getPlayable().icons, () => prefersReducedMotion.current);
  const clock = new StepClock();
  const isOver = $derived(run.view.outcome !== 'playing');
  const isCovered = $derived(
    props.isPaused || isOver || !!controls.panel || !!run.view.talk || controls.speeches.length > 0,
  );
  const close = (): void => (controls.panel = undefined);
  let [width, height] = $state([0, 0]);
  let stillFor = $state(PATIENCE);
  /** The world waits while the keys are elsewhere, as they are when a designer types beside it. */
  let hasFocus = $state(false);
  let map: HTMLElement;
  /** A rewound run is moved from outside, as it is watched. */
  const isRewound = $derived(run.view && run.tape.isRewound);
  let seen = { body: run.world.state.hero.body, at: -Infinity };

  function follow(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    // A battle tells its own story.
    const last = events.findLastIndex(({ type }) => type === 'battleWon' || type === 'fled');
    const isFought =
      run.world.battle || (last >= 0 && !events.some(({ type }) => type === 'battleOpened'));
    const own = isFought
      ? []
      : events.some(({ type }) => type === 'knockedOut')
        ? events.slice(-1)
        : events;
    painter.follow(run.world, own, performance.now(), controls.hear(own));
  }

  function takeStep(): void {
    const keys = controls.keys.take();
    painter.puppets.remember(run.world);
    run.act({ type: 'hold', keys, steps: 1 });
    if (!isRewound) noteStillness();
  }

  function noteStillness(): void {
    const { body } = run.world.state.hero;
    stillFor = body && (body.vx !== 0 || body.air > 0) ? 0 : Math.min(PATIENCE, stillFor + 1);
  }

  /** How far the moment is past the last step of a replay; nothing while that stands still. */
  function followReplay(now: number): number | undefined {
    const { body } = run.world.state.hero;
    if (body !== seen.body) {
      seen = { body, at: now };
      noteStillness();
    }
    return now - seen.at < STALL_MS && !isCovered ? 1 : undefined;
  }

  function animate(canvas: HTMLCanvasElement): () => void {
    return everyFrame((now) => {
      const isRunning = (): boolean => hasFocus && !isCovered;
      if (!isRunning()) clock.pause();
      else for (let due = clock.stepsDue(now); due > 0 && isRunning(); due--) takeStep();
      if (run.view.isInBattle) return;
      const between = isRewound ? followReplay(now) : isRunning() ? clock.between : undefined;
      painter.draw(fittedContext(canvas, width, height), run.world, now, between);
    }, canvas);
  }

  function onkeydown(event: KeyboardEvent): void {
    const isPressingButton = event.target instanceof HTMLButtonElement && !isCovered;
    if (!isOver && !isReserved(event) && controls.pressKey(event, isCovered || isPressingButton))
      claim(event);
  }

  function onfocusout(): void {
    hasFocus = false;
    controls.keys.releaseAll();
  }

  untrack(() => follow(run.view.events));
  $effect(() => run.listen(follow));
  $effect(() => {
    if (!isCovered) takeFocus(map);
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the keys come up from the parts inside) -->
<div class="side" {onkeydown} onkeyup={(event) => controls.keys.release(event.code)}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keys itself) -->
  <div
    class="map"
    role="application"
    aria-label={run.say('map', { key: keyLabel('help', 'side') })}
    tabindex="0"
    inert={isCovered}
    bind:this={map}
    onfocusin={() => (hasFocus = true)}
    {onfocusout}
  >
    <canvas bind:clientWidth={width} bind:clientHeight={height} {@attach animate}></canvas>
    {#if !isCovered}
      <TouchPad
        onpress={(source, control) => (map.focus(), controls.press(source, control))}
        onrelease={(source) => controls.keys.release(source)}
      />
      {#if !hasFocus && !isRewound}<p class="note box">{hint(run.game, 'clickToPlay')}</p>{/if}
    {/if}
  </div>
  {#if stillFor === PATIENCE && !isCovered}
    <div class="bar"><StatusBar {run} onmenu={() => (controls.panel = 'menu')} /></div>
    {#if run.view.turn < 8 && hasFocus}<p class="note box">{sideHelp(run.game)}</p>{/if}
  {/if}
  <div class="unseen-text" role="log" aria-live="polite" aria-label={run.say('log')}>
    {#each run.log.lines.slice(-12) as line (line.id)}<p>{textOfLine(line)}</p>{/each}
  </div>
  {#if props.isPaused}
    <!-- Whatever waits here is shown afterward. -->
  {:else if controls.speeches[0]}
    <SpeechBox {run} speech={controls.speeches[0]} onnext={() => controls.readOn()} />
  {:else if isOver}
    <Ending {run} onleave={props.onleave} onagain={() => props.onagain(run.choices)} />
  {:else if controls.panel === 'inventory'}
    <Inventory {run} onbegin={(action) => run.act(action)} onleave={close} />
  {:else if controls.panel === 'trade'}
    <Trades {run} onleave={close} />
  {:else if controls.panel === 'menu'}
    <PauseMenu
      {run}
      oninventory={() => (controls.panel = 'inventory')}
      onquit={() => props.onleave()}
      onleave={close}
    />
  {:else if run.view.talk}
    <Dialogue {run} talk={run.view.talk} ontrade={() => (controls.panel = 'trade')} />
  {/if}
</div>

<style>
  .side,
  .side .map,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    outline: none;
  }
  .side .note {
    position: absolute;
    inset: auto 0.6em 0.8em;
    width: fit-content;
    margin: auto;
    padding: 0.4em 1em;
    font-size: 0.9em;
    pointer-events: none;
  }
  @media (any-pointer: coarse) {
    .side .note {
      inset: 6em 0.6em auto;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .bar {
      position: relative;
      animation: descend 0.25s ease-out;
    }
  }
  @keyframes descend {
    from {
      translate: 0 -5em;
    }
  }
</style>
