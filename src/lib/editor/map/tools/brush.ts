// The stamp, the terrain brush and the eraser, which differ only in their ink.
import Stamp from '@lucide/svelte/icons/stamp';
import BrickWall from '@lucide/svelte/icons/brick-wall';
import Eraser from '@lucide/svelte/icons/eraser';
import { isAt } from '../../../grid/directions';
import type { Point } from '../../../tiled';
import { line } from '../../../tiled/edit/shapes';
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

type Context = Pick<ToolContext, 'open' | 'ink' | 'ghost' | 'strokeEnd'>;

/** What a press would paint: one dab, or with Shift, a line from where the last stroke ended. */
function pressedAt({ strokeEnd }: Context, ink: Ink, at: Pointer): Point[] {
  const target = targetOf(ink, at);
  return at.shift && strokeEnd ? line(targetOf(ink, strokeEnd), target, !ink.joins) : [target];
}

function stroking(context: Context, ink: Ink, start: Pointer): ToolState {
  let last = targetOf(ink, start);
  let painted = ink.dab(ink.base, pressedAt(context, ink, start));
  context.open.preview(painted);
  return {
    move(at) {
      const next = targetOf(ink, at);
      if (isAt(next, last)) return;
      painted = ink.dab(painted, line(last, next, !ink.joins));
      last = next;
      context.open.preview(painted);
      context.ghost = ink.footprint(next);
    },
    release(at) {
      context.strokeEnd = at;
      context.open.commit(ink.action, painted);
    },
  };
}

const begin: Begin<Context> = (context) => {
  const { ink } = context;
  if (!ink) return NOTHING;
  let hadShift = false;
  return {
    move(at) {
      const target = targetOf(ink, at);
      const isStill = context.ghost && isAt(context.ghost, ink.footprint(target));
      if (isStill && at.shift === hadShift) return;
      hadShift = at.shift;
      const points = pressedAt(context, ink, at);
      context.open.preview(ink.dab(ink.base, points.length <= GHOST_LIMIT ? points : [target]));
      context.ghost = ink.footprint(target);
    },
    press: (at) => stroking(context, ink, at),
  };
};

export const stamp: Tool = {
  label: 'Stamp',
  key: 'B',
  icon: Stamp,
  hint: 'Drag to paint; Shift-click draws a line. Right-click or right-drag picks up tiles.',
  kind: 'brush',
  begin,
};

export const terrain: Tool = {
  label: 'Autotile brush',
  key: 'T',
  icon: BrickWall,
  hint: 'Drag to paint tiles that join up; Shift-click draws a line. The eraser (E) cuts through it.',
  kind: 'brush',
  begin,
};

export const eraser: Tool = {
  label: 'Eraser',
  key: 'E',
  icon: Eraser,
  hint: 'Drag to erase from the current layer.',
  kind: 'brush',
  begin,
};
