// Selects objects, and moves them.
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import type { Point, Rectangle } from '../../../tiled';
import { moveObjects } from '../../../tiled/edit/objects';
import { contains, intersection } from '../../../tiled/edit/shapes';
import { countOf } from '../commands';
import { boundsOf, isWithinReach } from '../game-objects';
import type { Session } from '../session.svelte';
import { cellOf, type Begin, type Pointer, type Tool, type ToolState } from './tool';

const reachable = ({ open }: Session): { id: number; box: Rectangle }[] =>
  open.objects
    .filter((one) => isWithinReach(one.layer))
    .map((one) => ({ id: one.object.id, box: boundsOf(open.saved, one) }));

/** The smallest wins, so that a region never hides what stands in it. */
const objectAt = (session: Session, at: Point) =>
  reachable(session)
    .filter(({ box }) => contains(box, at))
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height)
    .at(-1);

function framing(session: Session, start: Pointer): ToolState {
  const frameTo = ({ x, y }: Point): Rectangle => ({
    x: Math.min(x, start.x),
    y: Math.min(y, start.y),
    width: Math.abs(x - start.x),
    height: Math.abs(y - start.y),
  });
  return {
    move: (at) => (session.ghost = frameTo(at)),
    release(at) {
      const framed = reachable(session).filter(({ box }) => intersection(box, frameTo(at)));
      session.select([...(start.shift ? session.selectedIds : []), ...framed.map(({ id }) => id)]);
    },
  };
}

function moving(session: Session, start: Pointer): ToolState {
  const { open, selectedIds } = session;
  const { saved } = open;
  const movedTo = (at: Pointer) => {
    const [from, to] =
      session.options.snaps !== at.ctrl ? [cellOf(start), cellOf(at)] : [start, at];
    const x = Math.round((to.x - from.x) * saved.tileWidth);
    return moveObjects(saved, selectedIds, {
      x,
      y: Math.round((to.y - from.y) * saved.tileHeight),
    });
  };
  session.ghost = undefined;
  return {
    move: (at) => open.preview(movedTo(at)),
    release: (at) => open.commit(`Move ${countOf(selectedIds)}`, movedTo(at)),
  };
}

const begin: Begin = (session) => ({
  move: (at) => (session.ghost = objectAt(session, at)?.box),
  press(at) {
    const id = objectAt(session, at)?.id;
    if (id === undefined) return framing(session, at);
    const others = session.selectedIds.filter((other) => other !== id);
    const wasSelected = others.length < session.selectedIds.length;
    if (at.shift) return session.select(wasSelected ? others : [...others, id]);
    if (!wasSelected) session.select([id]);
    return moving(session, at);
  },
});

export const objects: Tool = {
  label: 'Select objects',
  key: 'S',
  icon: MousePointer,
  options: { snaps: 'Snap' },
  hint: 'Click or frame objects, and drag them. Shift adds to the selection; Ctrl reverses Snap.',
  kind: 'objects',
  begin,
};
