// The hero's half of a turn on the grid.
import { neighbor, type Direction, type Point } from '../../grid/directions';
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { Action } from '../actions';
import { useAbility } from '../rules/abilities';
import { gain, giveUp } from '../rules/belongings';
import { strike } from '../rules/combat';
import { startTalk } from '../rules/dialogue';
import { areFoes } from '../rules/factions';
import { drop, pickUp, throwItem, use } from '../rules/inventory';
import { trade } from '../rules/trades';
import type { Creature } from '../state';
import { readSigns } from './arrival';
import { relocate } from './movement';
import { pullLever, runObjectRules, setSwitched } from './switches';
import { isSolidFixture } from './terrain';
import type { World } from './world';

function lockedBy(world: World, key: string): false {
  world.emit({ type: 'locked', item: world.known(key) });
  return false;
}

function openChest(world: World, chest: MapObject<'chest'>): boolean {
  const { hero, belongings } = world.state;
  if (world.terrain.isSwitched(chest)) return false;
  if (chest.key !== undefined && !belongings.items.includes(chest.key))
    return lockedBy(world, chest.key);
  setSwitched(world, keyOfObject(chest), true);
  world.emit({ type: 'chestOpened' });
  gain(world, hero, chest.items, 'received');
  runObjectRules(world, chest, 'use', { self: hero });
  return true;
}

/** Blocks go straight only, and onto nothing but open ground or a plate. */
function pushBlock(world: World, block: MapObject<'block'>): boolean {
  const { terrain, floor } = world;
  const { hero } = world.state;
  const to = { x: 2 * block.x - hero.x, y: 2 * block.y - hero.y };
  const cell = terrain.walls.cellAt(to);
  const isClear =
    (to.x === hero.x || to.y === hero.y) &&
    !terrain.barriers.isBlocked(to.x, to.y) &&
    !world.isOccupied(cell) &&
    !terrain.stops(cell, false) &&
    terrain
      .fixturesAt(cell)
      .every(
        (fixture) =>
          ['plate', 'area', 'trap'].includes(fixture.class) ||
          (fixture.class === 'door' && terrain.isSwitched(fixture)),
      );
  if (!isClear) return false;
  floor.moved[keyOfObject(block)] = to;
  world.reshape();
  relocate(world, hero, block.x, block.y);
  return true;
}

function passDoor(world: World, to: Point): boolean {
  const door = world.terrain.shutDoorAt(to);
  const { hero, belongings } = world.state;
  if (door?.sealed) return world.refuse('sealed');
  if (door?.key === undefined) return true;
  if (!belongings.items.includes(door.key)) return lockedBy(world, door.key);
  if (!door.consumes) return true;
  giveUp(world, hero, door.key);
  setSwitched(world, keyOfObject(door), true);
  world.emit({ type: 'unlocked', item: world.known(door.key) });
  world.reshape();
  return true;
}

/** An ally trades places at once. So does a character who moves about, at a second step into it. */
function meet(world: World, other: Creature): boolean {
  const { state, terrain } = world;
  const { hero } = state;
  if (areFoes(world, hero, other)) {
    strike(world, hero, other);
    return true;
  }
  const givesWay =
    other.kind === 'monsters' || (state.greeted === other.id && world.statsOf(other).moves);
  if (!givesWay) {
    state.greeted = other.id;
    startTalk(world, other);
    return false;
  }
  if (
    terrain.stops(terrain.walls.cellAt(other), world.statsOf(hero).flies) ||
    !passDoor(world, other)
  )
    return false;
  const { x, y } = hero;
  world.emit({ type: 'swapped', target: world.witness(other) });
  relocate(world, hero, other.x, other.y);
  relocate(world, other, x, y);
  return true;
}

function stepToward(world: World, direction: Direction): boolean {
  const { terrain } = world;
  const { hero } = world.state;
  const to = neighbor(hero, direction);
  if (!terrain.walls.contains(to.x, to.y) || !terrain.isWithinReach(hero, to)) return false;
  const other = world.creatureAt(to);
  if (other) return meet(world, other);

  const cell = terrain.walls.cellAt(to);
  const solid = terrain.fixturesAt(cell).find(isSolidFixture);
  if (solid?.class === 'chest') return openChest(world, solid);
  if (solid?.class === 'lever') return pullLever(world, solid);
  if (terrain.walls.blocked[cell]) {
    readSigns(world, cell);
    return false;
  }
  if (terrain.stops(cell, world.statsOf(hero).flies)) return false;
  if (solid?.class === 'block') return pushBlock(world, solid);
  if (!passDoor(world, to)) return false;
  relocate(world, hero, to.x, to.y);
  return true;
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
      return use(world, action.item, action.aim);
    case 'throw':
      return throwItem(world, action.item, action.aim);
    case 'ability':
      return useAbility(world, action.ability, action.aim);
    case 'drop':
      return drop(world, action.item);
    case 'trade':
      return trade(world, action.trade - 1, action.trader);
    default:
      return false;
  }
}
