import { isEmpty } from '../../../model/data';
import type { Action } from '../../core/actions';
import type { World } from '../../core/world';
import type { ActiveStatus, Creature } from '../../state/creature';
import { scaledByTime, timeOfAction } from '../../systems/action-time';
import { answerHeroMove, checkGoals, depart } from '../../systems/arrival';
import { behave, compel } from '../../systems/behave';
import { nearestFoe } from '../../systems/factions';
import { advanceTerrain } from '../../systems/living-terrain';
import { runGroundRules } from '../../systems/movement';
import { settlePresence } from '../../systems/population';
import { wearOff } from '../../systems/statuses';
import { heroActs } from './hero';

/** Whether play is still on this floor's map. */
export const goesOn = (world: World): boolean =>
  world.state.outcome === 'playing' &&
  world.state.floor === world.floor &&
  !world.battle &&
  !world.departure;

/** Lets everything that has been set off come to rest. */
export function settle(world: World, isArriving = false): void {
  world.rules.run(world);
  if (world.departure) return depart(world);
  answerHeroMove(world);
  if (!goesOn(world)) return;
  world.rules.run(world);
  const { updated, base } = world.terrain;
  if (updated.size > 0) for (const [spec, fixtures] of updated) spec.update?.(world, fixtures);
  if (base.comesAndGoes || !isEmpty(world.floor.pending)) settlePresence(world, isArriving);
  world.rules.run(world);
  checkGoals(world);
}

/** `statuses` are those that it began its turn with: one gained during it has not yet lasted a turn. */
export function endTurnOf(world: World, self: Creature, statuses: readonly ActiveStatus[]): void {
  const { rules } = world.statsOf(self);
  world.rules.run(world);
  const isIdle =
    rules.turn.length + statuses.length === 0 &&
    world.terrain.isPlain(world.terrain.walls.cellAt(self));
  if (isIdle || !world.isAlive(self)) return;
  world.rules.add(rules.turn, { self });
  if (!world.battle) runGroundRules(world, 'turn', world.terrain.walls.cellAt(self), { self });
  world.rules.run(world);
  if (world.isAlive(self)) wearOff(world, self, statuses);
  world.rules.run(world);
}

export function runPlaceRules(world: World): void {
  const { game, level, terrain } = world;
  const context = { self: world.state.hero };
  for (const fixture of terrain.fixturesAt(terrain.walls.cellAt(context.self))) {
    game.classOf(fixture).turn?.(world, fixture);
  }
  if (level.rules.length > 0)
    world.rules.add(game.rulesOf(level, `levels.${level.id}`).turn, context);
  if (game.content.rules.length > 0)
    world.rules.add(game.rulesOf(game.content, 'game').turn, context);
}

function isAwake(world: World, creature: Creature): boolean {
  if (!world.isAsleep(creature)) return true;
  if (!nearestFoe(world, creature, world.statsOf(creature).sight!)) return false;
  creature.awake = true;
  if (!world.statsOf(creature).definition.lurks)
    world.emit({ type: 'woke', target: world.witness(creature) });
  return true;
}

/** An action costs the hero's speed in energy, so equal speeds give one action each. `time` is what the hero took. */
function othersAct(world: World, cost: number, time: number | undefined): void {
  for (const creature of world.floor.creatures) {
    if (!goesOn(world)) return;
    if (!world.isAlive(creature) || !isAwake(world, creature)) continue;
    creature.energy += scaledByTime(world.statsOf(creature).speed, time);
    while (creature.energy >= cost && world.isAlive(creature) && goesOn(world)) {
      const { statuses } = creature;
      const isFrozen = world.game.options.isFrozen?.(world.statsOf(creature).definition);
      const tactic = isFrozen ? undefined : behave(world, creature);
      creature.energy -= scaledByTime(cost, tactic?.time);
      endTurnOf(world, creature, statuses);
    }
  }
}

/** The hero acts; if that took a turn and the hero is still here, so does everyone else. */
export function takeGridTurn(world: World, action: Action): void {
  const { state } = world;
  const { hero } = state;
  const { statuses } = hero;
  const { covers } = world.floor;
  const { speed } = world.statsOf(hero);
  const forced = compel(world, hero);
  const time = forced ? forced.time : timeOfAction(world, action);
  const tookTurn = forced !== undefined || heroActs(world, action);
  if (tookTurn) {
    state.turn++;
    state.greeted = null;
  }
  settle(world);
  if (!tookTurn || !goesOn(world)) return;
  runPlaceRules(world);
  endTurnOf(world, hero, statuses);
  othersAct(world, speed, time);
  if (world.terrain.changesByItself && goesOn(world)) advanceTerrain(world, covers);
  settle(world);
}
