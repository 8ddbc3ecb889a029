<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Moon from '@lucide/svelte/icons/moon';
  import Redo from '@lucide/svelte/icons/redo';
  import SquareX from '@lucide/svelte/icons/square-x';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileCode from '@lucide/svelte/icons/file-code';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import MapIcon from '@lucide/svelte/icons/map';
  import Play from '@lucide/svelte/icons/play';
  import RouteOff from '@lucide/svelte/icons/route-off';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Settings from '@lucide/svelte/icons/settings-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { bytesOf } from '../../../content/files';
  import ThingActions from '../../tree/ThingActions.svelte';
  import { download } from '../../ui/download';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import type { Editor } from '../editor';
  import { addToLevels, levelOfMap, playFrom } from '../levels';
  import { TOOL_NAMES, TOOLS } from '../tools';
  import { SHAPES, type ShapeKind } from '../tools/collision';
  import { OVERLAYS } from '../view.svelte';
  import ResizeDialog from './ResizeDialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  const { editor, onshowtext }: { editor: Editor; onshowtext: () => void } = $props();
  const { project, open, session, view } = $derived(editor);

  const SWITCHES = [
    { name: 'grid', icon: Grid, shortcut: 'Ctrl+G' },
    { name: 'solid', icon: SquareX },
    { name: 'unreachable', icon: RouteOff },
    { name: 'problems', icon: TriangleAlert },
    { name: 'minimap', icon: MapIcon },
  ] as const;

  function save() {
    project.settle();
    download(open.path.split('/').at(-1)!, bytesOf(project.files.get(open.path)!));
  }

  const items: MenuItem[] = $derived([
    ...(open.saved.infinite
      ? []
      : [{ label: 'Resize the map…', icon: Scaling, run: () => (session.dialog = 'resize') }]),
    {
      label: 'Tile size and background…',
      icon: Settings,
      run: () => (session.dialog = 'settings'),
    },
    { label: 'Download the map', icon: Download, run: save },
    { label: 'Edit as text', icon: FileCode, run: onshowtext },
  ]);
</script>

<div class="bar">
  <div role="group" aria-label="Tools">
    {#each TOOL_NAMES as name (name)}
      {const { icon, label, key } = $derived(TOOLS[name])}
      <IconButton
        {icon}
        {label}
        shortcut={key}
        aria-pressed={session.tool === name}
        onclick={() => session.chooseTool(name)}
      />
    {/each}
  </div>
  <div role="group" aria-label="Overlays" class="overlays">
    {#each SWITCHES as { name, ...button } (name)}
      <IconButton
        {...button}
        label="Show {OVERLAYS[name]}"
        aria-pressed={view.shows(name)}
        onclick={() => view.toggle(name)}
      />
    {/each}
    <IconButton
      icon={Moon}
      label="Show it at night"
      aria-pressed={view.shows('night')}
      onclick={() => view.toggle('night')}
    />
    {#if project.checked.content.movement === 'side'}
      <IconButton
        icon={Redo}
        label="Show the hero's jump from the pointer"
        aria-pressed={!view.shows('noArc')}
        onclick={() => view.toggle('noArc')}
      />
    {/if}
    {#if open.layers.some(({ parallaxX, parallaxY }) => parallaxX !== 1 || parallaxY !== 1)}
      <IconButton
        icon={Layers}
        label="Let backgrounds drift as they do in play"
        aria-pressed={view.shows('parallax')}
        onclick={() => view.toggle('parallax')}
      />
    {/if}
  </div>
  {#if session.tool === 'collision'}
    <div role="group" aria-label="Shapes" class="overlays">
      {#each Object.entries(SHAPES) as [kind, { name, icon }] (kind)}
        <IconButton
          {icon}
          label="Draw {name}s"
          aria-pressed={session.shape === kind}
          onclick={() => (session.shape = kind as ShapeKind)}
        />
      {/each}
    </div>
  {/if}
  {#each Object.entries(TOOLS[session.tool].options ?? {}) as [name, label] (name)}
    <label>
      <input type="checkbox" bind:checked={session.options[name as keyof typeof session.options]} />
      {label}
    </label>
  {/each}
  <h2 class="grow clip muted">{open.path}</h2>
  {#if levelOfMap(editor)}
    <button
      class="button quiet"
      title="Plays from the start. G plays from the cell under the pointer."
      onclick={() => playFrom(editor)}
    >
      <Play size={14} /> Test this map
    </button>
  {:else}
    <button class="button" title="No level uses this map yet" onclick={() => addToLevels(editor)}>
      Add to the levels
    </button>
  {/if}
  <ThingActions place={{ type: 'file', path: open.path }} />
  <Menu icon={Ellipsis} label="More for this map" {items} />
</div>

{#if session.dialog}
  {const Shown = $derived({ resize: ResizeDialog, settings: SettingsDialog }[session.dialog])}
  <Shown {open} onclose={() => (session.dialog = undefined)} />
{/if}

<style>
  .bar {
    flex-wrap: wrap;
    padding: 4px 6px;
    background: var(--panel);
  }

  [role='group'] {
    display: flex;
    gap: 2px;
  }

  .overlays {
    padding-left: 6px;
    border-left: 1px solid var(--line);
  }

  label {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  h2 {
    font: inherit;
    text-align: end;
  }

  @container (width < 600px) {
    h2 {
      visibility: hidden;
    }

    .overlays {
      padding: 0;
      border: 0;
    }
  }
</style>
