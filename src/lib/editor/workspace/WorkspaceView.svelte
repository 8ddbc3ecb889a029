<script lang="ts">
  import { LiveBalance, provideBalance } from '../balance/live-balance.svelte';
  import FirstSteps from '../first-steps/FirstSteps.svelte';
  import DropZone from '../import/DropZone.svelte';
  import { useWorkspace } from '../palette/command';
  import Popups from '../palette/Popups.svelte';
  import DockView from '../panes/DockView.svelte';
  import { followLink } from '../panes/url';
  import { LiveProof, provideProof } from '../proof/live-proof.svelte';
  import SaveTrouble from '../saving/SaveTrouble.svelte';
  import { drawWithSheetsOf } from '../sprite/project-sheets.svelte';
  import ProjectTree from '../tree/ProjectTree.svelte';
  import Contained from '../ui/Contained.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import { treeShown } from './folds';
  import ProblemsPane from './ProblemsPane.svelte';
  import { handleShortcut } from './shortcuts';
  import TopBar from './TopBar.svelte';

  const workspace = useWorkspace();
  const { project, panes, play } = workspace;
  const proof = provideProof(new LiveProof(project, panes, play));
  provideBalance(new LiveBalance(project, panes, play, proof));
  drawWithSheetsOf(project);

  const treeWidth = new Preference('tree-width', innerWidth < 2000 ? 216 : 280);
</script>

<svelte:head><title>{project.title} · Delvewright</title></svelte:head>
<svelte:window onkeydowncapture={(event) => handleShortcut(workspace, event)} />
<svelte:body onclick={(event) => followLink(panes, event)} />

<div class="workspace column">
  <TopBar />
  <SaveTrouble />
  <div class="row">
    {#if treeShown.value}
      <nav class="column" aria-label="Project" style:flex="0 0 {treeWidth.value}px">
        <Contained showing={project.files}>
          <ProjectTree />{#if project.firstSteps.value}<FirstSteps />{/if}
        </Contained>
      </nav>
      <Splitter label="Resize the project tree" size={treeWidth} pane="left" max={480} />
    {/if}
    <div class="column">
      <DockView />
      <Contained showing={project.files}><ProblemsPane /></Contained>
    </div>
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

  .row {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  nav {
    background: var(--ground);
  }
</style>
