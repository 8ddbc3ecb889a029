// What the hero could go and do, from the region that it can walk to and fro in.
import type { Creature, WorldView } from '../../engine';
import { adjacent, distance, type Point } from '../../grid/directions';
import { Region, STRAIGHT_FIRST } from '../../grid/region';
import type { MapObject } from '../../model/level-map';
import { UNITS } from '../../physics/body';
import { boxOfCell, widened, type Box } from '../../physics/figure';
import { passagesFor } from './grid';
import { sideRegionOf } from './side-region';
import type { Obstacles, Task } from './task';

export interface Reach {
  /** The same from every cell of the region. */
  name: number;
  has(cell: Point): boolean;
  /** Roughly how far the hero has to go. */
  stepsTo(cell: Point): number;
  /** Crossing its borders, working objects, and picking up each item that `isWanted`. */
  tasks(isWanted: (item: string) => boolean): Task[];
  /** Where the hero can stand to deal with a creature. */
  cellsBy(creature: Creature): Point[];
}

function taskMaker(obstacles: Obstacles) {
  return <T extends string>(type: T, place: Point, from: Point) => ({
    type,
    place,
    from,
    obstacles,
  });
}

const itemCells = ({ floor }: WorldView, isWanted: (item: string) => boolean): Point[] =>
  floor.items.filter(({ ref }) => isWanted(ref)).map(({ x, y }) => ({ x, y }));

function onGrid(view: WorldView, obstacles: Obstacles): Reach {
  const { walls } = view.terrain;
  const region = new Region(passagesFor(view, obstacles), walls.cellAt(view.state.hero));
  const has = (cell: Point): boolean =>
    walls.contains(cell.x, cell.y) && region.has(walls.cellAt(cell));
  const stepsTo = (cell: Point): number => region.stepsTo(walls.cellAt(cell));
  const task = taskMaker(obstacles);
  return {
    name: region.name,
    has,
    stepsTo,
    tasks: (isWanted) => [
      ...itemCells(view, isWanted).flatMap((cell) => (has(cell) ? task('pickUp', cell, cell) : [])),
      ...region.borders.map(({ from, to }) => task('step', walls.pointOf(to), walls.pointOf(from))),
    ],
    cellsBy: (creature) =>
      STRAIGHT_FIRST.map((direction) => adjacent(creature, direction))
        .filter(has)
        .sort((a, b) => stepsTo(a) - stepsTo(b)),
  };
}

function inSideView(view: WorldView, obstacles: Obstacles): Reach {
  const { game, terrain, state } = view;
  const { walls } = terrain;
  const { region, triggers = [] } = sideRegionOf(view, obstacles) ?? {};
  const cellsNear = (box: Box): Point[] => {
    const cell = region?.cellNear(box);
    return cell === undefined ? [] : [walls.pointOf(cell)];
  };
  const task = taskMaker(obstacles);
  const pickUp = (cell: Point): Task[] =>
    cellsNear(view.boxOfItem(cell)).map((from) => task('pickUp', cell, from));
  const work = (object: MapObject): Task[] => {
    const { isUsable, answersSwing } = game.classOf(object);
    if (view.isInert(object) || !(answersSwing || isUsable?.(object, false))) return [];
    const box = widened(boxOfCell(object), UNITS / 8);
    return cellsNear(box).map((from) => ({ ...task('work', object, from), object }));
  };
  const borders = (): Task[] => {
    const touches = [...(region?.approaches ?? [])].flatMap(([index, cell]): Task | [] => {
      const { object } = triggers[index] ?? {};
      return object ? { ...task('touch', object, walls.pointOf(cell)), object } : [];
    });
    const drops = new Map(
      region?.flights.flatMap(({ from, to = from }) => (region.cells.has(to) ? [] : [[to, from]])),
    );
    const falls = [...drops].map(([to, at]) => task('go', walls.pointOf(to), walls.pointOf(at)));
    return [...touches, ...falls];
  };
  return {
    name: region?.name ?? -1,
    has: (cell) => region?.cells.has(walls.cellAt(cell)) ?? false,
    stepsTo: (cell) => distance(cell, state.hero),
    tasks: (isWanted) =>
      itemCells(view, isWanted).flatMap(pickUp).concat(terrain.fixtures.flatMap(work), borders()),
    cellsBy: (creature) => cellsNear(view.hitboxFor(creature)),
  };
}

export const reachOf = (view: WorldView, obstacles: Obstacles): Reach =>
  (view.isSideView ? inSideView : onGrid)(view, obstacles);

/** Talking, trading and fighting, with one creature. */
export function tasksWith(
  view: WorldView,
  reach: Reach,
  obstacles: Obstacles,
  other: Creature,
): Task[] {
  const { placement, ref, x, y } = other;
  const cells = reach.cellsBy(other);
  const [near] = cells;
  const beside = view.isSideView
    ? near
    : cells.find((cell) => view.terrain.isWithinReach(cell, other));
  const common = { creature: { placement, ref }, place: { x, y }, obstacles };
  if (other.kind !== 'npcs')
    return beside && view.areFoes(view.state.hero, other)
      ? [{ type: 'fight', from: beside, ...common }]
      : [];
  const { trades } = view.game.definition('npcs', ref);
  return [
    ...(beside ? [{ type: 'talk', from: beside, ...common } as const] : []),
    ...trades.flatMap((_, index): Task | [] =>
      near ? { type: 'trade', trade: index + 1, from: near, ...common } : [],
    ),
  ];
}

/** All that can be done without crossing a border of the region, such as a bot might go out of its way for. */
export function tasksInReach(view: WorldView, obstacles: Obstacles): Task[] {
  const reach = reachOf(view, obstacles);
  return [
    ...reach.tasks(() => true).filter(({ type }) => type === 'pickUp' || type === 'work'),
    ...view.floor.creatures.flatMap((other) => tasksWith(view, reach, obstacles, other)),
  ];
}
