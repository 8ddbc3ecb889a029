// Moving a creature, and what that sets off.
import { adjacent, type Point } from '../../grid/directions';
import type { Trigger } from '../../model/definitions/rules';
import { needing, type Footprint } from '../../model/footprint';
import type { RuleContext } from '../core/part';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';

export function runGroundRules(
  world: World,
  trigger: Trigger,
  cell: number,
  context: RuleContext,
): void {
  const ref = world.terrain.groundIdAt(cell);
  if (ref === undefined || world.statsOf(context.self).flies) return;
  world.rules.add(
    world.game.rulesOf(world.game.definition('terrain', ref), `terrain.${ref}`)[trigger],
    context,
  );
}

/** Moves a creature to a cell that it may be on, and sets off what it leaves and enters. */
export function relocate(world: World, self: Creature, x: number, y: number): void {
  // Nobody leaves the stage of a battle, whatever a status or a shove asks.
  if (world.battle) return;
  const { terrain } = world;
  const left = terrain.walls.cellAt(self);
  const entered = y * terrain.walls.width + x;
  if (terrain.isPlain(left) && terrain.isPlain(entered)) return world.move(self, x, y);

  const behind = terrain.fixturesAt(left);
  const ahead = terrain.fixturesAt(entered);
  const context = { self, from: { x: self.x, y: self.y } };
  world.move(self, x, y);
  runGroundRules(world, 'leave', left, context);
  for (const fixture of behind)
    if (!ahead.includes(fixture))
      world.game.classOf(fixture).cross?.(world, fixture, 'leave', context);
  runGroundRules(world, 'enter', entered, context);
  for (const fixture of ahead)
    if (!behind.includes(fixture))
      world.game.classOf(fixture).cross?.(world, fixture, 'enter', context);
}

export const WALK: Partial<Footprint> = {
  ...needing('position', 'ground', 'door'),
  adds: [{ what: 'position', of: 'self', onFoot: true }],
};

export function walk(world: World, self: Creature, direction: number): true {
  const { x, y } = adjacent(self, direction);
  relocate(world, self, x, y);
  return true;
}

/** Whether a creature can be made to go there, with no key and whatever it thinks of the ground. */
export function canBeMoved(world: World, creature: Creature, to: Point): boolean {
  const { terrain } = world;
  return (
    !terrain.barriers.isBlocked(to.x, to.y) &&
    terrain.isWithinReach(creature, to) &&
    !world.creatureAt(to) &&
    !terrain.stops(terrain.walls.cellAt(to), world.statsOf(creature).flies)
  );
}
