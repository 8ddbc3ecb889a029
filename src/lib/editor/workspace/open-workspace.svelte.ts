import { onDestroy, onMount, untrack } from 'svelte';
import type { Loaded, ProjectStore } from '../../storage/project-store';
import { Importer, provideImporter } from '../import/importer.svelte';
import { provideWorkspace, type Workspace } from '../palette/command';
import { Dock, provideDock } from '../panes/dock.svelte';
import { Panes, providePanes, type Shown } from '../panes/panes.svelte';
import { ViewRegistry } from '../panes/registry';
import { followUrl, urlWriter } from '../panes/url';
import { PlayTest, providePlay } from '../play/play-test.svelte';
import { Preference } from '../ui/preference.svelte';
import { VIEWS } from '../views';
import { ProjectState, provideProject } from './project-state.svelte';
import { whenOpened } from './when-opened';

/** Makes the parts of an open project, and hands them to the components below the caller. */
export function openWorkspace(id: string, store: ProjectStore, loaded: Loaded): Workspace {
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const project: ProjectState = new ProjectState(id, store, loaded, {
    place: () => untrack(() => panes.place),
    isPlaying: () => play.isOnScreen,
  });
  const shown = new Preference<Shown | undefined>(`panes:${id}`, undefined);
  const views = new ViewRegistry(VIEWS, () => project.format);
  const panes: Panes = new Panes(
    project,
    views,
    shown.value,
    urlWriter(
      () => panes,
      () => isOpen,
    ),
  );
  const play: PlayTest = new PlayTest(project, panes);
  followUrl(panes);
  $effect(() => void (shown.value = panes.shown));

  const workspace = provideWorkspace({
    project: provideProject(project),
    panes: providePanes(panes),
    dock: provideDock(new Dock(panes, id)),
    play: providePlay(play),
    importer: provideImporter(new Importer(project, panes)),
  });
  onMount(() => {
    whenOpened.get(id)?.(workspace);
    whenOpened.delete(id);
  });
  return workspace;
}
