// The hero's half of a turn on the grid.
import { neighbor, type Direction } from '../../grid/directions';
import type { Action } from '../actions';
import { strike } from '../rules/combat';
import { drop, hasAll, pickUp, trade, use } from '../rules/inventory';
import { nextDestination, travel, type Destination } from './travel';
import type { World } from './world';

function win(world: World): void {
  world.state.outcome = 'won';
  world.emit({ type: 'won' });
}

function leave(world: World, to: Destination | undefined, keepFloor: boolean): void {
  if (!to) return win(world);
  const { game, state } = world;
  travel(game, state, to, keepFloor);
  world.emit({ type: 'arrived', level: state.floor.level, depth: state.floor.depth });
}

function enterCell(world: World): void {
  const { game, state, terrain } = world;
  for (const fixture of terrain.fixturesAt(terrain.walls.cellAt(state.hero))) {
    if (fixture.class === 'stairs') return leave(world, nextDestination(game, state.floor), false);
    if (fixture.class === 'exit') return leave(world, { level: fixture.to, at: fixture.at }, true);
    if (fixture.class === 'goal' && fixture.needs.length === 0) return win(world);
  }
  const items = world.itemsAt(state.hero);
  if (items.length > 0) world.emit({ type: 'noticed', items: items.map((item) => item.ref) });
}

function stepToward(world: World, direction: Direction): boolean {
  const { terrain } = world;
  const { hero, belongings } = world.state;
  const to = neighbor(hero, direction);
  if (terrain.walls.isBlocked(to.x, to.y) || !terrain.isWithinReach(hero, to)) return false;

  const other = world.creatureAt(to);
  if (other?.kind === 'monsters') {
    strike(world, hero, other);
    return true;
  }
  const key = terrain.missingKey(to, belongings.items);
  if (other) world.emit({ type: 'met', target: world.witness(other) });
  else if (key !== undefined) world.emit({ type: 'locked', item: key });
  else {
    world.move(hero, to.x, to.y);
    enterCell(world);
    return true;
  }
  return false;
}

/** Returns whether the action took a turn. */
export function heroActs(world: World, action: Action): boolean {
  switch (action.type) {
    case 'step':
      return stepToward(world, action.direction);
    case 'wait':
      return true;
    case 'pickup':
      return pickUp(world);
    case 'use':
      return use(world, action.item);
    case 'drop':
      return drop(world, action.item);
    case 'trade':
      return trade(world, action.trade - 1, action.trader);
  }
}

/** Wins the game if everything that a goal needs lies on it. */
export function checkGoals(world: World): void {
  if (world.state.outcome !== 'playing') return;
  for (const goal of world.terrain.itemGoals) {
    const lying = world.itemsAt(goal).map((item) => item.ref);
    if (hasAll(lying, goal.needs)) return win(world);
  }
}
