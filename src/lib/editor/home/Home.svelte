<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import { droppedIn, type Picked } from '../import/picked';
  import PickFiles from '../import/PickFiles.svelte';
  import { SAMPLES } from '../library';
  import { manualUrl } from '../manual/address';
  import { folderTicket } from '../open-folder';
  import Loading from '../ui/Loading.svelte';
  import Logo from '../ui/Logo.svelte';
  import ThemeSwitch from '../ui/ThemeSwitch.svelte';
  import { importPicked, listProjects } from './actions';
  import DeletedProjects from './DeletedProjects.svelte';
  import NewProjectDialog from './NewProjectDialog.svelte';
  import ProjectCard from './ProjectCard.svelte';

  const folder = folderTicket()?.id;
  let projects = $state.raw(listProjects());
  const refresh = () => void (projects = listProjects());
  let isCreating = $state(false);
  let maps = $state.raw<readonly Picked[]>();

  function take(picked: readonly Picked[]) {
    if (maps) maps = picked;
    else void importPicked(picked, (found) => (maps = found));
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    if (event.dataTransfer) void droppedIn(event.dataTransfer).then(take);
  }
</script>

<svelte:head><title>Delvewright</title></svelte:head>
<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<div class="page">
  <header>
    <Logo size={46} />
    <div class="grow">
      <h1>Delvewright</h1>
      <p class="muted">Write monsters, draw dungeons, and play them at once.</p>
    </div>
    <ThemeSwitch />
    <a class="button" href={manualUrl()}><BookOpen size={14} /> Manual</a>
    <PickFiles
      multiple
      accept=".zip,.html,.htm,.ldtk,.ldtkl,.tmx,.tmj,.json,.tsx,.tsj,.tx,.tj,.world,.tiled-project,.aseprite,.ase,image/*"
      onpick={take}
    >
      <Upload size={14} /> Import files
    </PickFiles>
    <PickFiles webkitdirectory onpick={take}><FolderInput size={14} /> Import a folder</PickFiles>
    <button class="button primary" onclick={() => (isCreating = true)}>
      <Plus size={15} /> New project
    </button>
  </header>

  <main>
    <section aria-labelledby="projects">
      <h2 id="projects" class="heading">Your projects</h2>
      {#await projects}
        <Loading what="your projects" />
      {:then all}
        {const records = $derived(all.filter(({ deletedAt }) => deletedAt === undefined))}
        {#if records.length === 0 && !folder}
          <p class="none muted">
            Nothing here yet. Edit a sample below to get a copy of your own, start a new project, or
            drop your own on this page: Tiled maps, an LDtk project, a project's zip or an exported
            game.
          </p>
        {/if}
        <ul>
          {#if folder}<ProjectCard id={folder} />{/if}
          {#each records as { id, changedAt } (id)}
            <ProjectCard {id} {changedAt} onchange={refresh} />
          {/each}
        </ul>
      {:catch error}
        <p class="none error">
          {error.message} You can still edit a project, and download it as a zip.
        </p>
      {/await}
    </section>

    <section aria-labelledby="samples">
      <h2 id="samples" class="heading">Samples</h2>
      <ul>
        {#each SAMPLES as id (id)}<ProjectCard {id} />{/each}
      </ul>
    </section>

    {#await projects.catch(() => []) then all}
      {const records = $derived(all.filter(({ deletedAt }) => deletedAt !== undefined))}
      {#if records.length > 0}<DeletedProjects {records} onchange={refresh} />{/if}
    {/await}
  </main>

  <footer class="muted">
    Projects stay in this browser: download a zip to keep or share one, or work in a folder with <code>
      delvewright edit FOLDER
    </code>. Icons by the artists of
    <a href="https://game-icons.net">game-icons.net</a>, under CC BY 3.0.
    <a href={manualUrl('credits')}>All credits</a>
  </footer>
</div>

{#if isCreating}<NewProjectDialog onclose={() => (isCreating = false)} />{/if}

{#if maps}
  {#await import('./ImportMaps.svelte') then { default: ImportMaps }}
    <ImportMaps picked={maps} onclose={() => (maps = undefined)} />
  {/await}
{/if}

<style>
  .page {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 36px;
    max-width: 1080px;
    min-height: 100dvh;
    margin: auto;
    padding: 48px 24px 24px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  header div {
    min-width: 200px;
    margin-left: 6px;
  }

  h1 {
    font: 600 26px/1.2 var(--display);
  }

  section {
    margin-bottom: 32px;
  }

  h2 {
    margin-bottom: 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: 18px;
  }

  .none {
    padding: 22px;
    border: 1px dashed var(--line-strong);
    border-radius: 10px;
  }
</style>
