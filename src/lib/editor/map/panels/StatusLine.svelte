<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { cellOfObject } from '../../../content/maps/geometry';
  import { isAt } from '../../../grid/directions';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Editor } from '../editor';
  import { textProperty } from '../game-objects';
  import { obstacleAt } from '../no-effect';
  import { TOOLS } from '../tools';

  const { editor }: { editor: Editor } = $props();
  const { project, open, session, view, gestures } = $derived(editor);
  const cell = $derived(gestures.cell ?? view.marked);

  const place = $derived.by(() => {
    if (!cell)
      return open.saved.infinite ? 'Infinite' : `${open.area.width}×${open.area.height} cells`;
    const things = open.objects
      .filter(
        (object) =>
          object.object.id < open.saved.nextObjectId && isAt(cellOfObject(open.map, object), cell),
      )
      .map((object) => textProperty(object, 'ref') || object.name || object.class);
    return [`${cell.x}, ${cell.y}`, open.isSolid(cell.x, cell.y) ? 'solid' : 'open', ...things]
      .filter(Boolean)
      .join(' · ');
  });

  const obstacle = $derived(
    obstacleAt(session, session.isPainting && session.selection ? gestures.cell : undefined)?.text,
  );
  const warning = $derived(
    project.checked.problems.find(
      (problem) => problem.file === open.path && problem.cell && cell && isAt(problem.cell, cell),
    )?.message ?? (session.isOnObjects ? undefined : (obstacle ?? session.caution)),
  );
</script>

<div>
  <output aria-label="Cell" aria-live="off" class="clip">{place}</output>
  <span class={['grow', 'clip', warning ? 'warning' : 'muted']}>
    {warning ??
      (session.picking ? 'Click the object to link to. Escape cancels.' : TOOLS[session.tool].hint)}
  </span>
  <IconButton
    icon={ZoomOut}
    label="Zoom out"
    shortcut="- or Ctrl+wheel"
    onclick={() => view.zoom(-1)}
  />
  <button class="button quiet" title="Fit the map (0)" onclick={() => view.fit()}>
    {view.percent}%
  </button>
  <IconButton
    icon={ZoomIn}
    label="Zoom in"
    shortcut="+ or Ctrl+wheel"
    onclick={() => view.zoom(1)}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 0 6px 0 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  output {
    flex: 0 1 180px;
    padding-right: 8px;
  }

  button {
    width: 48px;
  }
</style>
