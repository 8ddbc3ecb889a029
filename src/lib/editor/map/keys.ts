// The map editor's keys.
import { characterOf } from '../../player/characters';
import type { Point } from '../../tiled';
import { mapCommands } from './command-list';
import { nudge } from './commands';
import type { Editor } from './editor';
import { cellOf } from './tools/tool';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function handleShortcut(editor: Editor, event: KeyboardEvent): void {
  const key = characterOf(event);
  // Some layouts need Shift for a digit or a sign, so it counts only with letters.
  const shift = event.shiftKey && /^[a-z]$/.test(key) ? 'shift+' : '';
  const name = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${shift}${key}`;
  const command = mapCommands(editor).find(({ keys }) =>
    keys?.some((one) => one.toLowerCase() === name),
  );
  if (!command || event.altKey) return;
  event.preventDefault();
  command.run();
}

/** On the canvas, the arrows move a cursor and Enter is its button: hold it down to drag. */
export function handleCursorKey({ session, view, gestures }: Editor, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if ((!step && event.key !== 'Enter') || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const isNudging =
    session.tool === 'objects' &&
    session.selected.length > 0 &&
    !gestures.isActive &&
    !session.picking;
  if (step && isNudging) {
    return nudge(session, step);
  }
  const cell = gestures.cell ?? view.marked ?? cellOf(view.middle);
  const by = (gestures.cell && step) ?? { x: 0, y: 0 };
  // Just short of the middle, so that the nearest corner is the cell's own.
  const at = {
    x: cell.x + by.x + 0.49,
    y: cell.y + by.y + 0.49,
    shift: event.shiftKey,
    ctrl: false,
  };
  view.reveal(at);
  if (step) gestures.move(at);
  else if (!event.repeat) gestures.press(at);
}
