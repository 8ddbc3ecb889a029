<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Wrench from '@lucide/svelte/icons/wrench';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { Run } from '../../player/run.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Preference } from '../ui/preference.svelte';
  import ProblemList from '../workspace/ProblemList.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import LiveGame from './LiveGame.svelte';
  import LoadoutDialog from './LoadoutDialog.svelte';
  import { usePlay } from './play-test.svelte';
  import TestPanel from './TestPanel.svelte';
  import Timeline from './Timeline.svelte';

  const project = useProject();
  const panes = usePanes();
  const play = usePlay();

  const blocking = $derived(play.session?.bundle ? [] : play.stage(project.checked).blocking);
  const showsPanel = new Preference('test-panel', false);
  let run = $state.raw<Run>();
  /** As a list, so that a panel keeps its own run for as long as it lasts. */
  const runs = $derived(run ? [run] : []);
  let isPacking = $state(false);
  let pane: HTMLElement;

  /** Hands the keys back to the game, or to whatever covers it. */
  function refocus() {
    const targets = ':is([role=dialog], [role=application]):not([inert], [inert] *)';
    [...pane.querySelectorAll<HTMLElement>(targets)].at(-1)?.focus();
  }

  // A reload brings the pane back, but not the run that was in it.
  onMount(() => {
    if (!play.session) play.restore();
    return () => play.end();
  });
</script>

<aside class="column" aria-label="Game">
  <header class="bar">
    <h2 class="heading">{run?.isTest ? 'Test run' : 'Play'}</h2>
    <span class="muted grow clip">{run?.isTest ? 'Neither saved nor scored' : ''}</span>
    <button
      class="button quiet"
      aria-pressed={showsPanel.value}
      onclick={() => (showsPanel.value = !showsPanel.value)}
    >
      <Wrench size={14} /> Test panel
    </button>
    <button class="button quiet" onclick={() => (isPacking = true)}>
      <Backpack size={14} /> Loadout
    </button>
    <IconButton icon={RotateCw} label="Start over" shortcut="F2" onclick={() => play.again()} />

    <IconButton icon={X} label="Close the game" shortcut="F4" onclick={() => play.stop()} />
  </header>

  <div class="pane" bind:this={pane}>
    {#key play.session}
      {#if play.session?.bundle}
        {#each showsPanel.value ? runs : [] as run (run)}<TestPanel {run} ondone={refocus} />{/each}
        <LiveGame session={play.session} {run} onrun={(now) => (run = now)} />
        {#each runs as run (run)}<Timeline {run} ondone={refocus} />{/each}
      {:else if blocking.length > 0}
        <p role="alert">The game cannot start until these are mended:</p>
        <ProblemList problems={blocking} onpick={(problem) => panes.showProblem(problem)} />
      {:else}
        <div class="empty">
          Nothing is in the way now.
          <button
            class="button primary"
            onclick={() => (play.session?.start?.from ? play.again() : play.openMenu())}
          >
            Start the game
          </button>
        </div>
      {/if}
    {/key}
  </div>
</aside>
{#if isPacking}<LoadoutDialog {run} onclose={() => (isPacking = false)} />{/if}

<style>
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  p {
    padding: 12px;
  }
</style>
