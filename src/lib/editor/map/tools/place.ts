// Puts a new object on a cell.
import MapPinPlus from '@lucide/svelte/icons/map-pin-plus';
import { isObjectClass } from '../../../content/maps/game-objects';
import { cellOfObject } from '../../../content/maps/geometry';
import { FORMAT } from '../../../engine';
import { isAt } from '../../../grid/directions';
import { classIn } from '../../../model/format';
import { effectiveObjects, type Point, type TiledMap } from '../../../tiled';
import { addedIds, moveObjects } from '../../../tiled/edit/objects';
import { contains } from '../../../tiled/edit/shapes';
import { dropObjects, gameObject, textProperty, type Placeable } from '../game-objects';
import { outlining } from './outline';
import { cellOf, type Begin, type Tool, type ToolContext } from './tool';

type Context = Pick<
  ToolContext,
  'open' | 'layer' | 'placing' | 'select' | 'ghost' | 'withDoorways' | 'arrange'
>;

/** A fixture with properties wants them filled in, so it is selected once placed. */
function hasSettings(name: string): boolean {
  if (!isObjectClass(name)) return true;
  const { role, fields } = classIn(FORMAT, name);
  return !role && Object.keys(fields).some((key) => key !== 'when');
}

export const placing =
  (what: Placeable): Begin<Context> =>
  (context) => {
    const { open } = context;
    const { saved } = open;
    const alike = effectiveObjects(open.savedResolved)
      .filter((one) => one.class === what.class && textProperty(one, 'ref') === (what.ref ?? ''))
      .map((one) => ({ id: one.object.id, cell: cellOfObject(saved, one) }));

    const placedAt = (cell: Point): TiledMap => {
      // A double click must not hide one thing under its twin.
      if (!contains(open.limits, cell) || alike.some((one) => isAt(one.cell, cell))) return saved;
      // A map has one start, so placing it again moves it.
      if (what.class === 'start' && alike[0]) {
        const { id, cell: from } = alike[0];
        return moveObjects(saved, [id], {
          x: (cell.x - from.x) * saved.tileWidth,
          y: (cell.y - from.y) * saved.tileHeight,
        });
      }
      return dropObjects(saved, [gameObject(saved, what, cell)], context.layer?.layer.id);
    };
    const move = (at: Point): void => {
      const placed = placedAt(cellOf(at));
      open.preview(context.withDoorways(placed, addedIds(saved, placed)).map);
      context.ghost = { ...cellOf(at), width: 1, height: 1 };
    };
    const release = (at: Point): void => {
      const placed = placedAt(cellOf(at));
      if (placed === saved) return;
      context.arrange(`Place ${what.ref ?? what.class}`, placed, addedIds(saved, placed));
      context.select(hasSettings(what.class) ? addedIds(saved, placed) : []);
    };
    return { move, press: () => ({ move, release }) };
  };

const begin: Begin<Context> = (context) => {
  const name = context.placing.class;
  return (name === 'area' || name === 'path' ? outlining(name) : placing(context.placing))(context);
};

export const place: Tool = {
  label: 'Place objects',
  key: 'I',
  icon: MapPinPlus,
  hint: 'Click to place what is chosen in the palette. Drag out an area, or along a path.',
  kind: 'objects',
  begin,
};
