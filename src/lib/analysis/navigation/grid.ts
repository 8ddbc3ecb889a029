// Walking on the grid, in the real game.
import FlatQueue from 'flatqueue';
import type { Creature, WorldView } from '../../engine';
import { DIRECTIONS, directionToward, DX, DY, isAt, type Point } from '../../grid/directions';
import { PASSAGE, STRAIGHT_FIRST, type Passages } from '../../grid/region';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import type { MapObject } from '../../model/level-map';
import { Walker, type Obstacles, type Walk } from './task';

function thingsOn(view: WorldView, cell: number): (MapObject | TerrainDefinition)[] {
  const { terrain } = view;
  const ground = view.statsOf(view.state.hero).flies ? undefined : terrain.groundAt(cell);
  const fixtures = terrain.fixturesAt(cell).filter((one) => !view.isInert(one));
  return ground ? [ground, ...fixtures] : fixtures;
}

const mayCrossCell = (view: WorldView, obstacles: Obstacles, cell: number): boolean =>
  thingsOn(view, cell).every((thing) => obstacles.mayCross(view, thing)) &&
  view
    .itemsAt(view.terrain.walls.pointOf(cell))
    .every(({ ref }) => !view.game.item(ref).autoPickup || obstacles.mayTake(ref));

const isTough = (view: WorldView, obstacles: Obstacles, one: Creature): boolean =>
  view.areFoes(view.state.hero, one) && !obstacles.mayFight(view, one);

/** The floor with all that may be crossed or fought through counted as open. */
export function passagesFor(view: WorldView, obstacles: Obstacles): Passages {
  const passages = view.passagesOf();
  const { cells, barriers } = passages;
  for (let cell = -1; (cell = cells.indexOf(PASSAGE.eventful, cell + 1)) >= 0;)
    if (mayCrossCell(view, obstacles, cell)) cells[cell] = PASSAGE.open;
  for (const one of view.floor.creatures)
    if (!view.statsOf(one).moves && (one.kind === 'npcs' || isTough(view, obstacles, one)))
      cells[barriers.cellAt(one)] = PASSAGE.blocked;
  return passages;
}

/** In steps. A walk goes this far round rather than over what may hurt, or through someone. */
const COSTS = { straight: 1, diagonal: 1.001, hitPoint: 1000, other: 6, toughFoe: 200 };

/** In hit points, for what has not been tried. */
const USUAL_HARM = 0.04;

type Goal = (at: Point) => boolean;

/** The cells after the hero's on a cheapest way to one that `isGoal`. */
function findPath({ view, obstacles }: Walker, isGoal: Goal): Point[] | undefined {
  const { cells, barriers, directions } = passagesFor(view, obstacles);
  const tolls = Float64Array.from(view.passagesOf().cells, (kind, cell) => {
    if (kind !== PASSAGE.eventful || cells[cell] !== PASSAGE.open) return 0;
    const harms = thingsOn(view, cell).map((thing) => obstacles.harmOf?.(thing) ?? USUAL_HARM);
    return COSTS.hitPoint * harms.reduce((sum, harm) => sum + harm, 0);
  });
  for (const one of view.floor.creatures) {
    const cell = barriers.cellAt(one);
    tolls[cell] = (tolls[cell] ?? 0) + COSTS[isTough(view, obstacles, one) ? 'toughFoe' : 'other'];
  }
  const start = barriers.cellAt(view.state.hero);
  const costs = new Float64Array(cells.length).fill(Infinity);
  const cameFrom = new Int32Array(cells.length);
  const queue = new FlatQueue<number>();
  costs[start] = 0;
  for (let cell: number | undefined = start; cell !== undefined; cell = queue.pop()) {
    const here = barriers.pointOf(cell);
    if (isGoal(here)) {
      const path: Point[] = [];
      for (let at = cell; at !== start; at = cameFrom[at] ?? start) path.push(barriers.pointOf(at));
      return path.reverse();
    }
    for (const direction of STRAIGHT_FIRST) {
      const dx = DX[direction] ?? 0;
      const dy = DY[direction] ?? 0;
      const next = cell + dy * barriers.width + dx;
      if (!(directions & (1 << direction)) || cells[next] !== PASSAGE.open) continue;
      if (!barriers.contains(here.x + dx, here.y + dy)) continue;
      if (barriers.isPinched(here.x, here.y, dx, dy)) continue;
      const cost =
        (costs[cell] ?? 0) + (tolls[next] ?? 0) + (direction & 1 ? COSTS.diagonal : COSTS.straight);
      if (cost >= (costs[next] ?? 0)) continue;
      costs[next] = cost;
      cameFrom[next] = cell;
      queue.push(next, cost);
    }
  }
  return undefined;
}

/** A walk is given up after this many steps that brought it no further. */
const MOST_SETBACKS = 200;

export class GridWalker extends Walker {
  /** One step at a cell beside the hero, whatever is there. */
  *stepInto(to: Point): Walk {
    yield { type: 'step', direction: directionToward(this.state.hero, to) ?? DIRECTIONS[0] };
    return true;
  }

  standOn(cell: Point): Walk {
    return this.go((at) => isAt(at, cell));
  }

  approach(creature: Creature, purpose: 'meet' | 'trade'): Walk {
    return this.go(
      (at) =>
        !this.view.creatureWithId(creature.id) ||
        this.view.terrain.isWithinReach(at, creature) ||
        (purpose === 'trade' && Math.abs((at.x - creature.x) * (at.y - creature.y)) === 1),
    );
  }

  /** Talks to a character, or strikes or challenges a monster, once. */
  *meet(creature: Creature): Walk {
    if (!(yield* this.approach(creature, 'meet'))) return false;
    return !this.view.creatureWithId(creature.id) || (yield* this.stepInto(creature));
  }

  /** A step into a foe is a blow, so whoever is in the way is fought through. */
  private *go(isGoal: Goal): Walk {
    const { state } = this;
    let path: Point[] | undefined = [];
    for (let setbacks = 0; setbacks < MOST_SETBACKS;) {
      if (this.isOver) return false;
      if (isGoal(state.hero)) return true;
      const [next] = path;
      const last = path.at(-1);
      const isOnCourse = next && last && this.view.terrain.isWithinReach(state.hero, next);
      // What moves is not looked for anew until the walk is nearly over.
      if (!isOnCourse || (path.length < 4 && !isGoal(last))) {
        path = findPath(this, isGoal);
        if (!path) return false;
        setbacks++;
        continue;
      }
      const foe = this.view.creatureAt(next);
      const wounds = foe?.wounds ?? 0;
      yield* this.stepInto(next);
      if (isAt(state.hero, next)) path.shift();
      else if ((foe?.wounds ?? 0) <= wounds && ++setbacks % 10 === 0) path = [];
      else setbacks += 0.02;
    }
    return false;
  }
}
