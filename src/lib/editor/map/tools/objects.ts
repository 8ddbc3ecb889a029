// Selects objects, and moves them.
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import type { Point, Rectangle } from '../../../tiled';
import { moveObjects } from '../../../tiled/edit/objects';
import { contains, intersection } from '../../../tiled/edit/shapes';

import { boundsOf, countOf, isWithinReach } from '../game-objects';
import {
  cellOf,
  type Begin,
  type Pointer,
  type Tool,
  type ToolContext,
  type ToolState,
} from './tool';

type Context = Pick<ToolContext, 'open' | 'options' | 'selectedIds' | 'select' | 'ghost'>;

const reachable = ({ open }: Context): { id: number; box: Rectangle }[] =>
  open.objects
    .filter((one) => isWithinReach(one.layer))
    .map((one) => ({ id: one.object.id, box: boundsOf(open.saved, one) }));

/** The smallest wins, so that a region never hides what stands in it. */
const objectAt = (context: Context, at: Point) =>
  reachable(context)
    .filter(({ box }) => contains(box, at))
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height)
    .at(-1);

function framing(context: Context, start: Pointer): ToolState {
  const frameTo = ({ x, y }: Point): Rectangle => ({
    x: Math.min(x, start.x),
    y: Math.min(y, start.y),
    width: Math.abs(x - start.x),
    height: Math.abs(y - start.y),
  });
  return {
    move: (at) => (context.ghost = frameTo(at)),
    release(at) {
      const framed = reachable(context).filter(({ box }) => intersection(box, frameTo(at)));
      context.select([...(start.shift ? context.selectedIds : []), ...framed.map(({ id }) => id)]);
    },
  };
}

function moving(context: Context, start: Pointer): ToolState {
  const { open, selectedIds } = context;
  const { saved } = open;
  const movedTo = (at: Pointer) => {
    const [from, to] =
      context.options.snaps !== at.ctrl ? [cellOf(start), cellOf(at)] : [start, at];
    const x = Math.round((to.x - from.x) * saved.tileWidth);
    return moveObjects(saved, selectedIds, {
      x,
      y: Math.round((to.y - from.y) * saved.tileHeight),
    });
  };
  context.ghost = undefined;
  return {
    move: (at) => open.preview(movedTo(at)),
    release: (at) => open.commit(`Move ${countOf(selectedIds)}`, movedTo(at)),
  };
}

const begin: Begin<Context> = (context) => ({
  move: (at) => (context.ghost = objectAt(context, at)?.box),
  press(at) {
    const id = objectAt(context, at)?.id;
    if (id === undefined) return framing(context, at);
    const others = context.selectedIds.filter((other) => other !== id);
    const wasSelected = others.length < context.selectedIds.length;
    if (at.shift) return context.select(wasSelected ? others : [...others, id]);
    if (!wasSelected) context.select([id]);
    return moving(context, at);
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
