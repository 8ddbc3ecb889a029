import type { Action } from '../actions';
import type { Stats } from '../rules/stats';
import type { Creature } from '../state';
import { checkGoals, heroActs } from './hero';
import type { World } from './world';

function isAwake(world: World, creature: Creature, { sight }: Stats): boolean {
  if (creature.awake || sight === undefined) return true;
  if (!world.seesHero(creature, sight)) return false;
  creature.awake = true;
  world.emit({ type: 'woke', target: world.witness(creature) });
  return true;
}

function runTurnRules(world: World, self: Creature, { rules }: Stats): void {
  if (rules.turn.length > 0) world.rules.add(rules.turn, { self });
  world.rules.run(world);
}

function othersAct(world: World): void {
  const { state } = world;
  // An action costs the hero's speed in energy, so equal speeds give one action each.
  const cost = world.statsOf(state.hero).speed;
  for (const creature of world.floor.creatures) {
    const stats = world.statsOf(creature);
    if (state.outcome !== 'playing') return;
    if (creature.wounds >= stats.hp || !isAwake(world, creature, stats)) continue;
    creature.energy += stats.speed;
    while (creature.energy >= cost && creature.wounds < stats.hp && state.outcome === 'playing') {
      creature.energy -= cost;
      for (const behavior of stats.behaviors) if (behavior(world, creature)) break;
      runTurnRules(world, creature, stats);
    }
  }
}

/** The hero acts; if that took a turn and the hero is still here, so does everyone else. */
export function takeGridTurn(world: World, action: Action): void {
  const { state, floor } = world;
  world.rules.startTurn();
  if (!heroActs(world, action)) return;
  state.turn++;
  if (state.floor !== floor) return;
  runTurnRules(world, state.hero, world.statsOf(state.hero));
  checkGoals(world);
  othersAct(world);
  checkGoals(world);
}
