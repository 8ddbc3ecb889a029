// An open project and its panes, with no screen and no storage.
import { vi } from 'vitest';
import { Panes } from '../../src/lib/editor/panes/panes.svelte';
import { ViewRegistry } from '../../src/lib/editor/panes/registry';
import { VIEWS } from '../../src/lib/editor/views';
import { ProjectState } from '../../src/lib/editor/workspace/project-state.svelte';
import { filesOf, projectWith } from './projects';

vi.mock('../../src/lib/editor/saving/autosave.svelte', () => ({
  Autosave: class {
    changed() {}
  },
}));
vi.mock('../../src/lib/editor/ui/theme', () => ({ theme: { value: 'dark' } }));
// Compiling the screens would take longer than all of these tests.
vi.mock('../../src/lib/editor/arena/ArenaPane.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/balance/BalanceView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/definition/DefinitionView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/file/OpenFile.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/lab/OpenLab.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/names/SearchView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/names/UsagesView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/play/PlayPane.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/play/TestsView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/proof/ProofView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/saving/SnapshotsView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/table/TableView.svelte', () => ({ default: {} }));
vi.mock('../../src/lib/editor/world/WorldView.svelte', () => ({ default: {} }));

export function openProject(texts, { format, shown } = {}) {
  const loaded = { files: filesOf(projectWith(texts)) };
  const surroundings = { place: () => panes.place, isPlaying: () => false };
  const project = new ProjectState('test', undefined, loaded, surroundings, format);
  const panes = new Panes(project, new ViewRegistry(VIEWS, () => project.format), shown, () => {});
  const go = (address) => panes.open(panes.views.decode(address));
  const add = (address) => panes.add(panes.views.decode(address), 'right');
  /** With a star on the current one. */
  const open = () =>
    panes.all.map((pane) => panes.views.encode(pane.place) + (pane === panes.current ? '*' : ''));
  return { project, panes, go, add, open };
}
