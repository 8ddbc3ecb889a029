// Selects objects, moves them, and reshapes them by their handles.
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import type { Point, Rectangle, TiledMap } from '../../../tiled';
import { changeObjects, moveObjects } from '../../../tiled/edit/objects';
import { contains, intersection } from '../../../tiled/edit/shapes';
import { boundsOf, countOf, isWithinReach } from '../game-objects';
import { handleAt, handlesOf, type Handle } from '../handles';
import {
  cellOf,
  isSnapping,
  type Begin,
  type Pointer,
  type Tool,
  type ToolContext,
  type ToolState,
} from './tool';

type Context = Pick<
  ToolContext,
  'options' | 'selectedIds' | 'select' | 'ghost' | 'withDoorways' | 'arrange'
> & { open: Pick<ToolContext['open'], 'saved' | 'objects' | 'preview'> };

interface Target {
  id: number;
  box: Rectangle;
}

const reachable = ({ open }: Context): Target[] =>
  open.objects
    .filter((one) => isWithinReach(one.layer))
    .map((one) => ({ id: one.object.id, box: boundsOf(open.saved, one) }));

/** The smallest wins, so that a region never hides what stands in it. */
export const objectAt = (context: Context, at: Point): Target | undefined =>
  reachable(context)
    .filter(({ box }) => contains(box, at))
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height)
    .at(-1);

/** Those of the selected object, if it is the only one. */
export function selectedHandles({ open, selectedIds }: Context): Handle[] {
  const [id, other] = selectedIds;
  const one = other === undefined && open.objects.find(({ object }) => object.id === id);
  return one && isWithinReach(one.layer) ? handlesOf(open.saved, one) : [];
}

export const handleUnder = (context: Context, at: Pointer): Handle | undefined =>
  handleAt(selectedHandles(context), at, at.grip ?? 0);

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

/** Shows what a drag makes of the selected objects, until it is let go. */
function changing(context: Context, verb: string, mapAt: (at: Pointer) => TiledMap): ToolState {
  const { selectedIds: ids } = context;
  context.ghost = undefined;
  return {
    move: (at) => context.open.preview(context.withDoorways(mapAt(at), ids).map),
    release: (at) => context.arrange(`${verb} ${countOf(ids)}`, mapAt(at), ids),
  };
}

function moving(context: Context, start: Pointer): ToolState {
  const { saved } = context.open;
  return changing(context, 'Move', (at) => {
    const [from, to] = isSnapping(context, at) ? [cellOf(start), cellOf(at)] : [start, at];
    return moveObjects(saved, context.selectedIds, {
      x: Math.round((to.x - from.x) * saved.tileWidth),
      y: Math.round((to.y - from.y) * saved.tileHeight),
    });
  });
}

function reshaping(context: Context, handle: Handle, start: Pointer): ToolState {
  const { saved } = context.open;
  let hasLeft = false;
  return changing(context, handle.kind === 'box' ? 'Resize' : 'Reshape', (at) => {
    // A mere click must not snap a shape that is off the grid.
    hasLeft ||= Math.hypot(at.x - start.x, at.y - start.y) > (at.grip ?? 0) / 2;
    if (!hasLeft) return saved;
    return changeObjects(saved, context.selectedIds, () =>
      handle.drag(at, isSnapping(context, at)),
    );
  });
}

export const selecting: Begin<Context> = (context) => ({
  move: (at) => (context.ghost = handleUnder(context, at) ? undefined : objectAt(context, at)?.box),
  press(at) {
    const handle = handleUnder(context, at);
    if (handle) return reshaping(context, handle, at);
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
  hint: 'Click or frame objects to select them, and drag to move them. Shift selects more, and Ctrl switches Snap.',
  kind: 'objects',
  begin: selecting,
};
