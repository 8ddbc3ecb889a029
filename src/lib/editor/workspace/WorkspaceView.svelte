<script lang="ts">
  import Arena from '../arena/Arena.svelte';
  import { arena } from '../arena/arena.svelte';
  import { isArenaKind } from '../arena/room';
  import { LiveBalance, provideBalance } from '../balance/live-balance.svelte';
  import Preview from '../definition/Preview.svelte';
  import FirstSteps from '../first-steps/FirstSteps.svelte';
  import DropZone from '../import/DropZone.svelte';
  import { Importer, provideImporter } from '../import/importer.svelte';
  import Popups from '../palette/Popups.svelte';
  import SaveTrouble from '../saving/SaveTrouble.svelte';
  import PlayPane from '../play/PlayPane.svelte';
  import { LiveProof, provideProof } from '../proof/live-proof.svelte';
  import { drawWithSheetsOf } from '../sprite/project-sheets.svelte';
  import ProjectTree from '../tree/ProjectTree.svelte';
  import Contained from '../ui/Contained.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import OpenPlace from './OpenPlace.svelte';
  import ProblemsPane from './ProblemsPane.svelte';
  import { handleShortcut } from './shortcuts';
  import TopBar from './TopBar.svelte';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const { play } = workspace;
  provideImporter(new Importer(workspace));
  provideBalance(new LiveBalance(workspace, provideProof(new LiveProof(workspace))));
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
</script>

<svelte:head><title>{workspace.title} · Delvewright</title></svelte:head>
<svelte:window onkeydowncapture={(event) => handleShortcut(workspace, event)} />

<div class="workspace">
  <TopBar />
  <SaveTrouble />
  <div class="row">
    <nav aria-label="Project" style:flex-basis="{treeWidth.value}px">
      <Contained showing={workspace.files}>
        <ProjectTree />{#if workspace.firstSteps.value}<FirstSteps />{/if}
      </Contained>
    </nav>
    <Splitter label="Resize the project tree" size={treeWidth} pane="left" max={480} />
    <div class="column" hidden={play.isOpen && play.isMaximized}>
      <main><Contained showing={workspace.place}><OpenPlace /></Contained></main>
      <Splitter label="Resize the problems" size={problemsHeight} pane="below" min={34} max={600} />
      <Contained showing={workspace.files}>
        <ProblemsPane height={problemsHeight.value} />
      </Contained>
    </div>
    {#if play.isOpen}
      {#if !play.isMaximized}
        <Splitter label="Resize the game" size={gameWidth} pane="right" min={360} />
      {/if}
      <aside aria-label="Game" style:flex={play.isMaximized ? 1 : `0 1 ${gameWidth.value}px`}>
        <Contained showing={play.session}>
          <PlayPane />{#snippet actions()}<button class="button" onclick={() => play.stop()}>
              Close the game
            </button>{/snippet}
        </Contained>
      </aside>
    {:else if arena.isOpen && definition && isArenaKind(definition.kind)}
      <Splitter label="Resize the arena" size={arenaWidth} pane="right" min={360} />
      <aside aria-label="Arena" style:flex="0 1 {arenaWidth.value}px">
        <Contained showing={workspace.place}>
          <Arena kind={definition.kind} id={definition.id} />
        </Contained>
      </aside>
    {:else if workspace.place.type === 'game' || workspace.place.type === 'definition'}
      <Splitter label="Resize the preview" size={previewWidth} pane="right" min={220} />
      <aside aria-label="Preview" style:flex="0 1 {previewWidth.value}px">
        <Contained showing={workspace.place}><Preview /></Contained>
      </aside>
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
