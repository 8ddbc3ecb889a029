<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import X from '@lucide/svelte/icons/x';
  import type { NewGame } from '../../player/new-game';
  import Player from '../../player/Player.svelte';
  import { dexieSaveStore } from '../../storage/dexie-save-store';
  import { icons } from '../icons.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../workspace/ProblemList.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';

  const workspace = useWorkspace();
  const { play } = workspace;
  const store = dexieSaveStore(workspace.id);
  const blocking = $derived(play.obstacles(workspace.checked));
  const isStale = $derived(play.run?.bundle !== undefined && play.run.files !== workspace.files);

  /** A game that is started from an old menu must still get the content as it now is. */
  function onstart(choices: NewGame) {
    play.remember(choices);
    if (isStale) play.again();
  }
</script>

<header class="bar">
  <h2 class="heading">{play.run?.start?.from ? 'Test run' : 'Play'}</h2>
  <span class="grow"></span>
  {#if isStale}
    <button class="button quiet stale" onclick={() => play.again()}>
      Restart with your edits <kbd>F2</kbd>
    </button>
  {/if}
  <IconButton
    icon={play.isMaximized ? Minimize : Maximize}
    label={play.isMaximized ? 'Show the editor beside the game' : 'Enlarge the game'}
    onclick={() => (play.isMaximized = !play.isMaximized)}
  />
  <IconButton icon={X} label="Close the game" shortcut="F4" onclick={() => play.stop()} />
</header>

{#key play.run}
  {const bundle = play.run?.bundle}
  {const start = play.run?.start}
  {#if bundle}
    <div class="game" data-own-undo>
      {#await icons.load() then paths}
        <Player {bundle} icons={paths} {store} {start} {onstart} inspected />
      {/await}
    </div>
  {:else if blocking.length > 0}
    <p role="alert">The game cannot start until these are mended:</p>
    <ProblemList problems={blocking} onpick={(problem) => workspace.showProblem(problem)} />
  {:else}
    <div class="empty">
      Nothing is in the way now.
      <button
        class="button primary"
        onclick={() => (play.run?.map ? play.again() : play.openMenu())}
      >
        Start the game
      </button>
    </div>
  {/if}
{/key}

<style>
  .game {
    flex: 1;
    min-height: 0;
    background: var(--stage);
  }

  .stale {
    color: var(--accent);
  }

  p {
    padding: 12px;
  }
</style>
