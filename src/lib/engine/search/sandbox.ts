// A bare room for finding out what things do. It holds the hero and what is asked for, and so
// nothing that the hero has not seen.
import type { Point } from '../../grid/directions';
import type { Passages } from '../../grid/region';
import { keyOfObject, OPEN, SOLID, type LevelMap, type MapObject } from '../../model/level-map';
import { overrideOf, type Game } from '../core/game';
import type { Stats } from '../core/stats';
import { newState, worldOf } from '../core/step';
import type { World } from '../core/world';
import { isWithHero } from '../modes/battle/fighters';
import { newSideMode } from '../modes/side/touch';
import { newCreature, type Creature } from '../state/creature';
import type { Battle } from '../state/modes';
import { gameState, type GameState } from '../state/state';
import { blowTimeOf } from '../systems/action-time';
import { asKnown } from '../systems/copies';
import { lookOfItem } from '../systems/disguises';
import { areFoes } from '../systems/factions';
import { usualHarmBy, usualHarmTo } from '../systems/forecast';
import { itemsOf, newItems } from '../systems/inventory';
import { passagesOf } from '../systems/passages';
import type { HeroBuild } from '../systems/test-commands';
import { newFloor } from '../systems/travel';

export interface SandboxSetup {
  /** The ids of those who come along, unhurt and awake. If a battle is open, it goes on with them alone. */
  others?: readonly number[];
  /** How many cells east of the hero the first of them stands. The rest stand beside that one. */
  distance?: number;
  /** What the cell east of the hero has on it. */
  terrain?: string;
  fixture?: MapObject;
  /** Items that the hero has besides its own. */
  items?: readonly string[];
  /** The hero has one hit point, so that any healing shows, and no status that wears off. */
  isDrained?: boolean;
}

const WIDTH = 15;
const HEIGHT = 11;
const WALL = SOLID.repeat(WIDTH);
const ROWS = [
  WALL,
  ...Array<string>(HEIGHT - 2).fill(SOLID + OPEN.repeat(WIDTH - 2) + SOLID),
  WALL,
];

/** Where the others stand, from the first of them. */
const RANKS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

function roomWith({ terrain, fixture }: SandboxSetup, east: Point): LevelMap {
  return {
    width: WIDTH,
    height: HEIGHT,
    rows: ROWS,
    objects: fixture ? [{ ...fixture, ...east, cells: undefined }] : [],
    terrain: terrain === undefined ? undefined : { [terrain]: [east.y * WIDTH + east.x] },
  };
}

function heroIn({ game, state }: World, setup: SandboxSetup, at: Point): Creature {
  const { inventory, statuses } = state.hero;
  return {
    ...state.hero,
    ...at,
    body: undefined,
    statuses: setup.isDrained ? statuses.filter(({ turnsLeft }) => turnsLeft === null) : statuses,
    inventory: [
      ...inventory.filter(({ ref }) => !lookOfItem(game, state, ref).isDisguised),
      ...newItems(setup.items ?? []),
    ].map((copy) => asKnown(game.item(copy.ref), copy)),
  };
}

function copyOf(world: World, original: Creature, at: Point): Creature {
  const { id, kind, ref, faction, stats, traded, readyAt, isCompanion, leader } = original;
  return {
    ...newCreature(id, kind, ref, at),
    ...{ faction, stats, traded, isCompanion, leader, awake: true },
    readyAt: isCompanion ? readyAt : {},
    override: overrideOf(original, world.objectWithKey(original.placement)),
  };
}

/** An ally who comes along has the turn. With none, a round begins. */
function battleOf(world: World, battle: Battle, others: Creature[]): Battle {
  const isAllyFirst = others.some((one) => isWithHero(world, one));
  const ids = others
    .toSorted((a, b) => Number(isWithHero(world, b)) - Number(isWithHero(world, a)))
    .map(({ id }) => id);
  const fighters = [world.state.hero.id, ...ids];
  const queue = isAllyFirst ? ids : fighters;
  return { ...battle, fighters, queue, reserves: undefined, defending: [], blow: null };
}

/**
 * A state that plays on by itself, with the story as it stands in `state`. The hero has none of its
 * disguised items there, a copy that is not identified has the usual stats, and the hero loses no hit points to blows and rules: their events tell how many.
 */
export function sandboxOf(game: Game, state: GameState, setup: SandboxSetup): GameState {
  const world = worldOf(game, state);
  const { level, number, depth } = state.floor;
  const at = { x: 4, y: world.isSideView ? HEIGHT - 2 : HEIGHT >> 1 };
  const layout = roomWith(setup, { x: at.x + 1, y: at.y });
  const others = (setup.others ?? []).flatMap((id) => world.creatureWithId(id) ?? []);
  const creatures = others.slice(0, RANKS.length).map((one, index) =>
    copyOf(world, one, {
      x: at.x + (setup.distance ?? 1),
      y: at.y + (world.isSideView ? 0 : (RANKS[index] ?? 0)),
    }),
  );
  const floor = newFloor(game, { ...state }, { level, floor: number }, layout);
  const battle = others.length > 0 && world.battle && battleOf(world, world.battle, others);
  const shared: GameState = {
    ...state,
    hero: heroIn(world, setup, at),
    floor: { ...floor, depth, layout, creatures, absent: [] },
    modes: battle ? [{ type: 'grid' }, battle] : [{ type: 'grid' }],
    xp: 0,
    left: [],
    greeted: null,
    checkpoint: null,
    entrance: null,
    isPaced: false,
    isInvulnerable: true,
  };
  const sandbox = gameState.copy?.(shared) ?? shared;
  const inside = worldOf(game, sandbox);
  if (setup.isDrained) sandbox.hero.wounds = inside.statsOf(sandbox.hero).hp - 1;
  if (inside.isSideView) sandbox.modes[0] = newSideMode(inside);
  return sandbox;
}

/** All that there is to a fight on the grid, as plain data. */
export interface Matchup {
  monsters: readonly Pick<Creature, 'ref' | 'override'>[];
  /** Left out, the hero as it starts. */
  build?: Pick<GameState, 'heroLevel' | 'picks'> &
    Pick<Creature, 'equipped' | 'statuses'> &
    Pick<HeroBuild, 'copies'>;
  distance?: number;
  items?: readonly string[];
  /** The hero has all its hit points, and not just one. */
  isUnhurt?: boolean;
}

/** A sandbox that owes nothing to any play, so that what is found out in it holds for them all. */
export function sandboxFor(
  game: Game,
  { monsters, build, distance, items, isUnhurt }: Matchup,
): GameState {
  const layout = roomWith({}, { x: 0, y: 0 });
  const state = newState(game, 0, { level: game.content.levels[0]?.id ?? '' }, layout);
  const { hero, floor } = state;
  floor.layout = layout;
  floor.creatures = monsters.map(({ ref, override }) => ({
    ...newCreature(state.nextId++, 'monsters', ref, hero),
    override,
  }));
  if (build) {
    const { heroLevel, picks, equipped, statuses, copies } = build;
    const inventory = equipped.map((ref) => copies?.find((one) => one.ref === ref) ?? { ref });
    Object.assign(state, { heroLevel, picks });
    Object.assign(hero, { equipped, statuses, inventory });
  } else hero.inventory = newItems(itemsOf(hero));
  const others = floor.creatures.map(({ id }) => id);
  return sandboxOf(game, state, { others, distance, items, isDrained: !isUnhurt });
}

/** Those of a map that no level need have, for the hero as it starts. */
export function passagesOfMap(game: Game, map: LevelMap, switched: MapObject[]): Passages {
  const state = newState(game, 0, { level: game.content.levels[0]?.id ?? '' }, map);
  state.floor.layout = map;
  state.floor.switched = switched.map(keyOfObject);
  return passagesOf(worldOf(game, state));
}

/** The numbers of a creature as it is now. */
export interface Vitals {
  stats: Stats;
  hp: number;
  isFoe: boolean;
  /** The share of a turn that what it wears makes a blow take. */
  blowTime: number;
  /** The mean damage of its blows, and what a blow with this roll takes from it. */
  harmBy(): number;
  harmTo(roll: number): number;
}

/** For a state that is asked so little that a whole view would cost more than its steps. */
export function vitalsOf(game: Game, state: GameState, creature: Creature): Vitals {
  const world = worldOf(game, state);
  return {
    stats: world.statsOf(creature),
    hp: world.hpOf(creature),
    isFoe: areFoes(world, state.hero, creature),
    blowTime: game.content.combat === 'bump' ? blowTimeOf(world, creature) : 1,
    harmBy: () => usualHarmBy(world, creature),
    harmTo: (roll) => usualHarmTo(world, creature, roll),
  };
}
