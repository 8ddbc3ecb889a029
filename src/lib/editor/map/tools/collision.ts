// Draws shapes that block the way: a box or an ellipse by dragging, the others corner by corner.
import Fence from '@lucide/svelte/icons/fence';
import Pentagon from '@lucide/svelte/icons/pentagon';
import Circle from '@lucide/svelte/icons/circle';
import Spline from '@lucide/svelte/icons/waypoints';
import Square from '@lucide/svelte/icons/square';
import { isAt } from '../../../grid/directions';
import { NO_PROPERTIES, type Point, type TiledMap, type TiledObject } from '../../../tiled';
import { addedIds } from '../../../tiled/edit/objects';
import { spanning } from '../../../tiled/edit/shapes';
import { dropEach } from '../game-objects';
import { FEWEST_CORNERS, snapped } from '../handles';
import { boxAround } from '../reshape';
import { cellOf, isSnapping } from './tool';
import type { Begin, Pointer, Tool, ToolContext, ToolState } from './tool';

export const SHAPES = {
  rectangle: { name: 'rectangle', icon: Square },
  ellipse: { name: 'ellipse', icon: Circle },
  polygon: { name: 'polygon', icon: Pentagon },
  polyline: { name: 'line', icon: Spline },
};

export type ShapeKind = keyof typeof SHAPES;

type Context = Pick<ToolContext, 'layer' | 'options' | 'shape' | 'select' | 'ghost'> & {
  open: Pick<ToolContext['open'], 'saved' | 'savedResolved' | 'preview' | 'commit'>;
};

type Drawn = Omit<TiledObject, 'id' | 'properties'>;

function withShape({ open, layer }: Context, drawn: Drawn): TiledMap {
  const object = { id: 0, properties: NO_PROPERTIES, ...drawn };
  return dropEach(
    open.saved,
    [{ object, blocks: true, preferred: layer?.layer.id }],
    open.savedResolved,
  );
}

function finish(context: Context, drawn: Drawn): void {
  const { saved } = context.open;
  const map = withShape(context, drawn);
  context.open.commit(`Draw a collision ${SHAPES[context.shape].name}`, map);
  context.select(addedIds(saved, map));
}

function dragging(context: Context, kind: 'rectangle' | 'ellipse', start: Pointer): ToolState {
  const { saved } = context.open;
  const drawnTo = (at: Pointer): Drawn => {
    const cells = spanning(cellOf(start), cellOf(at));
    const ends = isSnapping(context, at)
      ? [cells, { x: cells.x + cells.width, y: cells.y + cells.height }]
      : [start, at];
    const box = boxAround(ends.map((end) => snapped(saved, end, false)));
    return kind === 'ellipse' ? { ...box, shape: { kind } } : box;
  };
  return {
    move: (at) => context.open.preview(withShape(context, drawnTo(at))),
    release(at) {
      const drawn = drawnTo(at);
      if (drawn.width && drawn.height) finish(context, drawn);
    },
  };
}

/** A click on the last corner ends it, and so does one on a polygon's first. */
function clicking(context: Context, kind: 'polygon' | 'polyline', start: Pointer): ToolState {
  const { saved } = context.open;
  const grid = kind === 'polygon' ? 'corners' : 'centers';
  const pointAt = (at: Pointer): Point => snapped(saved, at, isSnapping(context, at) && grid);
  const first = pointAt(start);
  const corners = [first];
  const through = (points: Point[]): Drawn => ({
    ...first,
    shape: { kind, points: points.map(({ x, y }) => ({ x: x - first.x, y: y - first.y })) },
  });
  const isOn = (corner: Point, at: Pointer): boolean =>
    isAt(corner, pointAt(at)) ||
    Math.hypot(corner.x / saved.tileWidth - at.x, corner.y / saved.tileHeight - at.y) <
      (at.grip ?? 0);
  const state: ToolState = {
    move: (at) => context.open.preview(withShape(context, through([...corners, pointAt(at)]))),
    press: () => state,
    release(at) {
      const isAtEnd = isOn(corners.at(-1)!, at) || (kind === 'polygon' && isOn(first, at));
      if (isAtEnd && corners.length >= FEWEST_CORNERS[kind])
        return finish(context, through(corners));
      if (!isAtEnd) corners.push(pointAt(at));
      return state;
    },
  };
  return state;
}

export const drawingShapes: Begin<Context> = (context) => {
  const kind = context.shape;
  return {
    move: (at) => void (context.ghost = { ...cellOf(at), width: 1, height: 1 }),
    press: (at) =>
      kind === 'polygon' || kind === 'polyline'
        ? clicking(context, kind, at)
        : dragging(context, kind, at),
  };
};

export const collision: Tool = {
  label: 'Draw collision shapes',
  key: 'C',
  icon: Fence,
  options: { snaps: 'Snap' },
  hint: 'Drag out a rectangle or an ellipse. Click each corner of a polygon or a line, and the last twice.',
  kind: 'objects',
  begin: drawingShapes,
};
