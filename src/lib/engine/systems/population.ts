// Who and what is on the floor: creatures that come and go, and objects with a `when`.
import type { Point } from '../../grid/directions';
import { keyOfObject, type MapObject } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import { isPlaced, type Placed } from '../../model/outline';
import { LazyStream } from '../../model/random';
import { isSameList } from '../../model/memoize';
import { allHold } from '../core/queue';
import type { World } from '../core/world';
import { hasRoomOnStage } from '../modes/battle/fighters';
import { newCreature, type Creature } from '../state/creature';
import type { FloorItem } from '../state/floor';
import type { GameState } from '../state/state';
import { setTally } from '../state/tally';
import { blameOf } from './blame';
import { KeptLuck } from './kept-luck';
import { landingCell, walkerOf } from './landing';
import { objectOwner } from './switches';

export function creatureFor(
  counters: Pick<GameState, 'nextId'>,
  object: MapObject<'monster' | 'npc'>,
): Creature {
  return {
    ...newCreature(counters.nextId++, `${object.class}s`, object.ref, object),
    placement: keyOfObject(object),
  };
}

export const itemsFor = ({ ref, x, y, count }: MapObject<'item'>): FloorItem[] =>
  Array.from({ length: count }, () => ({ ref, x, y }));

function welcome(world: World, creature: Creature): void {
  blameOf(world.state)?.made(world, creature);
  world.add(creature);
  world.rules.add(world.statsOf(creature).rules.start, { self: creature });
}

/** Brings a monster into the battle that is open, for as long as that lasts. */
export function invite(
  world: World,
  ref: string,
  host: Point,
  traits: Partial<Creature> = {},
): Creature | undefined {
  const faction = traits.faction ?? world.game.definition('monsters', ref).faction;
  if (!hasRoomOnStage(world, faction)) return undefined;
  const guest: Creature = {
    ...newCreature(world.state.nextId++, 'monsters', ref, host),
    awake: true,
    ...traits,
    isGuest: true,
  };
  world.battle?.fighters.push(guest.id);
  welcome(world, guest);
  return guest;
}

/** How far from its source a new creature may appear. */
const NEARBY = 3;

/** Makes a monster in the battle that is open, or else near a cell. */
export const spawnNear: typeof placeNear = (world, ...rest) =>
  (world.battle ? invite : placeNear)(world, ...rest);

/** Makes a monster near a cell, if there is room there and on the floor. */
export function placeNear(
  world: World,
  ref: string,
  near: Point,
  traits: Partial<Creature>,
): Creature | undefined {
  const { terrain, game, state } = world;
  // Nobody joins twice, so companions cannot crowd a floor, and one is never left out.
  const { isCompanion } = traits;
  if (!isCompanion && world.floor.creatures.length >= LIMITS.creatures)
    return void world.rules.turnAway(`monsters.${ref}`);
  const { flies } = game.definition('monsters', ref);
  const at = landingCell(terrain, walkerOf(world), {
    from: near,
    flies,
    fits: (cell) =>
      world.isVacant(cell) && !terrain.barriers.blocked[cell] && !terrain.stops(cell, flies),
    within: isCompanion ? Infinity : NEARBY,
    paths: world.paths.toward(-1 - terrain.walls.blocked.length, near, near, flies),
  });
  if (!at) return undefined;
  const creature = {
    ...newCreature(state.nextId++, 'monsters', ref, at),
    awake: true,
    ...traits,
  };
  welcome(world, creature);
  return creature;
}

/** Takes a creature off the floor. One whose placement says so will be back. */
export function dismiss(world: World, creature: Creature): void {
  world.remove(creature);
  const placement = world.objectWithKey(creature.placement);
  if (placement?.class !== 'monster' || placement.respawn === undefined) return;
  setTally(world.floor.pending, keyOfObject(placement), world.state.turn + 1 + placement.respawn);
}

/** Luck in a `when` is drawn once for the game, so that nothing flickers. */
function isDue(world: World, object: MapObject): boolean {
  if (!('when' in object) || object.when.length === 0) return true;
  const owner = `${objectOwner(world, object)}.when`;
  const { conditions } = world.game.ruleOf({ if: object.when }, owner);
  const { drawn, hero, seed } = world.state;
  const random = drawn
    ? new KeptLuck({ luck: world.random, drawn }, owner)
    : new LazyStream(seed, world.game.firstPath(owner));
  return allHold(world, conditions, { self: hero, random });
}

function hasRoomFor(world: World, object: Placed): boolean {
  const { walls } = world.terrain;
  const cell = walls.cellAt(object);
  if (walls.blocked[cell] || world.terrain.hasSolidFixture(cell)) return false;
  return object.class === 'item' || world.isSideView || !world.isOccupied(cell);
}

function placePending(world: World, isArriving: boolean): void {
  const { floor, state, game } = world;
  for (const [key, turn] of Object.entries(floor.pending)) {
    const object = world.objectWithKey(key);
    if (turn > state.turn || !object || !isPlaced(object) || !isDue(world, object)) continue;
    if (!game.defines(`${object.class}s`, object.ref) || !hasRoomFor(world, object)) continue;
    delete floor.pending[key];
    if (object.class === 'item') for (const item of itemsFor(object)) world.placeItem(item, item);
    else {
      const creature = creatureFor(state, object);
      welcome(world, creature);
      if (!isArriving) world.emit({ type: 'appeared', target: world.witness(creature) });
    }
  }
}

/** Makes every object with a `when` or a `respawn` be there or not, as it should. */
export function settlePresence(world: World, isArriving = false): void {
  const { game, floor } = world;
  for (const creature of floor.creatures) {
    const placement = world.objectWithKey(creature.placement);
    if (!placement || creature.isCompanion || isDue(world, placement)) continue;
    world.emit({ type: 'vanished', target: world.witness(creature) });
    for (const item of creature.inventory) world.putDown(item, creature);
    world.remove(creature);
    setTally(floor.pending, keyOfObject(placement), 0);
  }
  placePending(world, isArriving);

  // Nothing solid appears on top of someone: it waits until the cell is free.
  const isHeldUp = (object: MapObject): boolean =>
    floor.absent.includes(keyOfObject(object)) &&
    !!game.classOf(object).isSolid &&
    !!world.creatureAt(object);
  const absent = world.terrain.base.fixtures
    .filter(({ fixture }) => !isDue(world, fixture) || isHeldUp(fixture))
    .map(({ key }) => key);
  if (isSameList(absent, floor.absent)) return;
  floor.absent = absent;
  world.reshape();
}
