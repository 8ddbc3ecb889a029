<script lang="ts">
  import { untrack } from 'svelte';
  import { characterOf } from '../../player/characters';
  import type { TiledMap } from '../../tiled';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { usePlay } from '../play/play-test.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { mapCommands } from './command-list';
  import { createEditor } from './editor';
  import { handleShortcut } from './keys';
  import MapCanvas from './MapCanvas.svelte';
  import Layers from './panels/Layers.svelte';
  import Minimap from './panels/Minimap.svelte';
  import MissingFiles from './panels/MissingFiles.svelte';
  import Palettes from './panels/Palettes.svelte';
  import StatusLine from './panels/StatusLine.svelte';
  import Toolbar from './panels/Toolbar.svelte';

  const { path, map, onshowtext }: { path: string; map: TiledMap; onshowtext: () => void } =
    $props();
  const project = useProject();
  const pane = usePane();
  const panes = usePanes();
  const play = usePlay();
  const editor = untrack(() => createEditor(project, play, path, () => map));
  const { view, session } = editor;
  const kept = pane.remember('map', () => ({ view: view.save(), restore: session.save() }));
  if (kept) untrack(() => (view.restore(kept.view), kept.restore(session)));
  pane.offer(() => mapCommands(editor));
  const sideWidth = new Preference('map-side-width', 304);
  let root: HTMLElement;

  $effect(() => {
    const cell = pane.focus?.cell;
    if (!cell) return;
    untrack(() => {
      const { x, y } = (view.marked = cell);
      view.centerOn({ x: x + 0.5, y: y + 0.5 }, Math.max(view.camera.scale, 32 * devicePixelRatio));
    });
  });

  /**
   * Keys are ours within the editor, in the tree that opened it, and under the pointer unless something else is typed into.
   * That goes for a closed drop-down too, which would take a tool's letter as a choice.
   */
  function keydown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const isTyping = target.closest(
      'option, input:not([type=checkbox], [type=range]), textarea, [contenteditable], dialog, [role=menu], [role=tab], [role=grid], aside',
    );
    const isOnPage = target.matches('body, nav a') && panes.current === pane;
    const isInOtherMap = !root.contains(target) && target.closest('[aria-label="Map editor"]');
    const isOurs = root.contains(target) || isOnPage || (root.matches(':hover') && !isInOtherMap);
    const isCopyingText = characterOf(event) === 'c' && getSelection()?.isCollapsed === false;
    if (isOurs && !isCopyingText && !isTyping && !event.defaultPrevented)
      handleShortcut(editor, event);
  }
</script>

<svelte:window onkeydown={keydown} />

<section aria-label="Map editor" bind:this={root}>
  <Toolbar {editor} {onshowtext} />
  <MissingFiles {editor} />
  <div class="row">
    <div class="stage">
      <MapCanvas {editor} />
      {#if view.shows('minimap')}<Minimap {editor} />{/if}
    </div>
    <div class="beside">
      <Splitter label="Resize the palette" size={sideWidth} pane="right" min={232} max={640} />
      <div class="side" style:--width="{sideWidth.value}px">
        <div class="part"><Layers {editor} /></div>
        <div class="part"><Palettes {editor} /></div>
      </div>
    </div>
  </div>
  <StatusLine {editor} />
</section>

<style>
  section,
  .side {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  section {
    container: map-editor / inline-size;
    flex: 1;
  }

  .row {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .stage {
    position: relative;
    flex: 1;
    min-width: 160px;
    background: var(--stage);
  }

  .beside {
    display: flex;
  }

  .part {
    display: contents;
  }

  .side {
    width: var(--width);
    max-width: 45cqw;
    background: var(--panel);
  }

  /* A narrow pane is tall, so the palette goes below the map. */
  @container pane (width < 720px) and (height > 420px) {
    .row {
      flex-direction: column;
    }

    .stage {
      min-height: 0;
    }

    .beside {
      flex: 0 0 40%;
      min-height: 0;
      border-top: 1px solid var(--line);
    }

    .beside > :global([role='separator']) {
      display: none;
    }

    .side {
      width: 100%;
      max-width: none;
      flex-direction: row;
    }

    .part {
      display: flex;
      flex: 1;
      flex-direction: column;
      min-width: 0;
      overflow: auto;
    }

    .part + .part {
      border-left: 1px solid var(--line);
    }

    .part > :global(*) {
      max-height: none;
    }
  }
</style>
