// The stamp, the terrain brush and the eraser, which differ only in their ink.
import type { Point } from '../../../tiled';
import { line } from '../../../tiled/edit/shapes';
import type { Ink } from '../ink';
import type { Session } from '../session.svelte';
import { isSame, NOTHING, targetOf, type Tool, type ToolState } from './tool';

function stroking(session: Session, ink: Ink, start: Point): ToolState {
  let last = start;
  let painted = ink.dab(ink.base, [start]);
  session.open.preview(painted);
  return {
    move(at) {
      const next = targetOf(ink, at);
      if (isSame(next, last)) return;
      painted = ink.dab(painted, line(last, next, !ink.joins));
      last = next;
      session.open.preview(painted);
      session.ghost = ink.footprint(next);
    },
    release: () => session.open.commit(ink.action, painted),
  };
}

export const brush: Tool = (session) => {
  const { ink } = session;
  if (!ink) return NOTHING;
  return {
    move(at) {
      const target = targetOf(ink, at);
      if (session.ghost && isSame(session.ghost, ink.footprint(target))) return;
      session.open.preview(ink.dab(ink.base, [target]));
      session.ghost = ink.footprint(target);
    },
    press: (at) => stroking(session, ink, targetOf(ink, at)),
  };
};
