import { DX, DY } from '../../../grid/directions';
import type { DistanceField } from '../../../grid/distance-field';
import type { World } from '../../grid/world';
import { defineBehavior } from '../../rules/part';
import type { Creature } from '../../state';

/** More than any squared distance on a floor, so that steps count before straightness. */
const SIDESTEP_COST = 1 << 28;

/** Of the free steps that lead no farther off, the nearest to the hero as the crow flies. */
function bestWay(world: World, self: Creature, field: DistanceField, steps: number): number {
  const { hero } = world.state;
  const { offsets } = field.grid;
  const cell = field.grid.cellAt(self);
  let best = -1;
  let lowest = 2 * SIDESTEP_COST;
  for (let exits = field.exitsOf(cell); exits !== 0; exits &= exits - 1) {
    const way = 31 - Math.clz32(exits & -exits);
    const next = cell + offsets[way]!;
    if (world.isOccupied(next)) continue;
    const nextSteps = field.stepsFrom(next);
    if (nextSteps > steps) continue;
    const dx = self.x + DX[way]! - hero.x;
    const dy = self.y + DY[way]! - hero.y;
    const cost = dx * dx + dy * dy + (nextSteps === steps ? SIDESTEP_COST : 0);
    if (cost < lowest) {
      best = way;
      lowest = cost;
    }
  }
  return best;
}

export const chase = defineBehavior({
  help: 'Takes a shortest path to the hero, stepping aside where others are in the way.',
  sentence: 'chase',
  fields: {},
  reads: ['position'],
  gains: ['position'],
  compile: () => (world, self) => {
    const field = world.pathsToHero(self);
    const steps = field.stepsFrom(field.grid.cellAt(self));
    const way = steps > 1 ? bestWay(world, self, field, steps) : -1;
    if (way < 0) return false;
    world.move(self, self.x + DX[way]!, self.y + DY[way]!);
    return true;
  },
});
