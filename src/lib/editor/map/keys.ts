// The map editor's shortcuts. Where Tiled has one, it is the same.
import { characterOf } from '../../player/characters';
import type { Point } from '../../tiled';
import { flipStamp, rotateStamp } from '../../tiled/edit/stamp';
import { copy, cut, duplicate, nudge, paste, remove, selectAll, selectNone } from './commands';
import type { Editor } from './editor';
import { playFrom } from './levels';
import { TOOL_NAMES, TOOLS } from './tools';
import { cellOf } from './tools/tool';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function stepThroughLayers({ session, open }: Editor, step: number): void {
  const next = open.layers[open.layers.indexOf(session.layer!) + step];
  if (next) session.chooseLayer(next.layer.id);
}

function escape({ session, gestures, view }: Editor): void {
  if (gestures.cancel()) return;
  if (session.tool === 'place') session.chooseTool('objects');
  view.marked = undefined;
  selectNone(session);
}

function shortcutsOf(editor: Editor): Record<string, () => void> {
  const { session, view, gestures } = editor;
  const tools = TOOL_NAMES.map((name) => [
    TOOLS[name].key.toLowerCase(),
    () => session.chooseTool(name),
  ]);
  return {
    ...Object.fromEntries(tools),
    x: () => session.changeStamp((stamp) => flipStamp(stamp, 'horizontal')),
    y: () => session.changeStamp((stamp) => flipStamp(stamp, 'vertical')),
    z: () => session.changeStamp((stamp) => rotateStamp(stamp, 'right')),
    'Shift+z': () => session.changeStamp((stamp) => rotateStamp(stamp, 'left')),
    d: () => (session.isRandom = !session.isRandom),
    g: () => playFrom(editor, gestures.cell),
    escape: () => escape(editor),
    delete: () => remove(session),
    backspace: () => remove(session),
    '+': () => view.zoom(1),
    '=': () => view.zoom(1),
    '-': () => view.zoom(-1),
    '0': () => view.fit(),
    pageup: () => stepThroughLayers(editor, 1),
    pagedown: () => stepThroughLayers(editor, -1),
    'Ctrl+a': () => selectAll(session),
    'Ctrl+Shift+a': () => selectNone(session),
    'Ctrl+c': () => copy(session),
    'Ctrl+x': () => cut(session),
    'Ctrl+v': () => paste(session, gestures.cell ?? cellOf(view.middle)),
    'Ctrl+d': () => duplicate(session),
    'Ctrl+g': () => view.toggle('grid'),
  };
}

export function handleShortcut(editor: Editor, event: KeyboardEvent): void {
  const key = characterOf(event);
  // Some layouts need Shift for a digit or a sign, so it counts only with letters.
  const shift = event.shiftKey && /^[a-z]$/.test(key) ? 'Shift+' : '';
  const name = `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${shift}${key}`;
  const action = event.altKey ? undefined : shortcutsOf(editor)[name];
  if (!action) return;
  event.preventDefault();
  action();
}

/** On the canvas, the arrows move a cursor and Enter is its button: hold it down to drag. */
export function handleCursorKey({ session, view, gestures }: Editor, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if ((!step && event.key !== 'Enter') || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (step && session.tool === 'objects' && session.selected.length > 0 && !gestures.isActive) {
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
