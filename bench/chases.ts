// Twenty monsters in pursuit of a roaming hero, played by the engine and by a loop on rot-js.
import { FOV, Path, Scheduler } from 'rot-js';
import { Game } from '../src/lib/engine';
import type { Action } from '../src/lib/engine/core/actions';
import { startGame, step, worldOf } from '../src/lib/engine/core/step';
import { decodeState, encodeState } from '../src/lib/engine/state/encoding';
import type { GameState } from '../src/lib/engine/state/state';
import { freeDirections } from '../src/lib/engine/systems/pathfinding';
import { DIRECTIONS, distance, type Point } from '../src/lib/grid/directions';
import { DistanceField } from '../src/lib/grid/distance-field';
import type { Grid } from '../src/lib/grid/grid';
import { BUNDLE_FORMAT, type Bundle } from '../src/lib/model/bundle';
import { Random } from '../src/lib/model/random';
import { time } from './measure';

const SIGHT = 8;

const FLOORS = 20;
const TURNS = 50;

const bundle: Bundle = {
  format: BUNDLE_FORMAT,
  game: {
    format: 1,
    title: 'Chase',
    hero: { hp: 1_000_000, sight: SIGHT },
    levels: [{ id: 'depths', generator: 'crypt' }],
  },
  definitions: {
    monsters: { hound: { hp: 1_000_000 } },
    items: {},
    npcs: {},
    generators: { crypt: { width: 80, height: 50, monsters: { count: 20, table: ['hound'] } } },
  },
  maps: {},
};

const game = new Game(bundle);

/** The same game, where every blow is worked out by formulas. */
export const withFormulas = new Game({
  ...bundle,
  game: {
    ...bundle.game,
    stats: { might: { start: 6 }, guard: { start: 2 } },
    formulas: {
      damage: 'max(1, roll * self.might / other.guard)',
      hit: 'accuracy - 5 * other.guard',
    },
  },
});

export interface Chase {
  /** The encoded state that it starts from. */
  start: string;
  walls: Grid;
  monsters: Point[];
  actions: Action[];
  /** The hero's cell at the start, and after each action. */
  route: Point[];
  monsterSteps: number;
}

const cellOf = ({ x, y }: Point): Point => ({ x, y });

/** The hero makes for one random cell after another, moving every turn until hemmed in. */
function record(state: GameState): Chase {
  const world = worldOf(game, state);
  const { hero, floor } = state;
  const { walls } = world.terrain;
  const random = Random.stream(state.seed, 'route');
  const field = new DistanceField(walls).aimAt(random.pick(walls.openCells())!);
  const chase: Chase = {
    start: encodeState(state),
    walls,
    monsters: floor.creatures.map(cellOf),
    actions: [],
    route: [cellOf(hero)],
    monsterSteps: 0,
  };
  while (chase.actions.length < TURNS) {
    const here = walls.cellAt(hero);
    if (field.stepsFrom(here) < 2) field.aimAt(random.pick(walls.openCells())!);
    const next = (heading: number): number => here + walls.offsets[heading]!;
    const [heading] = freeDirections(world, hero)
      .filter((heading) => world.isVacant(next(heading)))
      .sort((a, b) => field.stepsFrom(next(a)) - field.stepsFrom(next(b)));
    if (heading === undefined) break;
    const action: Action = { type: 'step', direction: DIRECTIONS[heading]! };
    const before = floor.creatures.map(cellOf);
    step(game, state, action);
    chase.monsterSteps += before.filter((at, i) => distance(at, floor.creatures[i]!)).length;
    chase.actions.push(action);
    chase.route.push(cellOf(hero));
  }
  return chase;
}

export const scattered = (seed: number): GameState => startGame(game, seed);

/** Moves the monsters to every third of the cells nearest to the hero. */
export function closeBy(seed: number): GameState {
  const state = startGame(game, seed);
  const { terrain } = worldOf(game, state);
  const cells = terrain.cellsAround(state.hero);
  state.floor.creatures.forEach((monster, index) => {
    Object.assign(monster, terrain.walls.pointOf(cells[3 * (index + 10)]!));
  });
  return decodeState(encodeState(state));
}

/** Making the floor is left out of the time, as it is for the peer. */
export function playOurs({ start, actions }: Chase, played = game): number {
  const state = decodeState(start);
  worldOf(played, state);
  return time(() => {
    for (const action of actions) step(played, state, action);
  });
}

/** The peer gets typed arrays too, and has no rules, dice or events to pay for. */
export function playPeer({ walls, monsters, route }: Chase): { ms: number; monsterSteps: number } {
  const { width } = walls;
  const isOpen = (x: number, y: number): boolean => !walls.isBlocked(x, y);
  const seen = new Uint8Array(walls.blocked.length);
  const occupied = seen.slice();
  const hero = { ...route[0]!, hp: 1_000_000 };
  const scheduler = new Scheduler.Simple<Point>();
  for (const actor of [hero, ...monsters.map(cellOf)]) scheduler.add(actor, true);
  for (const { x, y } of monsters) occupied[y * width + x] = 1;
  const fov = new FOV.RecursiveShadowcasting(isOpen);
  let monsterSteps = 0;

  const ms = time(() => {
    for (const at of route.slice(1)) {
      Object.assign(scheduler.next(), at);
      fov.compute(hero.x, hero.y, SIGHT, (x, y) => void (seen[y * width + x] = 1));
      const paths = new Path.Dijkstra(hero.x, hero.y, isOpen, { topology: 8 });
      for (let i = 0; i < monsters.length; i++) {
        const monster: Point = scheduler.next();
        if (distance(monster, hero) <= 1) {
          hero.hp--;
          continue;
        }
        let [count, x, y] = [0, monster.x, monster.y];
        paths.compute(x, y, (pathX, pathY) => {
          if (count++ !== 1) return;
          x = pathX;
          y = pathY;
        });
        if (occupied[y * width + x]) continue;
        occupied[monster.y * width + monster.x] = 0;
        occupied[y * width + x] = 1;
        monster.x = x;
        monster.y = y;
        monsterSteps++;
      }
    }
  });
  return { ms, monsterSteps };
}

export const chasesFrom = (start: (seed: number) => GameState): Chase[] =>
  Array.from({ length: FLOORS }, (_, index) => record(start(index + 1)));
