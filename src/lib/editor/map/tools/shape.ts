// The line and the rectangle: press at one end, and release at the other.
import { union, type Point } from '../../../tiled';
import { line, rectangle, spanning } from '../../../tiled/edit/shapes';
import type { Ink } from '../ink';
import type { Session } from '../session.svelte';
import { NOTHING, targetOf, type Pointer, type Tool, type ToolState } from './tool';

type Shape = (from: Point, to: Point, ink: Ink, at: Pointer) => Point[];

function stretching(
  session: Session,
  ink: Ink,
  label: string,
  shape: Shape,
  from: Point,
): ToolState {
  const drawn = (at: Pointer) => {
    const to = targetOf(ink, at);
    return ink.cover(ink.base, shape(from, to, ink, at), spanning(from, to));
  };
  return {
    move(at) {
      const to = targetOf(ink, at);
      session.open.preview(drawn(at));
      session.ghost = ink.isOnCorners
        ? union(ink.footprint(from), ink.footprint(to))
        : spanning(from, to);
    },
    release: (at) => session.open.commit(`Draw a ${label} of ${ink.name}`, drawn(at)),
  };
}

const shapeTool =
  (label: string, shape: Shape): Tool =>
  (session) => {
    const { ink } = session;
    if (!ink) return NOTHING;
    const begin = (at: Pointer) => stretching(session, ink, label, shape, targetOf(ink, at));
    return { move: (at) => begin(at).move?.(at), press: begin };
  };

export const lineTool = shapeTool('line', (from, to, ink, { shift }) => {
  const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const straight = isAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  return line(from, shift ? straight : to, !ink.joins);
});

export const rectangleTool = shapeTool('rectangle', (from, to, _, { shift }) =>
  rectangle(spanning(from, to), !shift),
);
