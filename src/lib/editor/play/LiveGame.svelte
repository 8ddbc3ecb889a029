<!-- The game beside the editor, given each edit that leaves it playable. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Player from '../../player/Player.svelte';
  import type { Run } from '../../player/run.svelte';
  import { icons } from '../icons.svelte';
  import { saveStoreOf } from '../library';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import type { Session } from './play-test.svelte';

  interface Props {
    session: Session;
    run: Run | undefined;
    onrun: (run: Run | undefined) => void;
  }

  const props: Props = $props();
  const workspace = useWorkspace();
  const { play } = workspace;
  const { start, recording, caveats = [], bundle: first } = untrack(() => props.session);
  const store = saveStoreOf(workspace.id);
  const stage = $derived(play.stage(workspace.checked));
  const obstacle = $derived(stage.blocking[0]);

  // Content is checked anew for other reasons than an edit, and that is no reload.
  let valid = { bundle: first!, files: untrack(() => workspace.files) };
  const bundle = $derived.by(() => {
    const { files } = workspace;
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
        onclick={() => workspace.showProblem(obstacle)}
      >
        {obstacle.file}:{obstacle.line}
      </button>
    </p>
  {:else if props.run?.isLeftBehind}
    <p class="bar">
      <span class="grow warning">
        This run cannot take in your edits: its level is gone or has no room.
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
