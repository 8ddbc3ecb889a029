<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Share from '@lucide/svelte/icons/share';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { useWorkspace } from '../palette/command';
  import { popups } from '../palette/popups.svelte';
  import PlayButtons from '../play/PlayButtons.svelte';
  import Badge from '../proof/Badge.svelte';
  import SaveState from '../saving/SaveState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Logo from '../ui/Logo.svelte';
  import HistoryList from './HistoryList.svelte';
  import Menus from './Menus.svelte';

  const { project, panes, importer } = useWorkspace();

  const { steps, position } = $derived(project.history);
  const named = (verb: string, index: number) =>
    steps[index] ? `${verb}: ${steps[index].label}` : verb;
</script>

<header class="bar">
  <a class="icon-button" href="#/" aria-label="All projects" title="All projects">
    <Logo size={22} />
  </a>
  <h1 class="clip">{project.title}</h1>
  {#if !project.isDataOnly}<Badge />{/if}
  <SaveState />
  <Menus />
  <button
    class="button quiet"
    title="Go to anything (Ctrl+K)"
    onclick={() => (popups.current = { type: 'palette' })}
  >
    <Search size={15} /> Go to <kbd>Ctrl+K</kbd>
  </button>
  <span class="divider"></span>
  <IconButton
    icon={Undo}
    label={named('Undo', position - 1)}
    shortcut="Ctrl+Z"
    disabled={position === 0}
    onclick={() => panes.undo()}
  />
  <IconButton
    icon={Redo}
    label={named('Redo', position)}
    shortcut="Ctrl+Shift+Z"
    disabled={position === steps.length}
    onclick={() => panes.redo()}
  />
  <HistoryList />
  <span class="divider"></span>
  <button
    class="button quiet"
    title="Import maps, tilesets, pictures or a CSV file"
    onclick={() => importer.add()}
  >
    <FolderInput size={16} /> Import
  </button>
  <button
    class="button quiet"
    aria-label={project.isDataOnly ? 'Export the data' : 'Export the game'}
    title={project.isDataOnly
      ? 'Export the data as JSON, with its types'
      : 'Export the game as one file'}
    onclick={() => (popups.current = { type: project.isDataOnly ? 'data' : 'export' })}
  >
    <Share size={16} /> Export
  </button>
  {#if !project.isDataOnly}<PlayButtons />{/if}
</header>

<style>
  header {
    min-height: 40px;
    padding: 0 8px;
    background: var(--ground);
  }

  h1 {
    max-width: 40%;
    margin-right: 6px;
    font: 600 16px var(--display);
  }

  .divider {
    height: 18px;
    border-left: 1px solid var(--line);
  }

  /* The verdict and the win rate need the room more than hints and symbols do. */
  @media (width < 1700px) {
    header {
      gap: 2px;
    }

    header :global(.button) {
      padding-inline: 7px;
    }

    header :global(kbd),
    header > .quiet > :global(svg) {
      display: none;
    }

    header :global(.spare) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* A second row is better than a Play button that is off the screen. */
  @media (width < 1150px) {
    header {
      flex: none;
      flex-wrap: wrap;
      height: auto;
      padding-block: 6px;
    }
  }
</style>
