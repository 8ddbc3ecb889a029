// What the floor does about where the hero now stands: ways out, signs, checkpoints and items.
import { isAt } from '../../grid/directions';
import type { Fact } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import type { World } from '../core/world';
import { rollEncounter } from '../modes/battle/opening';
import { endTalk } from '../modes/dialogue/dialogue';
import { win } from './combat';
import { escortOf } from './factions';
import { knownOnce } from './inventory';
import { pickUp } from './item-actions';
import { travel, type Departure, type Destination } from './travel';

function destinationOf({ game, floor }: World, { level, at }: Departure): Destination | undefined {
  const to = game.floorBeyond(floor, { what: 'level', id: level });
  return to && { ...to, at };
}

/** Where a rule has sent the hero goes before `wanted`. With nowhere to go, the game is won. */
export function leaveFloor(
  world: World,
  wanted: Destination | undefined,
  keepFloor: boolean,
): void {
  const { game, state, level } = world;
  world.rules.add(game.rulesOf(level, `levels.${level.id}`).leave, { self: state.hero });
  world.rules.run(world);
  if (state.outcome !== 'playing') return;
  const { departure } = world;
  const to = departure ? destinationOf(world, departure) : wanted;
  if (!to) return win(world);
  const escort = escortOf(world).filter((one) => one.isCompanion || world.statsOf(one).moves);
  travel(game, state, to, departure ? departure.level !== undefined : keepFloor, escort);
  world.emit({ type: 'arrived', level: state.floor.level, depth: state.floor.depth });
}

/** What going on to the next floor adds to a footprint. */
export const leadingOn = (at?: string): Fact[] => [
  { what: 'level', at },
  { what: 'victory', isAtEnd: true },
];

/** Takes the hero where a rule has sent it, unless a battle must end first. */
export function depart(world: World): void {
  const { state, floor, departure } = world;
  if (!departure || world.battle || state.outcome !== 'playing' || state.floor !== floor) return;
  endTalk(world);
  state.greeted = null;
  leaveFloor(world, undefined, false);
}

/** As signs are read: on the hero's cell, or in the wall that it steps against. */
export function noticeFixtures(world: World, cell: number): void {
  for (const fixture of world.terrain.fixturesAt(cell))
    world.game.classOf(fixture).notice?.(world, fixture);
}

function noticeItems(world: World): void {
  const { game, state } = world;
  if (!world.floor.items.some((item) => isAt(item, state.hero))) return;
  const automatic = world.itemsAt(state.hero).filter(({ ref }) => game.item(ref).autoPickup);
  if (automatic.length > 0) pickUp(world, automatic);
  const items = knownOnce(world, world.itemsAt(state.hero));
  if (items.length > 0) world.emit({ type: 'noticed', items });
}

/** Returns whether the hero is done with this floor. */
export function arriveAt(world: World, fixture: MapObject): boolean {
  const { game, state } = world;
  game.classOf(fixture).arrive?.(world, fixture);
  return state.outcome !== 'playing' || state.floor !== world.floor;
}

/** However the hero came to a new cell: by a step, a slide or a shove. A side view goes by touch instead. */
export function answerHeroMove(world: World): void {
  const { state, terrain } = world;
  if (!world.hasHeroMoved || state.outcome !== 'playing' || world.isSideView) return;
  world.hasHeroMoved = false;
  const cell = terrain.walls.cellAt(state.hero);
  for (const fixture of terrain.fixturesAt(cell)) if (arriveAt(world, fixture)) return;
  noticeFixtures(world, cell);
  noticeItems(world);
  rollEncounter(world);
}

export function checkGoals(world: World): void {
  for (const goal of world.terrain.goals)
    if (world.state.outcome === 'playing' && world.game.classOf(goal).isWon?.(world, goal))
      win(world);
}
