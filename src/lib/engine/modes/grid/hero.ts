// The hero's half of a turn on the grid.
import { neighbor, type Direction } from '../../../grid/directions';
import type { Action } from '../../core/actions';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import { useAbility } from '../../systems/abilities';
import { noticeFixtures } from '../../systems/arrival';
import { strike } from '../../systems/combat';
import { passDoor } from '../../systems/doors';
import { areFoes } from '../../systems/factions';
import { actWithItem, pickUp } from '../../systems/item-actions';
import { relocate } from '../../systems/movement';
import { trade } from '../../systems/trades';
import { challenge } from '../battle/opening';
import { startTalk } from '../dialogue/dialogue';

/** An ally trades places at once. So does a character who moves about, at a second step into it. */
function meet(world: World, other: Creature): boolean {
  const { state, terrain } = world;
  const { hero } = state;
  if (areFoes(world, hero, other)) {
    const isBump = world.game.content.combat === 'bump';
    if (isBump) strike(world, hero, other);
    else challenge(world, other);
    return isBump;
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
  if (!terrain.walls.contains(to.x, to.y)) {
    const edge = terrain.edgeAt(hero, direction);
    return (edge && world.game.classOf(edge).stepOff?.(world, edge)) ?? false;
  }
  if (!terrain.isWithinReach(hero, to)) return false;
  const other = world.creatureAt(to);
  if (other) return meet(world, other);

  const cell = terrain.walls.cellAt(to);
  const solid = terrain.fixturesAt(cell).find((one) => world.game.classOf(one).isSolid);
  if (solid) return world.game.classOf(solid).interact?.(world, solid) ?? false;
  if (terrain.walls.blocked[cell]) {
    noticeFixtures(world, cell);
    return false;
  }
  if (terrain.stops(cell, world.statsOf(hero).flies)) return false;
  if (!passDoor(world, to)) return false;
  relocate(world, hero, to.x, to.y);
  return true;
}

/** A turn of waiting finds one secret beside the hero, just as the step into it would. */
function search(world: World): boolean {
  const { game, terrain, state } = world;
  if (terrain.seemingWalls === terrain.walls) return true;
  const secret = terrain.fixtures.find(
    (one) => game.classOf(one).passesForWall && terrain.isWithinReach(state.hero, one),
  );
  if (secret) game.classOf(secret).interact?.(world, secret);
  return true;
}

/** Returns whether the action took a turn. */
export function heroActs(world: World, action: Action): boolean {
  switch (action.type) {
    case 'step':
      return stepToward(world, action.direction);
    case 'wait':
      return search(world);
    case 'pickup':
      return pickUp(world);
    case 'use':
    case 'throw':
    case 'drop':
      return actWithItem(world, action);
    case 'ability':
      return useAbility(world, action.ability, action.aim);
    case 'trade':
      return trade(world, action);
    default:
      return false;
  }
}
