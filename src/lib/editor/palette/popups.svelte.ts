import type { Kind } from '../../model/fields';
import type { RowsPlan } from '../../project/csv/rows';
import type { Name } from '../../model/names';
import type { Mention } from '../../project/rename/mention';
import type { Category } from '../tree/sections';

type Popup =
  | { type: 'palette'; query?: string }
  | { type: 'shortcuts' }
  | { type: 'export' }
  | { type: 'data' }
  | { type: 'rename'; name: Name }
  | { type: 'new'; category: Category }
  | { type: 'csv'; kind?: Kind; name: string; source: Uint8Array | RowsPlan }
  | { type: 'delete'; what: string; uses: Mention[]; remove: () => void };

/** The dialog that a command has opened over the workspace. */
class Popups {
  current = $state.raw<Popup>();
}

export const popups = new Popups();
