// What the hero knows of who and what is on the floor.
import type { Point } from '../../grid/directions';
import type { MapObject, ObjectClass } from '../../model/level-map';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { areFoes } from './factions';
import { itemsOf } from './inventory';
import { knownTerrain } from './memory';
import { isSwitched } from './switches';

export const isKnown = ({ terrain: { walls }, floor }: World, at: Point): boolean =>
  walls.contains(at.x, at.y) && floor.seen[walls.cellAt(at)] === 1;

export const isLurking = (world: World, creature: Creature): boolean =>
  world.statsOf(creature).definition.lurks && creature.wounds === 0 && !creature.isUnmasked;

export const creaturesInSight = (world: World): Creature[] =>
  world.floor.creatures.filter((one) => world.isVisible(one) && !isLurking(world, one));

/** These are remembered out of sight, as the items that they pass for are. */
export const knownLurkers = (world: World): Creature[] =>
  world.floor.creatures.filter((one) => isLurking(world, one) && isKnown(world, one));

/** Whether the hero takes a fixture to be switched. */
export const looksSwitched = ({ floor }: World, fixture: MapObject): boolean =>
  isSwitched(floor.memory, fixture);

/** One that covers several cells is listed at each that has been seen. */
export function knownFixtures(world: World): MapObject[] {
  return knownTerrain(world).fixtures.flatMap((one) => {
    const { glyph, isHidden } = world.game.classOf(one);
    if (!glyph || isHidden?.(one, looksSwitched(world, one))) return [];
    return (one.cells?.map((at) => ({ ...one, ...at })) ?? [one]).filter((at) =>
      isKnown(world, at),
    );
  });
}

export type Allegiance = 'hero' | 'ally' | 'foe' | 'character';

export function sideOf(world: World, creature: Creature): Allegiance {
  if (creature.kind !== 'monsters') return creature.kind === 'hero' ? 'hero' : 'character';
  return areFoes(world, world.state.hero, creature) ? 'foe' : 'ally';
}

export function knowledgeOf(world: World, fixture: MapObject): KnownFixture {
  const { hero } = world.state;
  const { isSolid = false, isSafe, isBarrier } = world.game.classOf(fixture);
  const door = knownTerrain(world).shutDoorAt(fixture);
  const isLocked = door?.sealed || (door?.key !== undefined && !itemsOf(hero).includes(door.key));
  const isHarmless = isSafe?.(fixture, looksSwitched(world, fixture), world.statsOf(hero).flies);
  return {
    class: fixture.class,
    x: fixture.x,
    y: fixture.y,
    isSolid,
    isBarrier: !!isBarrier?.(fixture, looksSwitched(world, fixture)),
    isSafe: !isLocked && !!isHarmless,
  };
}

export interface KnownFixture extends Point {
  class: ObjectClass;
  isSolid: boolean;
  /** Whether it stops whoever has no key. */
  isBarrier: boolean;
  /** Whether a hero who travels by itself may walk over it. */
  isSafe: boolean;
}
