// All that the map editor does by name. Its keys, its menus and the palette read this.
import type { Point } from '../../tiled';
import { flipStamp, rotateStamp } from '../../tiled/edit/stamp';
import type { Command } from '../palette/command';
import { copy, cut, duplicate, paste, remove, restack, selectAll, selectNone } from './commands';
import type { Editor } from './editor';
import { playFrom } from './levels';
import { TOOL_NAMES, TOOLS } from './tools';
import { cellOf } from './tools/tool';
import { OVERLAYS, type Overlay } from './view.svelte';

function stepThroughLayers({ session, open }: Editor, step: number): void {
  const next = open.layers[open.layers.indexOf(session.layer!) + step];
  if (next) session.chooseLayer(next.layer.id);
}

function escape({ session, gestures, view }: Editor): void {
  if (gestures.cancel()) return;
  if (session.picking) return (session.picking = undefined);
  if (session.isOnObjects) session.chooseTool('objects');
  view.marked = undefined;
  selectNone(session);
}

// prettier-ignore
export const selectionCommands = ({ session }: Editor): Command[] => [
  { label: 'Cut', keys: ['Ctrl+X'], run: () => cut(session) },
  { label: 'Copy', keys: ['Ctrl+C'], run: () => copy(session) },
  { label: 'Duplicate', keys: ['Ctrl+D'], run: () => duplicate(session) },
  { label: 'Delete', keys: ['Delete', 'Backspace'], run: () => remove(session) },
  { label: 'Bring to the front', run: () => restack(session, 'front') },
  { label: 'Send to the back', run: () => restack(session, 'back') },
];

// prettier-ignore
export const cellCommands = (editor: Editor, cell: Point | undefined): Command[] => [
  { label: 'Paste', keys: ['Ctrl+V'], run: () => paste(editor.session, cell ?? cellOf(editor.view.middle)) },
  { label: 'Select all', keys: ['Ctrl+A'], run: () => selectAll(editor.session) },
  ...(editor.project.isDataOnly ? [] : [{ label: cell ? 'Play from here' : 'Play from the start', keys: ['G'], words: 'test try', run: () => playFrom(editor, cell) }]),
];

/** Where Tiled has a key for one, it is the same. */
export function mapCommands(editor: Editor): Command[] {
  const { open, session, view, gestures } = editor;
  // prettier-ignore
  const commands: Command[] = [
    ...TOOL_NAMES.map((name) => ({ label: TOOLS[name].label, keys: [TOOLS[name].key], words: 'tool', run: () => session.chooseTool(name) })),
    ...selectionCommands(editor),
    ...cellCommands(editor, gestures.cell),
    { label: 'Select nothing', keys: ['Escape', 'Ctrl+Shift+A'], words: 'deselect', run: () => escape(editor) },
    { label: 'Flip the stamp across', keys: ['X'], run: () => session.changeStamp((stamp) => flipStamp(stamp, 'horizontal')) },
    { label: 'Flip the stamp upside down', keys: ['Y'], run: () => session.changeStamp((stamp) => flipStamp(stamp, 'vertical')) },
    { label: 'Turn the stamp right', keys: ['Z'], words: 'rotate', run: () => session.changeStamp((stamp) => rotateStamp(stamp, 'right')) },
    { label: 'Turn the stamp left', keys: ['Shift+Z'], words: 'rotate', run: () => session.changeStamp((stamp) => rotateStamp(stamp, 'left')) },
    { label: session.isRandom ? 'Paint the whole stamp' : 'Paint a random tile of the stamp', keys: ['D'], run: () => (session.isRandom = !session.isRandom) },
    { label: 'Zoom in', keys: ['+', '='], run: () => view.zoom(1) },
    { label: 'Zoom out', keys: ['-'], run: () => view.zoom(-1) },
    { label: 'Zoom to fit', keys: ['0'], run: () => view.fit() },
    { label: 'Choose the layer above', keys: ['PageUp'], run: () => stepThroughLayers(editor, 1) },
    { label: 'Choose the layer below', keys: ['PageDown'], run: () => stepThroughLayers(editor, -1) },
    ...(Object.entries(OVERLAYS) as [Overlay, string][]).map(([name, what]) => ({
      label: `${view.shows(name) ? 'Hide' : 'Show'} ${what}`, keys: name === 'grid' ? ['Ctrl+G'] : [], words: 'overlay toggle', run: () => view.toggle(name),
    })),
    ...(open.saved.infinite ? [] : [{ label: 'Resize the map…', words: 'width height crop', run: () => (session.dialog = 'resize') }]),
    { label: 'Tile size and background…', words: 'properties settings cell color', run: () => (session.dialog = 'settings') },
  ];
  return commands.map((one) => ({ ...one, words: `map ${one.words ?? ''}` }));
}
