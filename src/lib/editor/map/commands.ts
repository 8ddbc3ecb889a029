// What can be done to the selection, whether it is cells or objects.
import { relativePath, resolvePath } from '../../tiled';
import type { Point, ResolvedTileset, TiledObject } from '../../tiled';
import {
  addedIds,
  duplicateObjects,
  moveObjects,
  removeObjects,
  shifted,
} from '../../tiled/edit/objects';
import { rectangle } from '../../tiled/edit/shapes';
import { stampFrom } from '../../tiled/edit/stamp';
import { adoptGids } from '../../tiled/edit/tilesets';
import { boundsOf, dropObjects, isWithinReach } from './game-objects';
import type { Tiles } from './ink';
import type { Session } from './session.svelte';

interface CopiedObjects {
  /** In pixels from the cell of the first. Their templates' paths are from the project's root. */
  objects: TiledObject[];
  tilesets: readonly ResolvedTileset[];
}

/** Outlives the open map, so that things can be pasted into another. */
let clipboard: Tiles | CopiedObjects | undefined;

export const countOf = (ids: readonly number[]): string =>
  ids.length === 1 ? 'an object' : `${ids.length} objects`;

const inPixels = ({ open: { saved } }: Session, { x, y }: Point): Point => ({
  x: x * saved.tileWidth,
  y: y * saved.tileHeight,
});

export function copy(session: Session): void {
  const { open, selected, selection, layer } = session;
  const { tilesets } = open.savedResolved;
  if (selected[0]) {
    const first = boundsOf(open.saved, selected[0]);
    const origin = inPixels(session, { x: Math.floor(first.x), y: Math.floor(first.y) });
    const objects = selected.map(({ object, x, y }) => ({
      ...object,
      x: x - origin.x,
      y: y - origin.y,
      template: object.template && resolvePath(open.path, object.template),
    }));
    clipboard = { objects, tilesets };
  } else if (selection && layer?.layer.kind === 'tiles') {
    clipboard = { stamp: stampFrom(layer.layer.cells, selection), tilesets };
  }
}

export function remove(session: Session, verb = 'Delete'): void {
  const { open, selectedIds, selection } = session;
  if (selectedIds.length > 0) {
    open.commit(`${verb} ${countOf(selectedIds)}`, removeObjects(open.saved, selectedIds));
  } else if (selection && session.eraser) {
    open.commit(`${verb} tiles`, session.eraser.dab(open.saved, rectangle(selection)));
  }
}

export function cut(session: Session): void {
  copy(session);
  remove(session, 'Cut');
}

/** Tiles become the stamp, as in Tiled. Objects land on the cell `at`. */
export function paste(session: Session, at: Point): void {
  if (!clipboard) return;
  const { open } = session;
  if ('stamp' in clipboard) {
    session.selection = undefined;
    session.isRandom = false;
    session.chooseTiles(clipboard.stamp, clipboard.tilesets);
    session.chooseTool('stamp');
    return;
  }
  const theirGids = Uint32Array.from(clipboard.objects, ({ gid }) => gid ?? 0);
  const { map, gids } = adoptGids(open.savedResolved, clipboard.tilesets, theirGids);
  const objects = clipboard.objects.map((object, i) => ({
    ...shifted(object, inPixels(session, at)),
    gid: gids[i] || undefined,
    template: object.template && relativePath(open.path, object.template),
  }));
  const pasted = dropObjects(map, objects, session.layer?.layer.id);
  const ids = addedIds(map, pasted);
  open.commit(`Paste ${countOf(ids)}`, pasted);
  session.chooseTool('objects');
  session.select(ids);
}

export function duplicate(session: Session): void {
  const { open, selectedIds } = session;
  const { saved } = open;
  const doubled = duplicateObjects(saved, selectedIds, inPixels(session, { x: 1, y: 0 }));
  open.commit(`Duplicate ${countOf(selectedIds)}`, doubled);
  session.select(addedIds(saved, doubled));
}

export function nudge(session: Session, by: Point): void {
  const { open, selectedIds: ids } = session;
  const moved = moveObjects(open.saved, ids, session.options.snaps ? inPixels(session, by) : by);
  open.commit(`Move ${countOf(ids)}`, moved, { typing: `nudge ${ids}` });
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
