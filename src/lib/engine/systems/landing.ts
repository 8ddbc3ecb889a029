// Where whatever is dropped, thrown, spawned or moved aside comes to rest.
import { distance, type Point } from '../../grid/directions';
import { DistanceField, UNREACHABLE } from '../../grid/distance-field';
import { memoizeOne } from '../../model/memoize';
import type { World } from '../core/world';
import type { GameState } from '../state/state';
import { currentStats } from './current-stats';
import { itemsOf } from './inventory';
import type { Terrain } from './terrain';

/** The hero, as far as that decides where it can go. */
export interface Walker extends Point {
  flies: boolean;
  items: readonly string[];
}

export interface Landing {
  from: Point;
  /** Whether it may come to rest on a cell. */
  fits(cell: number): boolean;
  /** Set for a creature that flies, which comes to the hero by itself. */
  flies?: boolean;
  /** The most steps from `from`. Without it, something lands even if that is beyond a wall. */
  within?: number;
  /** The paths to walk by, aimed at `from`, for a caller that has them already. */
  paths?: DistanceField;
  /** Picks one of the cells that are equally near; else it is the first that was found. */
  pick?(cells: number[]): number | undefined;
}

const fieldsOn = memoizeOne<Terrain, Map<string, DistanceField>>(() => new Map());

function fieldOn(terrain: Terrain, key: string, from: Point, make: () => DistanceField) {
  const fields = fieldsOn(terrain);
  const field = fields.get(key) ?? make();
  fields.set(key, field);
  return field.aimAt(terrain.walls.cellAt(from));
}

/** Where the hero can walk with the keys that it has, without leaving the floor. */
function heroPaths(terrain: Terrain, hero: Walker): DistanceField {
  const unlocked = terrain.fixtures
    .filter((door) => door.class === 'door' && !door.sealed && hero.items.includes(door.key ?? ''))
    .flatMap((door) => terrain.cellsOf(door));
  return fieldOn(terrain, `hero ${hero.flies} ${unlocked}`, hero, () => {
    const barriers = terrain.barriers.copy();
    for (const cell of unlocked) barriers.blocked[cell] = 0;
    return new DistanceField(barriers, terrain.directions)
      .avoid([...terrain.ground.keys()].filter((cell) => terrain.stops(cell, hero.flies)))
      .avoid(terrain.waysOut());
  });
}

/** Those that pass `test` in the fewest steps. The field spreads no further than that takes. */
function nearestBy(field: DistanceField, test: (cell: number) => boolean, most: number): number[] {
  let tried = 0;
  for (let steps = 0; ; steps = Math.min(most, 2 * steps + 1)) {
    const cells = field.within(steps);
    const passed = [...cells.subarray(tried).filter(test)];
    const [first] = passed;
    if (first !== undefined)
      return passed.filter((cell) => field.stepsFrom(cell) === field.stepsFrom(first));
    if (steps === most || cells.length === tried) return [];
    tried = cells.length;
  }
}

/** The nearest as the crow flies, and of equals the first from the top left. */
function closestTo({ walls }: Terrain, from: Point, cells: readonly number[]): number | undefined {
  const gapOf = (cell: number): number => distance(walls.pointOf(cell), from);
  return cells.toSorted((a, b) => gapOf(a) - gapOf(b) || a - b)[0];
}

/**
 * The nearest cell by walking that fits, and that the hero can get at. From where nobody walks,
 * as over a lake, it is the nearest across any ground. What is shut away from the hero stays so.
 */
export function landingCell(terrain: Terrain, hero: Walker, landing: Landing): Point | undefined {
  const { walls, barriers, directions } = terrain;
  const { from, fits, flies = false, within = Infinity, pick = (cells) => cells[0] } = landing;
  const reach = heroPaths(terrain, hero);
  const isHandy = (cell: number): boolean =>
    fits(cell) && (flies || reach.stepsFrom(cell) !== UNREACHABLE);
  const walking = () =>
    landing.paths ?? fieldOn(terrain, `walk ${flies}`, from, () => terrain.paths(flies));
  const across = () =>
    fieldOn(terrain, 'across', from, () => new DistanceField(barriers, directions));

  // What must land nearby does not cross a lake to find room.
  const staysAshore = within < Infinity && !terrain.stops(walls.cellAt(from), flies);

  for (const test of walls.contains(from.x, from.y) ? [isHandy, fits] : []) {
    for (const field of staysAshore && test === fits ? [walking] : [walking, across]) {
      const cell = pick(nearestBy(field(), test, within));
      if (cell !== undefined) return walls.pointOf(cell);
    }
  }
  const open = within === Infinity ? walls.openCells() : [];
  const cell =
    closestTo(terrain, from, open.filter(isHandy)) ?? closestTo(terrain, from, open.filter(fits));
  return cell === undefined ? undefined : walls.pointOf(cell);
}

const isFirm = (terrain: Terrain, cell: number, flies: boolean): boolean =>
  !terrain.walls.blocked[cell] && !terrain.stops(cell, flies) && !terrain.hasSolidFixture(cell);

/** `alwaysFlies` tells a hero who flies from one who only does so for a while. */
export function landingOfItem(
  terrain: Terrain,
  hero: Walker,
  from: Point,
  alwaysFlies = hero.flies,
): Point | undefined {
  const fits = (cell: number): boolean =>
    isFirm(terrain, cell, hero.flies) &&
    isFirm(terrain, cell, alwaysFlies) &&
    !terrain.fixturesAt(cell).some((fixture) => terrain.game.classOf(fixture).isWayOut);
  const pick = (cells: number[]) => closestTo(terrain, from, cells);
  return landingCell(terrain, hero, { from, fits, pick });
}

/** For a creature that has to stand somewhere else than on `from` or any of the `taken` cells. */
export function landingOfCreature(
  terrain: Terrain,
  hero: Walker,
  from: Point,
  flies: boolean,
  taken: readonly Point[],
): Point | undefined {
  const unfit = new Set([
    ...taken.map((point) => terrain.walls.cellAt(point)),
    ...terrain.shunned(flies),
  ]);
  const fits = (cell: number): boolean =>
    !unfit.has(cell) &&
    isFirm(terrain, cell, flies) &&
    !terrain.fixturesAt(cell).some((fixture) => fixture.class === 'door');
  const pick = (cells: number[]) => closestTo(terrain, from, cells);
  return landingCell(terrain, hero, { from, fits, flies, pick });
}

/** The hero, for asking where something lands. */
export function walkerOf(world: World): Walker {
  const { hero } = world.state;
  return { x: hero.x, y: hero.y, flies: world.statsOf(hero).flies, items: itemsOf(hero) };
}

function isOverGround(terrain: Terrain, at: Point): boolean {
  const { walls, map } = terrain;
  if (walls.isBlocked(at.x, at.y)) return false;
  for (
    let cell = walls.cellAt(at) + walls.width;
    cell < walls.blocked.length;
    cell += walls.width
  ) {
    const isSolid =
      walls.blocked[cell] || terrain.stops(cell, false) || terrain.hasSolidFixture(cell);
    if (isSolid || map.platforms?.includes(cell)) return true;
  }
  return false;
}

const lastGroundOf = ({ modes: [mode], hero }: GameState): Point =>
  mode?.type === 'side' ? mode.safe : hero;

/** Where an item that is let go of at `at` comes to lie. */
export function restingPlace(world: World, at: Point): Point {
  const { game, state, terrain } = world;
  const isDelivered = terrain
    .fixturesAt(terrain.walls.cellAt(at))
    .some((goal) => goal.class === 'goal' && goal.needs.length > 0);
  if (isDelivered) return at;
  if (world.isSideView) {
    const place = isOverGround(terrain, at) ? at : lastGroundOf(state);
    if (!terrain.walls.isBlocked(place.x, place.y)) return place;
  }
  const { flies } = currentStats(game, state, { ...state.hero, statuses: [] }, undefined);
  return landingOfItem(terrain, walkerOf(world), at, flies) ?? at;
}
