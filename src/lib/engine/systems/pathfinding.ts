// Choosing the step that leads toward something, or away from it.
import { adjacent, DX, DY, type Point } from '../../grid/directions';
import type { DistanceField } from '../../grid/distance-field';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { walk } from './movement';

/** More than any squared distance on a floor, so that steps count before straightness. */
const SIDESTEP_COST = 1 << 28;

/** The directions in which a creature with no keys could step. */
export function freeDirections(world: World, creature: Creature): number[] {
  const { walls } = world.terrain;
  const exits = world.paths.exitsOf(creature, world.statsOf(creature).flies);
  return [0, 1, 2, 3, 4, 5, 6, 7].filter(
    (direction) =>
      exits & (1 << direction) && !world.isOccupied(walls.cellAt(adjacent(creature, direction))),
  );
}

/** Of the free steps that lead no farther off, the nearest to the goal as the crow flies. */
function bestDirection(
  world: World,
  self: Creature,
  goal: Point,
  field: DistanceField,
  steps: number,
): number {
  const { offsets } = field.grid;
  const cell = field.grid.cellAt(self);
  let best = -1;
  let lowest = 2 * SIDESTEP_COST;
  for (let exits = field.exitsOf(cell); exits !== 0; exits &= exits - 1) {
    const direction = 31 - Math.clz32(exits & -exits);
    const next = cell + (offsets[direction] ?? 0);
    if (world.isOccupied(next)) continue;
    const nextSteps = field.stepsFrom(next);
    if (nextSteps > steps || nextSteps < 0) continue;
    // As `adjacent`, but this runs for every chaser on every turn, and must make no object.
    const dx = self.x + (DX[direction] ?? 0) - goal.x;
    const dy = self.y + (DY[direction] ?? 0) - goal.y;
    const cost = dx * dx + dy * dy + (nextSteps === steps ? SIDESTEP_COST : 0);
    if (cost < lowest) {
      best = direction;
      lowest = cost;
    }
  }
  return best;
}

/** Paths to a creature or to a cell, as `self` can take them. */
function pathsTo(world: World, self: Creature, goal: Creature | Point): DistanceField {
  const name = 'kind' in goal ? goal.id : -1 - world.terrain.walls.cellAt(goal);
  return world.paths.toward(name, goal, self, world.statsOf(self).flies);
}

/** Takes one step along a shortest path, unless the goal is already within `close` steps. */
export function approach(
  world: World,
  self: Creature,
  goal: Creature | Point,
  close: number,
): true | 'noNeed' | 'noPath' {
  const field = pathsTo(world, self, goal);
  const cell = field.grid.cellAt(self);
  // Someone pushed onto shunned ground is in no field, but can still step off it.
  const steps = field.stepsFrom(cell) < 0 ? stepsViaNeighbors(field, cell) : field.stepsFrom(cell);
  if (steps < 0) return 'noPath';
  if (steps <= close) return 'noNeed';
  const direction = bestDirection(world, self, goal, field, steps);
  return direction < 0 ? 'noPath' : walk(world, self, direction);
}

function stepsViaNeighbors(field: DistanceField, cell: number): number {
  const exits = field.exitsOf(cell);
  const steps = [...field.grid.offsets]
    .filter((_, direction) => exits & (1 << direction))
    .map((offset) => field.stepsFrom(cell + offset));
  return steps.some((count) => count >= 0)
    ? Math.min(...steps.filter((count) => count >= 0)) + 1
    : -1;
}

/** Takes the free step that puts the most steps between `self` and `threat`. */
export function retreat(world: World, self: Creature, threat: Creature): true | 'noPath' {
  const field = pathsTo(world, self, threat);
  const safety = ({ x, y }: Point): number => {
    const dx = x - threat.x;
    const dy = y - threat.y;
    return field.stepsFrom(y * field.grid.width + x) * SIDESTEP_COST + dx * dx + dy * dy;
  };
  const after = (direction: number): number => safety(adjacent(self, direction));
  const [direction] = freeDirections(world, self).sort((a, b) => after(b) - after(a));
  return direction !== undefined && after(direction) > safety(self)
    ? walk(world, self, direction)
    : 'noPath';
}
