// Walking by what the hero knows: to a clicked cell, to the stairs, or into the unknown.
import type { World } from '../engine/grid/world';
import { DIRECTIONS, DX, DY, distance, type Direction, type Point } from '../grid/directions';

export type Goal = (at: Point) => boolean;

/** Those who keep still are remembered out of sight, or a walk would turn back and forth. */
function isKnownToBeTaken(world: World, at: Point): boolean {
  const creature = world.creatureAt(at);
  if (!creature) return false;
  return world.isVisible(at) || world.isAsleep(creature) || !world.statsOf(creature).moves;
}

/** The first step of a shortest known way to a goal: round creatures, or failing that up to one. */
export const firstStep = (world: World, isGoal: Goal): Direction | undefined =>
  search(world, isGoal, (at) => isKnownToBeTaken(world, at)) ?? search(world, isGoal, () => false);

/** Only the last cell of a way may set anything off. */
function search(world: World, isGoal: Goal, isTaken: Goal): Direction | undefined {
  const { terrain, floor, state } = world;
  const { walls } = terrain;
  const canCross = (at: Point): boolean =>
    terrain.fixturesAt(walls.cellAt(at)).every((fixture) => {
      return fixture.class === 'door' || (fixture.class === 'goal' && fixture.needs.length > 0);
    }) &&
    terrain.missingKey(at, state.belongings.items) === undefined &&
    !isTaken(at);

  const visited = new Set([walls.cellAt(state.hero)]);
  const queue: { from: Point; first?: Direction }[] = [{ from: state.hero }];
  for (const { from, first } of queue) {
    // Straight steps come first, so that a walk does not zigzag.
    for (const way of [0, 2, 4, 6, 1, 3, 5, 7]) {
      const to = { x: from.x + DX[way]!, y: from.y + DY[way]! };
      const cell = walls.cellAt(to);
      if (walls.isBlocked(to.x, to.y) || !floor.seen[cell] || visited.has(cell)) continue;
      if (!terrain.isWithinReach(from, to)) continue;
      visited.add(cell);
      if (isGoal(to)) return first ?? DIRECTIONS[way];
      if (canCross(to)) queue.push({ from: to, first: first ?? DIRECTIONS[way] });
    }
  }
  return undefined;
}

export const cellGoal =
  (wanted: Point): Goal =>
  (at) =>
    distance(at, wanted) === 0;

export const stairsGoal =
  ({ terrain }: World): Goal =>
  (at) =>
    terrain.fixturesAt(terrain.walls.cellAt(at)).some((fixture) => fixture.class === 'stairs');

/** The edge of the known floor, or an item on a cell that is not among the `trodden`. */
export function explorationGoal(world: World, trodden: ReadonlySet<number>): Goal {
  const { terrain, floor, state } = world;
  const { walls } = terrain;
  const isUnknown = (x: number, y: number): boolean =>
    walls.contains(x, y) && !floor.seen[walls.cellAt({ x, y })];
  return (at) => {
    const cell = walls.cellAt(at);
    if (trodden.has(cell) || isKnownToBeTaken(world, at)) return false;
    if (terrain.fixturesAt(cell).some((fixture) => fixture.class !== 'door')) return false;
    if (terrain.missingKey(at, state.belongings.items) !== undefined) return false;
    return (
      world.itemsAt(at).length > 0 || DX.some((dx, way) => isUnknown(at.x + dx, at.y + DY[way]!))
    );
  };
}
