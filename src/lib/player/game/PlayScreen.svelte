<!-- A run: its map, and whatever lies over that. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Audio from '../audio/Audio.svelte';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import type { Menu } from '../menus/MainMenu.svelte';
  import type { NewGame } from '../new-game';
  import { getPlayable } from '../playable-game';
  import type { Run } from '../run.svelte';
  import SideScreen from '../side/SideScreen.svelte';
  import GameScreen from './GameScreen.svelte';
  import LevelUp from './LevelUp.svelte';
  import SceneBox from './SceneBox.svelte';

  interface Props {
    run: Run;
    onleave: (menu?: Menu) => void;
    onagain: (choices: NewGame) => void;
  }

  const props: Props = $props();

  // Held from the start, since the last save is made after the parent has let go of the run.
  const run = untrack(() => props.run);

  const playable = getPlayable();
  playable.sayInPlay = run.say;

  /** A battle's screen outlasts it, to show how it ended. */
  let isLingering = $state(false);
  let battles = $state(0);
  const isInBattle = $derived(
    (run.view.isInBattle && run.view.outcome === 'playing') || isLingering,
  );
  const isOn = $derived(run.view.outcome === 'playing');
  const isPicking = $derived(isOn && run.view.picksDue > 0 && !run.view.talk);
  const isPaused = $derived(isInBattle || isPicking || (isOn && run.view.scene !== undefined));
  const MapScreen = $derived(run.view && run.world.isSideView ? SideScreen : GameScreen);

  $effect.pre(() => {
    if (run.view.isInBattle && isOn && battles >= 0) isLingering = true;
  });

  function closeBattle(): void {
    isLingering = false;
    battles++;
  }

  onDestroy(() => {
    // The next run's screen may be up already.
    if (playable.sayInPlay === run.say) playable.sayInPlay = undefined;
    run.flush();
  });
</script>

<svelte:window onpagehide={() => run.flush()} />
<svelte:document onvisibilitychange={() => run.flush()} />

<Audio {run} />
<div inert={isPaused}>
  <MapScreen {run} {isPaused} onleave={props.onleave} onagain={props.onagain} />
</div>
{#if isInBattle}
  {#key battles}<BattleScreen {run} onclose={closeBattle} onleave={props.onleave} />{/key}
{:else if isPicking}
  <LevelUp {run} />
{:else if isPaused}
  <SceneBox {run} />
{/if}
