<!-- The game beside the editor, given each edit that leaves it playable. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Player from '../../player/Player.svelte';
  import type { Run } from '../../player/run.svelte';
  import { icons } from '../icons.svelte';
  import { saveStoreOf } from '../library';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { usePlay, type Session } from './play-test.svelte';

  interface Props {
    session: Session;
    run: Run | undefined;
    onrun: (run: Run | undefined) => void;
  }

  const props: Props = $props();
  const project = useProject();
  const panes = usePanes();
  const play = usePlay();

  const { start, recording, caveats = [], isQuiet, bundle: first } = untrack(() => props.session);
  const store = saveStoreOf(project.id);
  const pane = usePane();

  // Behind another tab, it takes in no edits until it is shown again.
  const read = () => ({ ...play.stage(project.checked), files: project.files });
  const last = { stage: untrack(read) };
  const stage = $derived(pane.isVisible ? (last.stage = read()) : last.stage);
  const obstacle = $derived(stage.blocking[0]);

  // Content is checked anew for other reasons than an edit, and that is no reload.
  let valid = { bundle: first!, files: untrack(() => project.files) };
  const bundle = $derived.by(() => {
    const { files } = stage;
    if (!obstacle && files !== valid.files) valid = { bundle: stage.bundle, files };
    return valid.bundle;
  });
</script>

<div class="game" data-own-undo>
  {#await icons.load() then paths}
    <Player
      {bundle}
      icons={paths}
      {store}
      {start}
      {recording}
      onstart={(choices) => play.remember(choices)}
      onrun={props.onrun}
      autofocus={!isQuiet}
      inspected
    />
  {/await}
</div>
<div aria-live="polite">
  {#if recording && props.run?.tape === recording.tape}
    {#each caveats as caveat (caveat)}<p class="bar warning">{caveat}</p>{/each}
  {/if}
  {#if obstacle}
    <p class="bar">
      <span class="grow clip warning">
        The game keeps the last valid content until this is mended:
      </span>
      <button
        class="button quiet"
        title={obstacle.message}
        onclick={() => panes.showProblem(obstacle)}
      >
        {obstacle.file}:{obstacle.line}
      </button>
    </p>
  {:else if props.run?.isLeftBehind}
    <p class="bar">
      <span class="grow warning">
        Your edits cannot be applied to this run: its level is gone, or has no room for the hero.
      </span>
      <button class="button" onclick={() => play.again()}>Start over</button>
    </p>
  {/if}
</div>

<style>
  .game {
    flex: 1;
    min-height: 0;
    background: var(--stage);
  }

  p {
    min-height: 32px;
  }
</style>
