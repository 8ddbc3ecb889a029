<!-- Takes files that are dropped anywhere in the window. -->
<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import { usePanes } from '../panes/panes.svelte';
  import { usePlay } from '../play/play-test.svelte';
  import { openReplay } from '../play/replays';
  import { choosingWalls } from './choose-walls.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { useImporter } from './importer.svelte';
  import MapsDialog from './MapsDialog.svelte';
  import { droppedIn } from './picked';
  import WallsDialog from './WallsDialog.svelte';

  const panes = usePanes();
  const play = usePlay();
  const importer = useImporter();
  const taker = $derived(panes.views.of(panes.place).drop);

  /** The elements that the drag has entered and not yet left. */
  let depth = $state(0);

  $effect(() => () => (choosingWalls.on = undefined));

  const withFiles = (handle: (transfer: DataTransfer) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Captured and stopped, or a text editor would paste the file in.
    event.preventDefault();
    event.stopPropagation();
    handle(event.dataTransfer);
  };

  function drop(transfer: DataTransfer) {
    depth = 0;
    const [first] = transfer.files;
    if (first && taker?.pattern.test(first.name)) return void taker.take(panes.place, first);
    const isReplay = transfer.files.length === 1 && /\.replay\b.*\.json$/i.test(first!.name);
    void (isReplay ? openReplay(play, first!) : importer.add(droppedIn(transfer)));
  }
</script>

<svelte:window
  ondragentercapture={withFiles(() => depth++)}
  ondragleavecapture={withFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragovercapture={withFiles((transfer) => (transfer.dropEffect = 'copy'))}
  ondropcapture={withFiles(drop)}
/>

{#if choosingWalls.on}
  <WallsDialog map={choosingWalls.on.map} onclose={() => (choosingWalls.on = undefined)} />
{:else if importer.maps}
  <MapsDialog
    job={importer.maps}
    action="Import"
    onsubmit={(edits, { first }) => importer.commitMaps(edits, first)}
    onclose={() => importer.close()}
  />
{:else if importer.plan}
  <ImportDialog plan={importer.plan} isHovered={depth > 0} />
{:else if depth > 0}
  <div class="empty">
    <FolderInput size={40} />
    <strong>Drop to import</strong>
    Tiled's and LDtk's files and pictures, loose or in a folder or a zip{taker
      ? `; or ${taker.what}`
      : ''}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 60;
    inset: 10px;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--ground) 90%, transparent);
    pointer-events: none;
  }

  strong {
    color: var(--text);
    font: 600 22px var(--display);
  }
</style>
