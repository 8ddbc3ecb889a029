// Draws the objects that are shapes: an area by its corners, a path by dragging along it.
import { isAt } from '../../../grid/directions';
import type { Point, TiledMap, TiledObject } from '../../../tiled';
import { addedIds } from '../../../tiled/edit/objects';
import { contains, line, spanning } from '../../../tiled/edit/shapes';
import { dropObjects, gameObject } from '../game-objects';
import { cellOf, type Begin, type ToolContext } from './tool';

type Context = Pick<ToolContext, 'open' | 'layer' | 'select' | 'ghost'>;

function areaOver(map: TiledMap, trail: Point[]): TiledObject {
  const box = spanning(trail[0]!, trail.at(-1)!);
  return {
    ...gameObject(map, { class: 'area' }, box),
    width: box.width * map.tileWidth,
    height: box.height * map.tileHeight,
  };
}

/** Keeps the cells where the trail turns. One that ends where it began is a loop. */
function pathAlong(map: TiledMap, trail: Point[]): TiledObject {
  const isCorner = ({ x, y }: Point, index: number): boolean => {
    const before = trail[index - 1];
    const after = trail[index + 1];
    return !before || !after || x - before.x !== after.x - x || y - before.y !== after.y - y;
  };
  const start = trail[0]!;
  const isLoop = trail.length > 3 && isAt(start, trail.at(-1)!);
  const corners = trail.filter(isCorner).slice(0, isLoop ? -1 : undefined);
  const points = corners.map(({ x, y }) => ({
    x: (x - start.x) * map.tileWidth,
    y: (y - start.y) * map.tileHeight,
  }));
  return {
    ...gameObject(map, { class: 'path' }, { x: start.x + 0.5, y: start.y + 0.5 }),
    width: 0,
    height: 0,
    shape: { kind: isLoop ? 'polygon' : 'polyline', points },
  };
}

export const outlining =
  (name: 'area' | 'path'): Begin<Context> =>
  (context) => {
    const { open } = context;
    const { saved } = open;
    const trail: Point[] = [];
    const drawn = (): TiledMap =>
      dropObjects(
        saved,
        [(name === 'area' ? areaOver : pathAlong)(saved, trail)],
        context.layer?.layer.id,
      );

    const extend = (at: Point): void => {
      const cells = trail.length === 0 ? [cellOf(at)] : line(trail.at(-1)!, cellOf(at)).slice(1);
      trail.push(...cells.filter((cell) => contains(open.limits, cell)));
      if (trail.length > 0) open.preview(drawn());
    };
    const release = (): void => {
      if (trail.length < (name === 'path' ? 2 : 1)) return open.preview(undefined);
      const map = drawn();
      open.commit(`Draw ${name === 'area' ? 'an area' : 'a path'}`, map);
      context.select(addedIds(saved, map));
    };
    return {
      move: (at) => void (context.ghost = { ...cellOf(at), width: 1, height: 1 }),
      press: (at) => (extend(at), { move: extend, release }),
    };
  };
