// What the player knows of a game, and nothing more. Automatic travel and bots decide by this alone.
import {
  viewOf,
  type Answer,
  type Creature,
  type Game,
  type GameState,
  type WorldView,
} from '../engine';
import type { Point } from '../grid/directions';

export const CELL = { unknown: 0, open: 1, wall: 2 } as const;

interface KnownGround {
  ref: string;
  /** Both are about the hero, who may fly. */
  blocks: boolean;
  isAvoided: boolean;
}

interface SeenItem extends Point {
  /** Its disguise's, until it is identified. */
  name: string;
}

interface SeenCreature extends Point {
  id: number;
  name: string;
  side: Answer<'sideOf'>;
  hp: number;
  maxHp: number;
  isAsleep: boolean;
  moves: boolean;
  flies: boolean;
  statuses: Creature['statuses'];
}

/** A cell is `y * width + x`. Nothing in it is shared with the state. */
export interface Observation {
  outcome: GameState['outcome'];
  turn: number;
  depth: number;
  width: number;
  height: number;
  /** The directions in which one may step, a bit each. */
  directions: number;
  /** One of `CELL` for each. */
  cells: Uint8Array;
  /** 1 for each cell that is in sight now. */
  inSight: Uint8Array;
  ground: Record<number, KnownGround>;
  fixtures: Answer<'knowledgeOf'>[];
  /** A monster that lurks is among these, and not among the creatures. */
  items: SeenItem[];
  creatures: SeenCreature[];
  hero: SeenCreature;
  /** `ref` is what an action names it by. */
  carried: { ref: string; name: string; isWorn: boolean }[];
}

function seeCreature(world: WorldView, creature: Creature): SeenCreature {
  const { definition, hp, moves, flies } = world.statsOf(creature);
  const { id, x, y } = creature;
  return {
    id,
    x,
    y,
    name: definition.name,
    side: world.sideOf(creature),
    hp: world.hpOf(creature),
    maxHp: hp,
    isAsleep: world.isAsleep(creature),
    moves,
    flies,
    statuses: creature.statuses.map((status) => ({ ...status })),
  };
}

function seeCells(world: WorldView): Pick<Observation, 'cells' | 'inSight' | 'ground'> {
  const { floor, state } = world;
  const terrain = world.knownTerrain();
  const { flies } = world.statsOf(state.hero);
  const cells = new Uint8Array(floor.seen.length);
  const inSight = new Uint8Array(cells.length);
  const ground: Observation['ground'] = {};
  for (let cell = 0; cell < cells.length; cell++) {
    if (!floor.seen[cell]) continue;
    cells[cell] = terrain.seemingWalls.blocked[cell] ? CELL.wall : CELL.open;
    inSight[cell] = Number(world.isVisible(terrain.walls.pointOf(cell)));
    const ref = terrain.ground.get(cell);
    if (ref === undefined) continue;
    const isAvoided = !flies && terrain.groundAt(cell)?.avoided === true;
    ground[cell] = { ref, blocks: terrain.stops(cell, flies), isAvoided };
  }
  return { cells, inSight, ground };
}

export function observe(game: Game, state: GameState): Observation {
  const world = viewOf(game, state);
  const { hero, outcome, turn, floor } = state;
  const { walls, directions } = world.terrain;
  const items = [
    ...world.knownItems().map((item) => ({ x: item.x, y: item.y, name: world.nameOfCopy(item) })),
    ...world.knownLurkers().map((one) => ({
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
    directions,
    ...seeCells(world),
    fixtures: world.knownFixtures().map((fixture) => world.knowledgeOf(fixture)),
    // In the order of the map, so that a lurker does not stand out as the last.
    items: items.sort((a, b) => walls.cellAt(a) - walls.cellAt(b)),
    creatures: world.creaturesInSight().map((one) => seeCreature(world, one)),
    hero: seeCreature(world, state.hero),
    carried: hero.inventory.map((copy) => ({
      ref: copy.ref,
      name: world.nameOfCopy(copy),
      isWorn: world.isWorn(copy),
    })),
  };
}
