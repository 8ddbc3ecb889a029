import type { TiledMap } from '../../tiled';
import type { PlayTest } from '../play/play-test.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { Gestures } from './gestures.svelte';
import { OpenMap } from './open-map.svelte';
import { followHistory } from './selection-history.svelte';
import { Session } from './session.svelte';
import { View } from './view.svelte';

/** The parts of one map's editor, which its components share. */
export interface Editor {
  project: ProjectState;
  play: Pick<PlayTest, 'tryMap'>;
  open: OpenMap;
  session: Session;
  view: View;
  gestures: Gestures;
}

/** Call while a component starts, since the parts have effects. */
export function createEditor(
  project: ProjectState,
  play: Editor['play'],
  path: string,
  read: () => TiledMap,
): Editor {
  const open = new OpenMap(project, path, read);
  const session = new Session(project, open);
  followHistory(session);
  return {
    project,
    play,
    open,
    session,
    view: new View(open, project.id),
    gestures: new Gestures(session),
  };
}
