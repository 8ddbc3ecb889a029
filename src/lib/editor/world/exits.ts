// Makes and removes the exits that link one level to another.
import { cellFault } from '../../content/maps/check-objects';
import type { GameObject } from '../../content/maps/game-objects';
import { cellOfObject } from '../../content/maps/geometry';
import type { MapUnit } from '../../content/maps/map-unit';
import { isAt } from '../../grid/directions';
import { unusedName } from '../../project/names';
import { createProperties, effectiveObjects, NO_PROPERTIES } from '../../tiled';
import type { Point, ResolvedMap, TiledMap } from '../../tiled';
import { addedIds, removeObjects } from '../../tiled/edit/objects';
import { withDoorways, type Doorways } from '../map/doorways';
import { dropObjects, gameObject } from '../map/game-objects';
import { terrainsOf } from '../map/terrains';

export type Playable = NonNullable<MapUnit['play']>;

/** One end of a link. A generated level has no map, and is entered at its start. */
export interface End {
  level: string;
  place?: { resolved: ResolvedMap; cell: Point };
}

const freshName = (resolved: ResolvedMap, wanted: string): string =>
  unusedName(
    wanted,
    effectiveObjects(resolved).map(({ name }) => name),
  );

function withPoint(map: TiledMap, cell: Point, name: string): TiledMap {
  const at = { x: (cell.x + 0.5) * map.tileWidth, y: (cell.y + 0.5) * map.tileHeight };
  return dropObjects(map, [
    { id: 0, name, ...at, shape: { kind: 'point' }, properties: NO_PROPERTIES },
  ]);
}

/** Where an exit with this `at` arrives. */
export function arrivalCell(resolved: ResolvedMap, at: string): Point | undefined {
  const found = effectiveObjects(resolved).find((one) =>
    at ? one.name === at : one.class === 'start',
  );
  return found && cellOfObject(resolved.map, found);
}

export function arrivalFault({ solid }: Playable, cell: Point | undefined): string | undefined {
  if (!cell) return 'Click a cell.';
  const fault = cellFault(solid, cell);
  return fault && `The hero would be ${fault}.`;
}

/** The name of an object on a cell, that no other has. With no such object, the map gains a point. */
export function withArrival(
  resolved: ResolvedMap,
  cell: Point,
  wanted: string,
): { map: TiledMap; name: string } {
  const { map } = resolved;
  const objects = effectiveObjects(resolved);
  const there = objects.find(
    (one) =>
      one.name !== '' &&
      // These are entered at their first cell, and not at their middle.
      !['area', 'path'].includes(one.class) &&
      isAt(cellOfObject(map, one), cell) &&
      objects.every((other) => other === one || other.name !== one.name),
  );
  if (there) return { map, name: there.name };
  const name = freshName(resolved, wanted);
  return { map: withPoint(map, cell, name), name };
}

function withExit(
  { resolved, cell }: NonNullable<End['place']>,
  name: string | undefined,
  to: string,
  at: string | undefined,
): Doorways {
  const { map } = resolved;
  const properties = createProperties({ to, ...(at && { at }) });
  const added = dropObjects(map, [
    { ...gameObject(map, { class: 'exit' }, cell), name, properties },
  ]);
  return withDoorways(resolved, added, addedIds(map, added), terrainsOf(resolved.tilesets));
}

/** The maps that change, by path. With `isTwoWay`, each end is an exit that arrives on the other. */
export function linked(from: Required<End>, to: End, isTwoWay: boolean): Map<string, Doorways> {
  const { path } = from.place.resolved;
  if (!to.place) return new Map([[path, withExit(from.place, undefined, to.level, undefined)]]);
  const { resolved, cell } = to.place;
  if (!isTwoWay) {
    const { map, name } = withArrival(resolved, cell, `from-${from.level}`);
    const exit = withExit(from.place, undefined, to.level, name);
    return new Map([
      [path, exit],
      ...(map === resolved.map ? [] : [[resolved.path, { map }] as const]),
    ]);
  }
  const out = freshName(from.place.resolved, `to-${to.level}`);
  const back = freshName(resolved, `to-${from.level}`);
  return new Map([
    [path, withExit(from.place, out, to.level, back)],
    [resolved.path, withExit(to.place, back, from.level, out)],
  ]);
}

/** The objects of a map that are exits to a level. */
export const exitsTo = ({ objects }: Playable, level: string): GameObject[] =>
  objects.filter((one) => one.class === 'exit' && String(one.written.to) === level);

/** An exit that others arrive at leaves a point of that name, so that they still can. */
export function unlinked(
  resolved: ResolvedMap,
  play: Playable,
  level: string,
  arrivals: ReadonlySet<string>,
): TiledMap {
  const exits = exitsTo(play, level);
  const ids = exits.map(({ source }) => source.object.id);
  return exits
    .filter(({ source }) => arrivals.has(source.name))
    .reduce(
      (map, { cell, source }) => withPoint(map, cell, source.name),
      removeObjects(resolved.map, ids),
    );
}
