import type { Importer } from '../import/importer.svelte';
import type { Action } from '../names/quick-fix';
import type { Dock } from '../panes/dock.svelte';
import type { Panes } from '../panes/panes.svelte';
import type { PlayTest } from '../play/play-test.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { createContext } from 'svelte';

export const MENUS = ['Project', 'Edit', 'View', 'Help'] as const;

export interface Command extends Action {
  /** As in `Ctrl+Shift+F`. The first is the one that is shown. */
  keys?: string[];
  /** Other words that people look for it by. */
  words?: string;
  /** The menu of the top bar that lists it. */
  menu?: (typeof MENUS)[number];
  /** In a box whose text is not in the project, its keys keep their usual meaning. */
  isUndo?: boolean;
}

/** All that a command may act on. A component asks only for the part that it needs. */
export interface Workspace {
  project: ProjectState;
  panes: Panes;
  dock: Dock;
  play: PlayTest;
  importer: Importer;
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
