<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Camera from '@lucide/svelte/icons/camera';
  import Download from '@lucide/svelte/icons/download';
  import FileCog from '@lucide/svelte/icons/file-cog';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Search from '@lucide/svelte/icons/search';
  import Share from '@lucide/svelte/icons/share';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { useImporter } from '../import/importer.svelte';
  import SaveState from '../saving/SaveState.svelte';
  import { manualUrl } from '../manual/address';
  import { pageAbout } from '../manual/page-about';
  import { popups } from '../palette/popups.svelte';
  import Badge from '../proof/Badge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Logo from '../ui/Logo.svelte';
  import ThemeSwitch from '../ui/ThemeSwitch.svelte';
  import { downloadTiledProject, downloadZip } from './downloads';
  import HistoryList from './HistoryList.svelte';
  import { useWorkspace } from './workspace.svelte';

  const workspace = useWorkspace();
  const importer = useImporter();

  const { steps, position } = $derived(workspace.history);
  const named = (verb: string, index: number) =>
    steps[index] ? `${verb}: ${steps[index].label}` : verb;
</script>

<header class="bar">
  <a class="icon-button" href="#/" aria-label="All projects" title="All projects">
    <Logo size={22} />
  </a>
  <h1 class="clip">{workspace.title}</h1>
  <Badge />
  <SaveState />
  <button
    class="button quiet"
    title="Go to anything (Ctrl+K)"
    onclick={() => (popups.current = { type: 'palette' })}
  >
    <Search size={15} /> <span class="spare">Go to</span> <kbd>Ctrl+K</kbd>
  </button>
  <IconButton
    icon={Keyboard}
    label="Keyboard shortcuts"
    shortcut="F1"
    onclick={() => (popups.current = { type: 'shortcuts' })}
  />
  <!-- In a tab of its own, since leaving the project would end its undo history. -->
  <a
    class="icon-button"
    href={manualUrl(pageAbout(workspace.place))}
    target="_blank"
    aria-label="Manual"
    title="Manual, in a new tab"
  >
    <BookOpen size={16} />
  </a>
  <span class="divider"></span>
  <IconButton
    icon={Undo}
    label={named('Undo', position - 1)}
    shortcut="Ctrl+Z"
    disabled={position === 0}
    onclick={() => workspace.undo()}
  />
  <IconButton
    icon={Redo}
    label={named('Redo', position)}
    shortcut="Ctrl+Shift+Z"
    disabled={position === steps.length}
    onclick={() => workspace.redo()}
  />
  <HistoryList />
  <IconButton
    icon={Camera}
    label="Snapshots"
    onclick={() => workspace.open({ type: 'snapshots' })}
  />
  <span class="divider"></span>
  <button
    class="button quiet"
    title="Import maps, tilesets and pictures"
    onclick={() => importer.add()}
  >
    <FolderInput size={16} /> <span class="spare">Import</span>
  </button>
  <IconButton
    icon={FileCog}
    label="Export a project file for Tiled"
    onclick={() => downloadTiledProject(workspace)}
  />
  <IconButton icon={Download} label="Download as a zip" onclick={() => downloadZip(workspace)} />
  <button
    class="button quiet"
    aria-label="Export the game"
    title="Export the game as one file"
    onclick={() => (popups.current = { type: 'export' })}
  >
    <Share size={16} /> Export
  </button>
  <ThemeSwitch />
  <span class="divider"></span>
  <IconButton
    icon={FlaskConical}
    label="Tests and replays"
    onclick={() => workspace.open({ type: 'tests' })}
  />
  <button
    class="button"
    title="Start at once, with the choices of your last game"
    onclick={() => workspace.play.again()}
  >
    <RotateCw size={14} /> Quick play <kbd>F2</kbd>
  </button>
  <button class="button primary" onclick={() => workspace.play.openMenu()}>
    <Play size={14} fill="currentColor" /> Play
  </button>
</header>

<style>
  header {
    min-height: 44px;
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

  /* The verdict and the win rate need the room more than these words do. */
  @media (width < 1600px) {
    header {
      gap: 3px;
    }

    kbd {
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
