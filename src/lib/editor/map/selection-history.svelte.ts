import { untrack } from 'svelte';
import type { Rectangle, TiledMap } from '../../tiled';
import type { Session } from './session.svelte';

interface Selected {
  cells: Rectangle | undefined;
  ids: readonly number[];
}

/** What was selected when a map gave way to another. Undo and redo bring back the very same map. */
const selections = new WeakMap<TiledMap, Selected>();

/** Has undo and redo restore the selection. Call while a component starts. */
export function followHistory(session: Session): void {
  let last: { map: TiledMap; selected: Selected } | undefined;
  $effect(() => {
    const map = session.open.stored;
    if (last && last.map !== map) selections.set(last.map, last.selected);
    const earlier = selections.get(map);
    selections.delete(map);
    if (earlier)
      untrack(() => {
        if (earlier.ids.length > 0 && !session.isOnObjects) session.chooseTool('objects');
        session.selection = earlier.cells;
        session.select(earlier.ids);
      });
    last = { map, selected: { cells: session.selection, ids: session.selectedIds } };
  });
}
