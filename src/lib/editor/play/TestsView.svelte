<!-- The project's tests, run again after each edit. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { nameOfTest, runTest, testPaths, type TestResult } from '../../analysis/kept-tests';
  import { counted } from '../../text/grammar';
  import IconButton from '../ui/IconButton.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { usePlay } from './play-test.svelte';
  import { acceptTest, openReplay, watchTest } from './replays';

  const project = useProject();
  const play = usePlay();
  const paths = $derived(testPaths(project.files));
  let results = $state.raw<TestResult[]>([]);
  let round = $state(0);
  const failed = $derived(results.filter(({ passed }) => !passed).length);
  let chooser: HTMLInputElement;

  // One at a time, so that the page answers in between.
  $effect(() => {
    const { checked, files } = project;
    const waiting = [...paths];
    void round;
    results = [];
    let timer = setTimeout(function next() {
      const path = waiting.shift();
      if (path === undefined) return;
      results = [...results, runTest(checked, path, files.get(path))];
      timer = setTimeout(next);
    });
    return () => clearTimeout(timer);
  });

  function openChosen() {
    if (chooser.files?.[0]) void openReplay(play, chooser.files[0]);
    chooser.value = '';
  }

  function remove(path: string) {
    project.edit(`Delete ${path}`, [[path, null]]);
    notify(`Deleted ${path}. Undo brings it back.`);
  }
</script>

<header class="bar">
  <h2>Tests</h2>
  <span class={['grow clip', failed > 0 ? 'error' : 'muted']} aria-live="polite">
    {#if results.length < paths.length}
      Running {results.length + 1} of {paths.length}…
    {:else if paths.length > 0}
      {counted(paths.length, 'test')}, {failed} failed
    {/if}
  </span>
  <button class="button" onclick={() => chooser.click()}><Upload size={14} /> Open a replay</button>
  <input bind:this={chooser} type="file" accept=".json" hidden onchange={openChosen} />
  <button class="button" disabled={paths.length === 0} onclick={() => round++}>Run all</button>
</header>
{#if paths.length === 0}
  <div class="empty">
    <p>There are no tests yet. Play a while, then click "Keep as test" under the game.</p>
    <button class="button primary" onclick={() => play.again()}>Play</button>
  </div>
{:else}
  <ul aria-label="Tests">
    {#each paths as path, index (path)}
      {const result = $derived(results[index])}
      <li class="bar" aria-label={nameOfTest(path)}>
        {#if !result}<CircleDashed size={16} class="muted" />
        {:else if result.passed}<CircleCheck size={16} color="var(--ok)" />
        {:else}<CircleX size={16} class="error" />{/if}
        <div class="grow">
          <strong>{nameOfTest(path)}</strong>
          <p class="muted">{result?.message ?? 'Waiting…'}</p>
        </div>
        <span class="actions">
          {#if result?.position !== undefined}
            <button
              class="button"
              title="Expect what happens now"
              onclick={() => acceptTest(project, path)}
            >
              Accept
            </button>
          {/if}
          <button class="button" onclick={() => watchTest(project, play, path, result?.position)}>
            {result?.turn === undefined ? 'Watch' : `Go to turn ${result.turn}`}
          </button>
          <IconButton icon={Trash} label="Delete {nameOfTest(path)}" onclick={() => remove(path)} />
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    margin-right: 6px;
    font-size: 14px;
  }

  ul {
    overflow: auto;
  }

  li {
    flex-wrap: wrap;
    padding-block: 8px;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    gap: 6px;
    margin-left: auto;
  }

  li div {
    min-width: min(240px, 80%);
    padding-left: 4px;
  }
</style>
