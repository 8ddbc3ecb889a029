// Everything that can be asked for by name. The palette, the keys and their list all read this.
import { KINDS } from '../../model/fields';
import type { Name } from '../../model/names';
import type { Mention } from '../../project/rename/mention';
import { NOUNS, pluralOf } from '../../schema/describe';
import { manualUrl } from '../manual/address';
import { pageAbout } from '../manual/page-about';
import { askToRename, follow, nameOfPlace, showUsages } from '../names/actions';
import type { Action } from '../names/quick-fix';
import { askOrRemove, duplicate } from '../tree/actions';
import { notify } from '../ui/notices.svelte';
import { theme } from '../ui/theme';
import { downloadTiledProject, downloadZip } from '../workspace/downloads';
import { GAME, WORLD } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';
import { textCursor } from '../yaml/names';
import { popups } from './popups.svelte';

export interface Command extends Action {
  /** As in `Ctrl+Shift+F`. The first is the one that is shown. */
  keys?: string[];
  /** In a box whose text is not in the project, its keys keep their usual meaning. */
  isUndo?: boolean;
}

export const FIX = 'Fix: ';

export function commandsOf(workspace: Workspace): Command[] {
  const { play, place } = workspace;
  const withName = (act: (name: Name & Partial<Mention>) => void) => () => {
    const name = textCursor()?.mention ?? nameOfPlace(place);
    if (name) act(name);
    else notify('Put the cursor on an id, or open a definition or a file, first.');
  };
  const palette = (query?: string) => () => (popups.current = { type: 'palette', query });
  const search = () => {
    const query = textCursor()?.selected ?? (place.type === 'search' ? place.query : '');
    workspace.open({ type: 'search', query }, {});
  };
  const isThing = (place.type === 'definition' || place.type === 'file') && workspace.fileOf(place);
  const otherTheme = theme.value === 'dark' ? 'light' : 'dark';

  // prettier-ignore
  return [
    { label: 'Go to anything, or run a command', keys: ['Ctrl+K', 'Ctrl+P', 'Ctrl+Shift+P'], run: palette() },
    { label: 'Search all text', keys: ['Ctrl+Shift+F'], run: search },
    { label: 'Rename', keys: ['Shift+F2'], run: withName(askToRename) },
    { label: 'Find usages', keys: ['Shift+F12'], run: withName((name) => showUsages(workspace, name)) },
    { label: 'Follow the reference', keys: ['Ctrl+B'], run: withName((name) => follow(workspace, name)) },
    { label: 'Quick fixes', keys: ['Ctrl+.'], run: palette(FIX) },
    { label: 'Undo', keys: ['Ctrl+Z'], isUndo: true, run: () => workspace.undo() },
    { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], isUndo: true, run: () => workspace.redo() },
    { label: 'Save now', keys: ['Ctrl+S'], run: () => (workspace.finishPending(), workspace.settle()) },
    { label: 'Quick play', keys: ['F2', 'Ctrl+Enter'], run: () => play.again() },
    { label: 'Close the game', keys: ['F4'], run: () => play.stop() },
    { label: 'Keyboard shortcuts', keys: ['F1'], run: () => (popups.current = { type: 'shortcuts' }) },
    { label: 'Help: open the manual', run: () => window.open(manualUrl(pageAbout(place))) },
    { label: 'Help: show the first steps', run: () => (workspace.firstSteps.value = []) },
    { label: 'Play, from the menu', run: () => play.openMenu() },
    { label: 'Open the game’s settings', run: () => workspace.open(GAME) },
    { label: 'Open the world', run: () => workspace.open(WORLD) },
    { label: 'Open the proof that it can be won', run: () => workspace.open({ type: 'proof' }) },
    { label: 'Open the balance: win rates and tuning', run: () => workspace.open({ type: 'balance' }) },
    { label: 'Open the snapshots', run: () => workspace.open({ type: 'snapshots' }) },
    { label: 'Open the tests and replays', run: () => workspace.open({ type: 'tests' }) },
    { label: 'Play with the loadout', run: () => play.tryLoadout() },
    ...(isThing ? [
      { label: 'Duplicate what is open', run: () => duplicate(workspace, place) },
      { label: 'Delete what is open', run: () => askOrRemove(workspace, place) },
    ] : []),
    ...KINDS.map((kind) => ({
      label: `Table of ${pluralOf(kind)}`, run: () => workspace.open({ type: 'table', kind }),
    })),
    ...[...KINDS, 'maps' as const].map((category) => ({
      label: `New ${NOUNS[category]}`, run: () => (popups.current = { type: 'new', category }),
    })),
    { label: 'Download as a zip', run: () => downloadZip(workspace) },
    { label: 'Export the game', run: () => (popups.current = { type: 'export' }) },
    { label: 'Export a project file for Tiled', run: () => downloadTiledProject(workspace) },
    { label: `Use the ${otherTheme} theme`, run: () => (theme.value = otherTheme) },
  ];
}
