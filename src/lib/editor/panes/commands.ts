import type { Command, Workspace } from '../palette/command';

// prettier-ignore
export const paneCommands = ({ panes, dock }: Workspace): Command[] => [
  { label: 'Split to the right', keys: ['Ctrl+\\'], menu: 'View', words: 'pane side by side beside two', run: () => (panes.add(panes.place, 'right'), dock.focusActive()) },
  { label: 'Split below', menu: 'View', words: 'pane down under', run: () => (panes.add(panes.place, 'below'), dock.focusActive()) },
  { label: 'New tab', menu: 'View', words: 'pane open', run: () => (panes.add(panes.place, 'tab'), dock.focusActive()) },
  { label: 'Close the tab', keys: ['Shift+F4'], menu: 'View', words: 'pane', run: () => (panes.close(panes.active), dock.focusActive()) },
  { label: 'Close the other tabs', menu: 'View', words: 'panes all reset layout', run: () => panes.all.forEach((pane) => pane !== panes.current && panes.close(pane)) },
  { label: 'Maximize the pane, or show all', menu: 'View', words: 'enlarge full screen zoom restore', run: () => dock.toggleEnlarged(panes.active) },
  { label: 'Fold or unfold the pane', menu: 'View', words: 'collapse minimize hide', run: () => dock.toggleFolded(panes.active) },
  { label: 'Next pane', keys: ['F6'], words: 'focus switch', run: () => dock.stepGroup(1) },
  { label: 'Previous pane', keys: ['Shift+F6'], words: 'focus switch', run: () => dock.stepGroup(-1) },
  { label: 'Make the pane larger', keys: ['F7'], words: 'resize wider taller', run: () => dock.resize(panes.active, 1) },
  { label: 'Make the pane smaller', keys: ['Shift+F7'], words: 'resize narrower', run: () => dock.resize(panes.active, -1) },
  { label: 'Next tab', keys: ['F8'], words: 'switch', run: () => dock.stepTab(1) },
  { label: 'Previous tab', keys: ['Shift+F8'], words: 'switch', run: () => dock.stepTab(-1) },
  ...(['left', 'right', 'up', 'down'] as const).map((direction) => ({
    label: `Move the tab ${direction}`, words: 'pane dock', run: () => dock.move(panes.active, direction),
  })),
];
