// Everything that can be asked for by name. The palette, the menus, the keys and their list all read this.
import type { Name } from '../../model/names';
import type { Mention } from '../../project/rename/mention';
import { nounFor } from '../../schema/describe';
import { choosingWalls } from '../import/choose-walls.svelte';
import { manualUrl } from '../manual/address';
import { askToRename, follow, showUsages } from '../names/actions';
import { paneCommands } from '../panes/commands';
import { askOrRemove, duplicate, isThing } from '../tree/actions';
import { categoriesOf } from '../tree/sections';
import { notify } from '../ui/notices.svelte';
import { theme } from '../ui/theme';
import { downloadTiledProject, downloadZip } from '../workspace/downloads';
import { problemsShown, treeShown } from '../workspace/folds';
import { textCursor } from '../yaml/names';
import type { Command, Workspace } from './command';
import { popups } from './popups.svelte';

export const FIX = 'Fix: ';

const NEW_WORDS: Record<string, string> = {
  maps: 'level room',
  files: 'yaml',
  tilesets: 'tiles sheet',
  monsters: 'enemy creature',
  npcs: 'npc dialogue',
};

export function commandsOf(workspace: Workspace): Command[] {
  const { project, panes, importer } = workspace;
  const { place } = panes;
  const view = panes.views.of(place);
  const withName = (act: (name: Name & Partial<Mention>) => void) => () => {
    const name = textCursor()?.mention ?? view.name?.(place);
    if (name) act(name);
    else notify('Put the cursor on an id, or open a definition or a file, first.');
  };
  const palette = (query?: string) => () => (popups.current = { type: 'palette', query });
  const otherTheme = theme.value === 'dark' ? 'light' : 'dark';
  // prettier-ignore
  return [
    { label: 'Go to anything, or run a command', keys: ['Ctrl+K', 'Ctrl+P', 'Ctrl+Shift+P'], menu: 'Help', run: palette() },
    { label: 'Undo', keys: ['Ctrl+Z'], menu: 'Edit', isUndo: true, run: () => panes.undo() },
    { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], menu: 'Edit', isUndo: true, run: () => panes.redo() },
    { label: 'Rename', keys: ['Shift+F2'], menu: 'Edit', words: 'move change id', run: withName(askToRename) },
    { label: 'Find usages', keys: ['Shift+F12'], menu: 'Edit', words: 'references where used', run: withName((name) => showUsages(panes, name)) },
    { label: 'Follow the reference', keys: ['Ctrl+B'], words: 'go to definition jump', run: withName((name) => follow(project, panes, name)) },
    { label: 'Quick fixes', keys: ['Ctrl+.'], menu: 'Edit', words: 'problems errors mend repair', run: palette(FIX) },
    ...(isThing(place) && panes.fileOf(place) ? [
      { label: 'Duplicate what is open', menu: 'Edit', words: 'copy clone', run: () => duplicate(project, panes, place) },
      { label: 'Delete what is open', menu: 'Edit', words: 'remove', run: () => askOrRemove(project, panes, place) },
    ] satisfies Command[] : []),
    { label: 'New…', menu: 'Project', words: 'create add', run: palette('New ') },
    { label: 'Import maps, tilesets and pictures', words: 'tiled tmx ldtk png image zip upload open add files', run: () => importer.add() },
    { label: 'Choose the walls', words: 'solid collision layer property intgrid', run: () => (choosingWalls.on = {}) },
    { label: 'Save now', keys: ['Ctrl+S'], run: () => (panes.finishPending(), project.settle()) },
    ...panes.views.offeredIn(project).flatMap((one) => one.commands?.(workspace) ?? []),
    ...categoriesOf(project.format).map((category) => ({
      label: `New ${nounFor(project.format, category)}`, words: `create add make ${NEW_WORDS[category] ?? ''}`, run: () => (popups.current = { type: 'new', category }),
    })),
    { label: 'All projects', menu: 'Project', words: 'home page close leave open another', run: () => (panes.finishPending(), (location.hash = '#/')) },
    { label: 'Download as a zip', menu: 'Project', words: 'export backup save copy project', run: () => downloadZip(project) },
    ...(project.isDataOnly ? [] : [{ label: 'Export the game', menu: 'Project', words: 'share publish build html itch web', run: () => (popups.current = { type: 'export' }) }] satisfies Command[]),
    { label: 'Export the data as JSON', menu: 'Project', words: 'compile types typescript schema engine phaser godot', run: () => (popups.current = { type: 'data' }) },
    { label: 'Export a project file for Tiled', menu: 'Project', run: () => downloadTiledProject(project) },
    ...paneCommands(workspace),
    { label: `${treeShown.value ? 'Hide' : 'Show'} the project tree`, keys: ['Ctrl+Shift+E'], menu: 'View', words: 'sidebar explorer fold toggle', run: () => (treeShown.value = !treeShown.value) },
    { label: `${problemsShown.value ? 'Fold' : 'Show'} the problems`, keys: ['Ctrl+J'], menu: 'View', words: 'errors warnings hide toggle', run: () => (problemsShown.value = !problemsShown.value) },
    { label: `Use the ${otherTheme} theme`, menu: 'View', words: 'dark light mode colors colours', run: () => (theme.value = otherTheme) },
    { label: 'Keyboard shortcuts', keys: ['F1'], menu: 'Help', words: 'help keys hotkeys', run: () => (popups.current = { type: 'shortcuts' }) },
    // In a tab of its own, since leaving the project would end its undo history.
    { label: 'Open the manual', menu: 'Help', words: 'help docs documentation guide', run: () => window.open(manualUrl(view.manual(place))) },
    ...(project.isDataOnly ? [] : [{ label: 'Show the first steps', menu: 'Help', words: 'help tutorial getting started', run: () => ((project.firstSteps.value = []), (treeShown.value = true)) }] satisfies Command[]),
  ];
}
