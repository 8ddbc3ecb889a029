// What can be done to the selection, whether it is cells or objects.
import type { Point } from '../../tiled';
import { addedIds, moveObjects, removeObjects, restackObjects } from '../../tiled/edit/objects';
import { rectangle } from '../../tiled/edit/shapes';
import { stampFrom } from '../../tiled/edit/stamp';
import { namePaths } from '../saving/autosave.svelte';
import { duplicateObjects, packTilesets, pasteObjects } from './copies';
import type { CopiedObjects, Target } from './copies';
import { countOf, isWithinReach } from './game-objects';
import type { Tiles } from './ink';
import { Luggage, type ProjectFiles } from './luggage';
import { explainNoEffect } from './no-effect';
import type { Session } from './session.svelte';

/** Outlives the open map and its project, so that things can be pasted into another. */
let clipboard: { copied: Tiles | CopiedObjects; source: ProjectFiles } | undefined;

function targetOf({ project, open }: Session): Target {
  const levels = project.checked.content.levels.filter(({ map }) => map === open.path);
  return { resolved: open.savedResolved, levels: levels.map(({ id }) => id) };
}

const inPixels = ({ open: { saved } }: Session, { x, y }: Point): Point => ({
  x: x * saved.tileWidth,
  y: y * saved.tileHeight,
});

export function copy({ project, open, selected, selection, layer }: Session): void {
  const source = { id: project.id, files: project.files };
  const from = open.savedResolved;
  if (selected.length > 0) clipboard = { source, copied: { objects: selected, from } };
  else if (selection && layer?.layer.kind === 'tiles') {
    const stamp = stampFrom(layer.layer.cells, selection);
    const copied = { stamp, tilesets: from.tilesets, layerName: layer.layer.name };
    clipboard = { source, copied };
  }
}

export function remove(session: Session, verb = 'Delete'): void {
  const { open, selectedIds, selection } = session;
  if (selectedIds.length > 0) {
    open.commit(`${verb} ${countOf(selectedIds)}`, removeObjects(open.saved, selectedIds));
  } else if (selection && session.eraser) {
    open.commit(`${verb} tiles`, session.eraser.dab(open.saved, rectangle(selection)));
  } else if (selection) explainNoEffect(session);
}

export function cut(session: Session): void {
  copy(session);
  remove(session, 'Cut');
}

/** Tiles become the stamp, as in Tiled. Objects land on the cell `at`. */
export function paste(session: Session, at: Point): void {
  if (!clipboard) return;
  const { project, open } = session;
  const { copied, source } = clipboard;
  const luggage = new Luggage(source, project);
  if ('stamp' in copied) {
    const tilesets = packTilesets(luggage, copied.tilesets, copied.stamp.gids);
    project.edit(`Bring in ${namePaths([...luggage.added.keys()])}`, luggage.added);
    session.selection = undefined;
    session.isRandom = false;
    session.chooseTiles(copied.stamp, tilesets, copied.layerName);
    session.chooseTool('stamp');
    return;
  }
  const layerId = session.layer?.layer.id;
  const pasted = pasteObjects(copied, targetOf(session), { luggage, cell: at, layerId });
  const ids = addedIds(open.saved, pasted);
  const label = `Paste ${countOf(ids)}`;
  project.asOneStep(label, { type: 'file', path: open.path }, () => {
    session.arrange(label, pasted, ids);
    project.edit(label, luggage.added);
  });
  session.chooseTool('objects');
  session.select(ids);
}

export function duplicate(session: Session): void {
  const { open, selectedIds } = session;
  const { saved } = open;
  const doubled = duplicateObjects(session.selected, targetOf(session));
  open.commit(`Duplicate ${countOf(selectedIds)}`, doubled);
  session.select(addedIds(saved, doubled));
}

export function restack({ open, selectedIds: ids }: Session, to: 'front' | 'back'): void {
  open.commit(`Move ${countOf(ids)} to the ${to}`, restackObjects(open.saved, ids, to));
}

export function nudge(session: Session, by: Point): void {
  const { open, selectedIds: ids } = session;
  const moved = moveObjects(open.saved, ids, session.options.snaps ? inPixels(session, by) : by);
  session.arrange(`Move ${countOf(ids)}`, moved, ids, { typing: `nudge ${ids}` });
}

export function selectAll(session: Session): void {
  const { objects, area } = session.open;
  if (!session.isOnObjects) session.selection = area;
  else
    session.select(
      objects.filter(({ layer }) => isWithinReach(layer)).map(({ object }) => object.id),
    );
}

export function selectNone(session: Session): void {
  session.selection = undefined;
  session.select([]);
}
