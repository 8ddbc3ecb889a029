// Selects a rectangle of cells, and moves what is in it.
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import { isAt } from '../../../grid/directions';
import type { Point, Rectangle, TiledMap } from '../../../tiled';
import { editCells } from '../../../tiled/edit/layers';
import { moveObjects } from '../../../tiled/edit/objects';
import { contains, intersection, rectangle, spanning } from '../../../tiled/edit/shapes';
import { paint, patternOf, stampFrom } from '../../../tiled/edit/stamp';
import { boundsOf, isWithinReach } from '../game-objects';
import {
  cellOf,
  GHOST_LIMIT,
  type Begin,
  type Pointer,
  type Tool,
  type ToolContext,
  type ToolState,
} from './tool';

type Context = Pick<ToolContext, 'open' | 'options' | 'layer' | 'selection' | 'ghost'>;

function framing(context: Context, from: Point): ToolState {
  return {
    move: (at) => (context.ghost = spanning(from, cellOf(at))),
    release(at) {
      const area = intersection(spanning(from, cellOf(at)), context.open.limits);
      // A plain click lets go of a selection, or with none, selects one cell.
      context.selection = isAt(from, cellOf(at)) && context.selection ? undefined : area;
    },
  };
}

function moving(context: Context, area: Rectangle, start: Pointer): ToolState {
  const { open } = context;
  const { saved } = open;
  const movesAll = start.shift !== context.options.movesAll;
  const layers = (movesAll ? open.layers : [context.layer!]).filter(isWithinReach);
  const ids = open.objects
    .filter((one) => movesAll && isWithinReach(one.layer) && contains(area, boundsOf(saved, one)))
    .map(({ object }) => object.id);
  const placeAt = (at: Pointer): Rectangle => ({
    ...area,
    x: area.x + cellOf(at).x - cellOf(start).x,
    y: area.y + cellOf(at).y - cellOf(start).y,
  });
  const movedTo = (place: Rectangle): TiledMap => {
    if (isAt(place, area)) return saved;
    const by = {
      x: (place.x - area.x) * saved.tileWidth,
      y: (place.y - area.y) * saved.tileHeight,
    };
    return layers.reduce(
      (map, { layer }) =>
        editCells(map, layer.id, (cells) => {
          const lifted = paint(cells, rectangle(area), () => 0);
          return paint(
            lifted,
            rectangle(place),
            patternOf(stampFrom(cells, area), place),
            open.limits,
          );
        }),
      moveObjects(saved, ids, by),
    );
  };
  return {
    move(at) {
      context.ghost = placeAt(at);
      if (area.width * area.height <= GHOST_LIMIT) open.preview(movedTo(placeAt(at)));
    },
    release(at) {
      open.commit('Move the selection', movedTo(placeAt(at)));
      context.selection = intersection(placeAt(at), open.limits);
    },
  };
}

const begin: Begin<Context> = (context) => ({
  move: (at) => (context.ghost = { ...cellOf(at), width: 1, height: 1 }),
  press(at) {
    const { selection, layer } = context;
    return selection && layer && contains(selection, at)
      ? moving(context, selection, at)
      : framing(context, cellOf(at));
  },
});

export const select: Tool = {
  label: 'Select cells',
  key: 'R',
  icon: SquareDashed,
  options: { movesAll: 'Move all layers' },
  hint: 'Drag to select, then drag to move. Hold Shift to switch "Move all layers".',
  begin,
};
