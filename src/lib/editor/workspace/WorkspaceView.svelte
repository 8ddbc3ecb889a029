<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { Loaded, ProjectStore } from '../../storage/project-store';
  import Arena from '../arena/Arena.svelte';
  import { arena } from '../arena/arena.svelte';
  import { isArenaKind } from '../arena/room';
  import Preview from '../definition/Preview.svelte';
  import DropZone from '../import/DropZone.svelte';
  import { Importer, provideImporter } from '../import/importer.svelte';
  import Popups from '../palette/Popups.svelte';
  import SaveTrouble from '../keeping/SaveTrouble.svelte';
  import PlayPane from '../play/PlayPane.svelte';
  import { LiveProof, provideProof } from '../proof/live-proof.svelte';
  import { drawWithSheetsOf } from '../sprite/project-sheets.svelte';
  import ProjectTree from '../tree/ProjectTree.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import OpenPlace from './OpenPlace.svelte';
  import { placeInUrl } from './place';
  import ProblemsPane from './ProblemsPane.svelte';
  import { handleShortcut } from './shortcuts';
  import TopBar from './TopBar.svelte';
  import { provideWorkspace, Workspace } from './workspace.svelte';

  const { id, store, loaded }: { id: string; store: ProjectStore; loaded: Loaded } = $props();

  const navigate = (url: string, replaceState: boolean) =>
    void goto(url, { replaceState, keepFocus: true, noScroll: true });
  const workspace = provideWorkspace(untrack(() => new Workspace(id, store, loaded, navigate)));
  const { play } = workspace;
  provideImporter(new Importer(workspace));
  provideProof(new LiveProof(workspace));
  drawWithSheetsOf(workspace);

  const treeWidth = new Preference('tree-width', 216);
  const cardWidth = new Preference('preview-width', 280);
  const floorWidth = new Preference('floor-width', 440);
  const gameWidth = new Preference('game-width', 640);
  const arenaWidth = new Preference('arena-width', 500);
  const problemsHeight = new Preference('problems-height', 110);

  const definition = $derived(
    workspace.place.type === 'definition' && workspace.fileOf(workspace.place)
      ? workspace.place
      : undefined,
  );
  const previewWidth = $derived(
    ['generators', 'npcs', 'sprites'].includes(definition?.kind ?? '') ? floorWidth : cardWidth,
  );

  onMount(() => workspace.keeper.start());

  $effect.pre(() => {
    const place = placeInUrl(page.url.hash);
    untrack(() => workspace.arriveAt(place));
  });

  beforeNavigate(({ to, cancel, willUnload }) => {
    if (!willUnload && to?.params?.project === id && to.route.id === page.route.id) return;
    workspace.keeper.leave();
    const { state } = workspace.saveStatus;
    // Within the app a save that is under way goes on; a closing page would cut it short.
    if (state === 'saved' || state === 'cutOff' || (state === 'saving' && !willUnload)) return;
    if (willUnload || !confirm('Your last edits are not saved. Leave and lose them?')) cancel();
  });
</script>

<svelte:head><title>{workspace.title} · Delvewright</title></svelte:head>
<svelte:window onkeydowncapture={(event) => handleShortcut(workspace, event)} />
<svelte:document onvisibilitychange={() => workspace.settle()} />

<div class="workspace">
  <TopBar />
  <SaveTrouble />
  <div class="row">
    <nav aria-label="Project" style:flex-basis="{treeWidth.value}px"><ProjectTree /></nav>
    <Splitter label="Resize the project tree" size={treeWidth} pane="left" max={480} />
    <div class="column" hidden={play.isOpen && play.isMaximized}>
      <main><OpenPlace /></main>
      <Splitter label="Resize the problems" size={problemsHeight} pane="below" min={34} max={600} />
      <ProblemsPane height={problemsHeight.value} />
    </div>
    {#if play.isOpen}
      {#if !play.isMaximized}
        <Splitter label="Resize the game" size={gameWidth} pane="right" min={360} />
      {/if}
      <aside aria-label="Game" style:flex={play.isMaximized ? 1 : `0 1 ${gameWidth.value}px`}>
        <PlayPane />
      </aside>
    {:else if arena.isOpen && definition && isArenaKind(definition.kind)}
      <Splitter label="Resize the arena" size={arenaWidth} pane="right" min={360} />
      <aside aria-label="Arena" style:flex="0 1 {arenaWidth.value}px">
        <Arena kind={definition.kind} id={definition.id} />
      </aside>
    {:else if workspace.place.type === 'game' || workspace.place.type === 'definition'}
      <Splitter label="Resize the preview" size={previewWidth} pane="right" min={220} />
      <aside aria-label="Preview" style:flex="0 1 {previewWidth.value}px"><Preview /></aside>
    {/if}
  </div>
</div>
<DropZone />
<Popups />

<style>
  .workspace {
    height: 100dvh;
    overflow: hidden;
    background: var(--panel);
  }

  .workspace,
  .column:not([hidden]),
  .row,
  nav,
  main,
  aside {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .row {
    flex: 1;
    flex-direction: row;
  }

  .column {
    flex: 1 0 340px;
  }

  nav {
    flex: 0 0 auto;
    background: var(--ground);
  }

  main {
    flex: 1;
  }
</style>
