// Why painting changes nothing, and what would help.
import type { Point } from '../../tiled';
import { updateLayer } from '../../tiled/edit/layers';
import { contains } from '../../tiled/edit/shapes';
import { notify, type Notice } from '../ui/notices.svelte';
import type { Session } from './session.svelte';

type Reason = Pick<Notice, 'text' | 'action'>;

/** The current layer's obstacle, which may be a group's around it. */
function ofLayer({ obstacle, layer: placed, open }: Session): Reason | undefined {
  if (!obstacle) return undefined;
  if (placed?.layer.kind !== 'tiles') return { text: obstacle };
  const ids = [placed.layer, ...placed.groups].map(({ id }) => id);
  const unlock = (): void =>
    open.commit(
      `Unlock the layer ${placed.layer.name}`,
      ids.reduce((map, id) => updateLayer(map, id, { locked: false }), open.saved),
    );
  const action = placed.locked
    ? { label: 'Unlock it', run: unlock }
    : { label: 'Show it', run: () => ids.forEach((id) => open.showLayer(id, true)) };
  return { text: obstacle, action };
}

/** What keeps any brush off a cell of the current layer. */
export function obstacleAt(session: Session, cell?: Point): Reason | undefined {
  const { open, selection, obstacle } = session;
  if (obstacle || !cell) return ofLayer(session);
  if (!contains(open.limits, cell)) {
    const action = { label: 'Resize the map…', run: () => (session.dialog = 'resize') };
    return { text: 'That is outside the map.', action };
  }
  if (!selection || contains(selection, cell)) return undefined;
  const action = { label: 'Select nothing', run: () => (session.selection = undefined) };
  return {
    text: 'Painting stays inside the selection. Press Escape to clear the selection.',
    action,
  };
}

function nothingToErase(session: Session, { x, y }: Point): Reason | undefined {
  const other = session.open.layers.findLast(
    ({ layer, visible }) => visible && layer.kind === 'tiles' && layer.cells.get(x, y),
  )?.layer;
  if (!session.isErasing || !other) return undefined;
  return {
    text: `The layer "${session.layer?.layer.name}" has nothing there. That tile is on "${other.name}".`,
    action: { label: `Go to ${other.name}`, run: () => session.chooseLayer(other.id) },
  };
}

/** Call when a stroke that began on `cell`, or a command, has changed nothing. */
export function explainNoEffect(session: Session, cell?: Point): void {
  const reason = obstacleAt(session, cell) ?? (cell && nothingToErase(session, cell));
  if (reason) notify(reason.text, 'plain', reason.action);
}
