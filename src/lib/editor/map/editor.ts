import type { TiledMap } from '../../tiled';
import type { Workspace } from '../workspace/workspace.svelte';
import { Gestures } from './gestures.svelte';
import { OpenMap } from './open-map.svelte';
import { Session } from './session.svelte';
import { View } from './view.svelte';

/** The parts of one map's editor, which its components share. */
export interface Editor {
  workspace: Workspace;
  open: OpenMap;
  session: Session;
  view: View;
  gestures: Gestures;
}

/** Call while a component starts, since the parts have effects. */
export function createEditor(workspace: Workspace, path: string, read: () => TiledMap): Editor {
  const open = new OpenMap(workspace, path, read);
  const session = new Session(workspace, open);
  return {
    workspace,
    open,
    session,
    view: new View(open, workspace.id),
    gestures: new Gestures(session),
  };
}
