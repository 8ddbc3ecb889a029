// The line and the rectangle: press at one end, and release at the other.
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import { union, type Point } from '../../../tiled';
import { line, rectangle, spanning } from '../../../tiled/edit/shapes';
import type { Ink } from '../ink';
import {
  GHOST_LIMIT,
  NOTHING,
  targetOf,
  type Begin,
  type Pointer,
  type Tool,
  type ToolContext,
  type ToolState,
} from './tool';

type Context = Pick<ToolContext, 'open' | 'options' | 'ink' | 'ghost'>;

interface Drag {
  context: Context;
  ink: Ink;
  from: Point;
  to: Point;
  shift: boolean;
}

function drawing(noun: string, shape: (drag: Drag) => Point[]): Begin<Context> {
  return (context) => {
    const { ink, open } = context;
    if (!ink) return NOTHING;
    const stretching = (start: Pointer): ToolState => {
      const from = targetOf(ink, start);
      const pointsTo = (at: Pointer) =>
        shape({ context, ink, from, to: targetOf(ink, at), shift: at.shift });
      const drawn = (at: Pointer, points: Point[]) =>
        ink.cover(ink.base, points, spanning(from, targetOf(ink, at)));
      return {
        move(at) {
          const to = targetOf(ink, at);
          const points = pointsTo(at);
          open.preview(points.length <= GHOST_LIMIT ? drawn(at, points) : undefined);
          context.ghost = ink.isOnCorners
            ? union(ink.footprint(from), ink.footprint(to))
            : spanning(from, to);
        },
        release: (at) => open.commit(`${ink.action} in a ${noun}`, drawn(at, pointsTo(at))),
      };
    };
    return { move: (at) => stretching(at).move?.(at), press: stretching };
  };
}

const beginLine = drawing('line', ({ from, to, ink, shift }) => {
  const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const straight = isAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  return line(from, shift ? straight : to, !ink.joins);
});

const beginRectangle = drawing('rectangle', ({ from, to, shift, context }) =>
  rectangle(spanning(from, to), shift === context.options.isOutline),
);

export const lineTool: Tool = {
  label: 'Line',
  key: 'L',
  icon: Slash,
  options: { erases: 'Erase' },
  hint: 'Drag a line. Shift keeps it straight.',
  kind: 'shape',
  begin: beginLine,
};

export const rectangleTool: Tool = {
  label: 'Rectangle',
  key: 'P',
  icon: Square,
  options: { isOutline: 'Outline', erases: 'Erase' },
  hint: 'Drag a rectangle. Hold Shift to switch between filled and outline.',
  kind: 'shape',
  begin: beginRectangle,
};
