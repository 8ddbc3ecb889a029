import { distance, isAt, type Point } from '../../../grid/directions';
import { objectsOfClass } from '../../../model/level-map';
import { defineBehavior } from '../../core/part';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import { WALK } from '../../systems/movement';
import { approach } from '../../systems/pathfinding';

/** The path that its placement names, or else the one with a corner nearest to where it began. */
function cornersFor(world: World, self: Creature): Point[] {
  const placement = world.objectWithKey(self.placement);
  const name = placement && 'path' in placement ? placement.path : undefined;
  const gap = (corners: Point[]): number =>
    Math.min(...corners.map((corner) => distance(corner, self.home)));
  const paths = objectsOfClass(world.terrain.map, 'path').filter(
    (path) => name === undefined || path.name === name,
  );
  return paths.map((path) => path.cells ?? [path]).sort((a, b) => gap(a) - gap(b))[0] ?? [];
}

function nextCorner(
  world: World,
  self: Creature,
  isReached: (corner: Point) => boolean,
): Point | undefined {
  const corners = cornersFor(world, self);
  if (corners.length === 0) return undefined;
  const isLoop = isAt(corners[0]!, corners.at(-1)!);
  const round = isLoop ? corners : [...corners, ...corners.slice(1, -1).reverse()];
  const next = (): Point => round[self.waypoint % round.length]!;
  for (let tried = 0; tried < round.length && isReached(next()); tried++)
    self.waypoint = (self.waypoint + 1) % round.length;
  return next();
}

export const patrol = defineBehavior({
  help: 'Walks a path drawn on the map: there and back along a line, round and round a polygon.',
  sentence: 'patrol',
  fields: {},
  footprint: () => WALK,
  compile:
    () =>
    (world, { self }) => {
      // A corner that someone else stands on counts as reached from beside it.
      const isReached = (corner: Point): boolean =>
        distance(self, corner) <= (world.creatureAt(corner) ? 1 : 0);
      const corner = nextCorner(world, self, isReached);
      return corner ? approach(world, self, corner, 0) : 'noPath';
    },
  steer: () => (world, self) => {
    const corner = nextCorner(world, self, ({ x }) => x === self.x);
    return corner && Math.sign(corner.x - self.x);
  },
});
