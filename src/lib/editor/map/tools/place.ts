// Puts a new object on a cell.
import MapPinPlus from '@lucide/svelte/icons/map-pin-plus';
import { cellOfObject } from '../../../content/maps/geometry';
import { isSolidLayer, isSolidTile } from '../../../content/maps/solid';
import { FORMAT } from '../../../engine';
import { isAt } from '../../../grid/directions';
import { classIn } from '../../../model/format';
import { effectiveObjects, findTile, type Point, type TiledMap } from '../../../tiled';
import { editCells } from '../../../tiled/edit/layers';
import { addedIds, moveObjects } from '../../../tiled/edit/objects';
import { contains } from '../../../tiled/edit/shapes';
import {
  dropObjects,
  gameObject,
  isWithinReach,
  textProperty,
  type Placeable,
} from '../game-objects';
import { outlining } from './outline';
import { cellOf, type Begin, type Tool, type ToolContext } from './tool';

type Context = Pick<ToolContext, 'open' | 'layer' | 'terrains' | 'placing' | 'select' | 'ghost'>;

/** A fixture with properties wants them filled in, so it is selected once placed. */
function hasSettings(name: string): boolean {
  const { role, fields } = classIn(FORMAT, name);
  return !role && Object.keys(fields).some((key) => key !== 'when');
}

/** Takes any wall terrain off a cell, and joins up what is left. */
function withDoorway({ open, terrains }: Context, cell: Point): TiledMap {
  const bounds = open.saved.infinite ? undefined : open.area;
  const stroke = { points: [cell], erase: true, bounds, luck: () => 0 };
  return open.layers.filter(isWithinReach).reduce(
    (map, placed) =>
      editCells(map, placed.layer.id, (cells) => {
        const gid = cells.get(cell.x, cell.y);
        const isSolid =
          isSolidLayer(placed) || isSolidTile(findTile(open.savedResolved.tilesets, gid)?.tile);
        const wall = terrains.find(({ brush }) => brush.paints === 'cells' && brush.owns(gid));
        return wall && isSolid ? wall.brush.paint(cells, stroke) : cells;
      }),
    open.saved,
  );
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
      const ground = classIn(FORMAT, what.class).opensWall ? withDoorway(context, cell) : saved;
      return dropObjects(ground, [gameObject(saved, what, cell)], context.layer?.layer.id);
    };
    const move = (at: Point): void => {
      open.preview(placedAt(cellOf(at)));
      context.ghost = { ...cellOf(at), width: 1, height: 1 };
    };
    const release = (at: Point): void => {
      const placed = placedAt(cellOf(at));
      if (placed === saved) return;
      open.commit(`Place ${what.ref ?? what.class}`, placed);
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
