<!-- A whole game, from its menu to its scores. It fills its parent. Only `bundle` may change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bundle, Choices } from '../model/bundle';
  import type { SaveStore } from '../storage/save-store';
  import { Archive } from './archive.svelte';
  import { PlayableGame, setPlayable } from './playable-game';
  import PlayScreen from './game/PlayScreen.svelte';
  import Credits from './menus/Credits.svelte';
  import HighScores from './menus/HighScores.svelte';
  import Keys from './menus/Keys.svelte';
  import LevelList from './menus/LevelList.svelte';
  import MainMenu, { type Menu } from './menus/MainMenu.svelte';
  import NewGameForm from './menus/NewGameForm.svelte';
  import SavedGames from './menus/SavedGames.svelte';
  import type { NewGame } from './new-game';
  import { downloadReplay } from './replays';
  import { Run, type Recording } from './run.svelte';
  import Theme from './Theme.svelte';

  interface Props {
    /** A new one reaches the running game with no restart. */
    bundle: Bundle;
    /** SVG path data on a 512×512 square, by icon name. */
    icons: Record<string, string>;
    store: SaveStore;
    /** Skips the menus. A choice that no longer fits the content falls back to its default. */
    start?: NewGame;
    /** Skips the menus too, to show a replay. */
    recording?: Recording;
    onrun?: (run: Run | undefined) => void;
    onstart?: (choices: NewGame) => void;
    /** The difficulty to suggest, and changes that hold under every player's own. */
    preset?: Choices;
    /** When false, it leaves the keyboard where it is until it has been clicked or tabbed into. */
    autofocus?: boolean;
    /** A click on a creature shows why it did what it did. */
    inspected?: boolean;
  }

  const {
    bundle,
    icons,
    store,
    start,
    recording,
    onrun,
    onstart,
    preset,
    autofocus = true,
    inspected = false,
  }: Props = $props();

  const playable = setPlayable(untrack(() => new PlayableGame(bundle, icons, preset, inspected)));
  const archive = untrack(() => new Archive(store));

  let run = $state.raw(
    untrack(() =>
      recording
        ? Run.watch(playable, archive, recording)
        : start && Run.start(playable, archive, playable.fit(start)),
    ),
  );
  let offered = $state.raw(untrack(() => bundle));
  const { language, theme } = $derived(offered && playable.content);
  let menu = $state<Menu>();
  /** The run that was last played, whose choices a new game suggests. */
  let last = $state.raw<Run>();

  $effect.pre(() => {
    if (bundle === untrack(() => offered)) return;
    untrack(() => {
      playable.update((offered = bundle));
      run?.reload(playable);
    });
  });

  $effect(() => {
    archive.isSuperseded = false;
    onrun?.(run);
    return () => onrun?.(undefined);
  });

  function begin(choices: NewGame): void {
    run = Run.start(playable, archive, playable.fit(choices));
    if (!choices.isPicked) onstart?.(run.choices);
  }

  function open(next?: Menu): void {
    last = run ?? last;
    run = undefined;
    menu = next;
  }
</script>

<Theme lang={language} skin={theme} {autofocus}>
  {#if archive.failure !== undefined}
    <p class="alert" role="alert">{playable.say('storeFailed', { cause: archive.failure })}</p>
  {/if}
  {#if run && archive.isSuperseded}
    <p class="alert" role="alert">{playable.say('superseded')}</p>
  {/if}
  <div class="screen">
    {#if run}
      {#key `${run.key} ${run.jumps}`}
        <PlayScreen {run} onleave={open} onagain={begin} />
      {/key}
    {:else if menu === 'newGame'}
      <NewGameForm last={last?.choices} onbegin={begin} onleave={() => open()} />
    {:else if menu === 'levels'}
      {#key offered}
        <LevelList
          {archive}
          known={last && !last.isTest ? last.progress : {}}
          onpick={(picked) => (run = picked)}
          onleave={() => open()}
        />
      {/key}
    {:else if menu === 'savedGames'}
      <SavedGames {archive} onload={(loaded) => (run = loaded)} onleave={() => open()} />
    {:else if menu === 'highScores'}
      <HighScores {archive} latest={last?.id} onleave={() => open()} />
    {:else if menu === 'keys'}
      <Keys onleave={() => open()} />
    {:else if menu === 'credits'}
      <Credits onleave={() => open()} />
    {:else}
      {#key offered}
        <MainMenu onpick={open} onreplay={last && (() => downloadReplay(last!))} />
      {/key}
    {/if}
  </div>
</Theme>

<style>
  .screen {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
