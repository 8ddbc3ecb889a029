<!-- A game by itself, filling the window. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { checkProject } from '../../content/checker';
  import type { Files } from '../../content/files';
  import Player from '../../player/Player.svelte';
  import { openInEditor } from '../home/actions';
  import { icons } from '../icons.svelte';
  import { saveStoreOf } from '../library';
  import ProblemList from '../workspace/ProblemList.svelte';

  const { id, files }: { id: string; files: Files } = $props();
  const { bundle, blocking, content } = $derived(checkProject(files));
</script>

<svelte:head><title>{content.title} · Delvewright</title></svelte:head>

<div>
  <header class="bar">
    <a class="button quiet" href="#/"><ArrowLeft size={15} /> Projects</a>
    <span class="grow"></span>
    <button class="button quiet" onclick={() => openInEditor(id)}>
      <Pencil size={14} /> Edit this game
    </button>
  </header>
  <main>
    {#if blocking.length > 0}
      <h1>This game cannot start until these are mended:</h1>
      <ProblemList problems={blocking} onpick={() => openInEditor(id)} />
    {:else}
      {#await icons.load() then paths}
        <Player {bundle} icons={paths} store={saveStoreOf(id)} />
      {/await}
    {/if}
  </main>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  header {
    padding: 0 6px;
  }

  main {
    flex: 1;
    min-height: 0;
  }

  h1 {
    padding: 16px 12px;
    font-size: 15px;
  }
</style>
