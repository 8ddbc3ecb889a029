import type { Mention, Name } from '../../project/rename/mention';

type Popup =
  | { type: 'palette'; query?: string }
  | { type: 'shortcuts' }
  | { type: 'rename'; name: Name }
  | { type: 'delete'; what: string; uses: Mention[]; remove: () => void };

/** The dialog that a command has opened over the workspace. */
class Popups {
  current = $state.raw<Popup>();
}

export const popups = new Popups();
