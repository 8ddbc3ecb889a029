// Puts a new object on a cell.
import { cellOfObject } from '../../../content/maps/geometry';
import { effectiveObjects, type Point, type TiledMap } from '../../../tiled';
import { addedIds, moveObjects } from '../../../tiled/edit/objects';
import { contains } from '../../../tiled/edit/shapes';
import { dropObjects, gameObject, type Placeable } from '../game-objects';
import type { Session } from '../session.svelte';
import { cellOf, type Tool } from './tool';

/** These want their properties filled in, so they are selected once placed. */
const WITH_SETTINGS = ['door', 'exit', 'goal'];

function withPlaced({ open, layer }: Session, what: Placeable, cell: Point): TiledMap {
  const { saved } = open;
  if (!contains(open.limits, cell)) return saved;
  // A map has one start, so placing it again moves it.
  const start =
    what.class === 'start' &&
    effectiveObjects(open.savedResolved).find((one) => one.class === 'start');
  if (!start) return dropObjects(saved, [gameObject(saved, what, cell)], layer?.layer.id);
  const from = cellOfObject(saved, start);
  const by = { x: (cell.x - from.x) * saved.tileWidth, y: (cell.y - from.y) * saved.tileHeight };
  return moveObjects(saved, [start.object.id], by);
}

export const placing =
  (what: Placeable): Tool =>
  (session) => {
    const move = (at: Point): void => {
      session.open.preview(withPlaced(session, what, cellOf(at)));
      session.ghost = { ...cellOf(at), width: 1, height: 1 };
    };
    const release = (at: Point): void => {
      const { saved } = session.open;
      const placed = withPlaced(session, what, cellOf(at));
      session.open.commit(`Place ${what.ref ?? what.class}`, placed);
      session.select(WITH_SETTINGS.includes(what.class) ? addedIds(saved, placed) : []);
    };
    return { move, press: () => ({ move, release }) };
  };

export const place: Tool = (session) => placing(session.placing)(session);
