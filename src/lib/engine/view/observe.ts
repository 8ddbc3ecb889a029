// What the player knows of a game, and nothing more. Automatic travel and bots decide by this alone.
import type { Point } from '../../grid/directions';
import type { Game } from '../core/game';
import { worldOf } from '../core/step';
import type { World } from '../core/world';
import type { ActiveStatus, Creature } from '../state/creature';
import type { GameState, Outcome } from '../state/state';
import { lookOfItem } from '../systems/disguises';
import { areFoes } from '../systems/factions';
import { itemsOf } from '../systems/inventory';
import { knownItems, knownTerrain } from '../systems/memory';
import type { Fixture } from '../systems/terrain';

export const CELL = { unknown: 0, open: 1, wall: 2 } as const;

export interface KnownGround {
  ref: string;
  /** Both are about the hero, who may fly. */
  blocks: boolean;
  isAvoided: boolean;
}

export interface KnownFixture extends Point {
  class: Exclude<Fixture['class'], 'area'>;
  /** Open, pulled, pressed down or sprung. */
  isSwitched: boolean;
  /** What passing a shut door takes, if it is locked or sealed. */
  lock?: 'keyInHand' | 'usesUpKey' | 'noKey';
  /** A trap that will not go off again. */
  isSpent?: true;
}

export interface SeenItem extends Point {
  /** Its disguise's, until it is identified. */
  name: string;
}

export interface SeenCreature extends Point {
  id: number;
  name: string;
  side: 'hero' | 'ally' | 'foe' | 'character';
  hp: number;
  maxHp: number;
  isAsleep: boolean;
  moves: boolean;
  flies: boolean;
  statuses: ActiveStatus[];
}

/** A cell is `y * width + x`. Nothing in it is shared with the state. */
export interface Observation {
  outcome: Outcome;
  turn: number;
  depth: number;
  width: number;
  height: number;
  /** The directions in which one may step, a bit each. */
  ways: number;
  /** One of `CELL` for each. */
  cells: Uint8Array;
  /** 1 for each cell that is in sight now. */
  inSight: Uint8Array;
  ground: Record<number, KnownGround>;
  fixtures: KnownFixture[];
  /** A monster that lurks is among these, and not among the creatures. */
  items: SeenItem[];
  creatures: SeenCreature[];
  hero: SeenCreature;
  /** `ref` is what an action names it by. */
  carried: { ref: string; name: string; isWorn: boolean }[];
}

export const isKnown = ({ terrain: { walls }, floor }: World, at: Point): boolean =>
  walls.contains(at.x, at.y) && floor.seen[walls.cellAt(at)] === 1;

export const isLurking = (world: World, creature: Creature): boolean =>
  world.statsOf(creature).definition.lurks && creature.wounds === 0;

export const creaturesInSight = (world: World): Creature[] =>
  world.floor.creatures.filter((one) => world.isVisible(one) && !isLurking(world, one));

/** These are remembered out of sight, as the items that they pass for are. */
export const knownLurkers = (world: World): Creature[] =>
  world.floor.creatures.filter((one) => isLurking(world, one) && isKnown(world, one));

export type ShownFixture = Exclude<Fixture, { class: 'area' }>;

export function knownFixtures(world: World): ShownFixture[] {
  const terrain = knownTerrain(world);
  return terrain.fixtures.filter(
    (one): one is ShownFixture =>
      one.class !== 'area' &&
      isKnown(world, one) &&
      !(one.class === 'trap' && one.hidden && !terrain.isSwitched(one)),
  );
}

export function sideOf(world: World, creature: Creature): SeenCreature['side'] {
  if (creature.kind !== 'monsters') return creature.kind === 'hero' ? 'hero' : 'character';
  return areFoes(world, world.state.hero, creature) ? 'foe' : 'ally';
}

function seeCreature(world: World, creature: Creature): SeenCreature {
  const { definition, hp, moves, flies } = world.statsOf(creature);
  const { id, x, y } = creature;
  return {
    id,
    x,
    y,
    name: definition.name,
    side: sideOf(world, creature),
    hp: world.hpOf(creature),
    maxHp: hp,
    isAsleep: world.isAsleep(creature),
    moves,
    flies,
    statuses: creature.statuses.map((status) => ({ ...status })),
  };
}

function seeFixture(world: World, fixture: ShownFixture): KnownFixture {
  const [terrain, { state }] = [knownTerrain(world), world];
  const isSwitched = terrain.isSwitched(fixture);
  const known = { class: fixture.class, x: fixture.x, y: fixture.y, isSwitched };
  if (fixture.class === 'trap' && fixture.once && isSwitched) return { ...known, isSpent: true };
  if (fixture.class !== 'door' || isSwitched) return known;
  if (fixture.sealed || terrain.missingKey(fixture, itemsOf(state.hero)) !== undefined)
    return { ...known, lock: 'noKey' };
  if (fixture.key === undefined) return known;
  return { ...known, lock: fixture.consumes ? 'usesUpKey' : 'keyInHand' };
}

function seeCells(world: World): Pick<Observation, 'cells' | 'inSight' | 'ground'> {
  const { floor, state } = world;
  const terrain = knownTerrain(world);
  const { flies } = world.statsOf(state.hero);
  const cells = new Uint8Array(floor.seen.length);
  const inSight = new Uint8Array(cells.length);
  const ground: Observation['ground'] = {};
  for (let cell = 0; cell < cells.length; cell++) {
    if (!floor.seen[cell]) continue;
    cells[cell] = terrain.walls.blocked[cell] ? CELL.wall : CELL.open;
    inSight[cell] = Number(world.isVisible(terrain.walls.pointOf(cell)));
    const ref = terrain.ground.get(cell);
    if (ref === undefined) continue;
    const isAvoided = !flies && terrain.groundAt(cell)!.avoided;
    ground[cell] = { ref, blocks: terrain.stops(cell, flies), isAvoided };
  }
  return { cells, inSight, ground };
}

export function observe(game: Game, state: GameState): Observation {
  const world = worldOf(game, state);
  const { hero, outcome, turn, floor } = state;
  const { walls, ways } = world.terrain;
  const nameOf = (ref: string): string => lookOfItem(game, state, ref).name;
  const items = [
    ...knownItems(world).map(({ x, y, ref }) => ({ x, y, name: nameOf(ref) })),
    ...knownLurkers(world).map((one) => ({
      x: one.x,
      y: one.y,
      name: world.statsOf(one).definition.name,
    })),
  ];
  return {
    outcome,
    turn,
    depth: floor.depth,
    width: walls.width,
    height: walls.height,
    ways,
    ...seeCells(world),
    fixtures: knownFixtures(world).map((fixture) => seeFixture(world, fixture)),
    // In the order of the map, so that a lurker does not stand out as the last.
    items: items.sort((a, b) => walls.cellAt(a) - walls.cellAt(b)),
    creatures: creaturesInSight(world).map((one) => seeCreature(world, one)),
    hero: seeCreature(world, state.hero),
    carried: itemsOf(hero).map((ref) => ({
      ref,
      name: nameOf(ref),
      isWorn: hero.equipped.includes(ref),
    })),
  };
}
