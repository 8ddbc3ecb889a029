import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import { isAt } from '../../../grid/directions';
import { union, type Point } from '../../../tiled';
import { flood } from '../../../tiled/edit/shapes';
import { cornersOf } from '../ink';
import { cellOf, GHOST_LIMIT, NOTHING, type Begin, type Tool, type ToolContext } from './tool';

type Context = Pick<ToolContext, 'open' | 'ink' | 'tileLayer' | 'selection' | 'ghost'>;

const begin: Begin<Context> = (context) => {
  const { ink, tileLayer, open, selection } = context;
  if (!ink || !tileLayer) return NOTHING;
  const bounds =
    selection ??
    (open.saved.infinite ? union(open.area, { ...open.saved, x: 0, y: 0 }) : open.area);
  const filled = (region: Point[]) =>
    ink.cover(ink.base, ink.isOnCorners ? cornersOf(region) : region, bounds);
  let shown: Point[] = [];
  return {
    move(at) {
      const cell = cellOf(at);
      const isShown = context.ghost && shown.some((other) => isAt(other, cell));
      context.ghost = { ...cell, width: 1, height: 1 };
      if (isShown) return;
      shown = flood(tileLayer.cells, cell, bounds, GHOST_LIMIT);
      open.preview(filled(shown));
    },
    press: (at) => ({
      release: () =>
        open.commit(
          `${ink.action} in a region`,
          filled(flood(tileLayer.cells, cellOf(at), bounds)),
        ),
    }),
  };
};

export const fill: Tool = {
  label: 'Fill',
  key: 'F',
  icon: PaintBucket,
  options: { erases: 'Erase' },
  hint: 'Click to fill a region of matching tiles.',
  kind: 'shape',
  begin,
};
