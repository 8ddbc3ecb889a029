// What the hero could go and do, from the region that it can walk to and fro in.
import type { Creature, WorldView } from '../../engine';
import { adjacent, distance, neighbor, type Point } from '../../grid/directions';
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

const itemCells = ({ floor }: WorldView, isWanted: (item: string) => boolean): Point[] =>
  floor.items.filter(({ ref }) => isWanted(ref)).map(({ x, y }) => ({ x, y }));

function onGrid(view: WorldView, obstacles: Obstacles): Reach {
  const { walls } = view.terrain;
  const region = new Region(passagesFor(view, obstacles), walls.cellAt(view.state.hero));
  const has = (cell: Point): boolean =>
    walls.contains(cell.x, cell.y) && region.has(walls.cellAt(cell));
  const stepsTo = (cell: Point): number => region.stepsTo(walls.cellAt(cell));
  const pickUp = (place: Point): Task => ({ type: 'pickUp', place, from: place, obstacles });
  const step = (place: Point, from: Point): Task => ({ type: 'step', place, from, obstacles });
  return {
    name: region.name,
    has,
    stepsTo,
    tasks: (isWanted) => [
      ...itemCells(view, isWanted).filter(has).map(pickUp),
      ...region.borders.map(({ from, to }) => step(walls.pointOf(to), walls.pointOf(from))),
      ...view.terrain
        .stepsOff()
        .filter(({ from }) => has(from))
        .map(({ from, direction }) => step(neighbor(from, direction), from)),
    ],
    cellsBy: (creature) =>
      STRAIGHT_FIRST.map((direction) => adjacent(creature, direction))
        .filter(has)
        .sort((a, b) => stepsTo(a) - stepsTo(b)),
  };
}

function inSideView(view: WorldView, obstacles: Obstacles): Reach {
  const { game, state } = view;
  const { walls, fixtures } = view.terrain;
  const { region, triggers = [] } = sideRegionOf(view, obstacles) ?? {};
  const cellsNear = (box: Box): Point[] => {
    const cell = region?.cellNear(box);
    return cell === undefined ? [] : [walls.pointOf(cell)];
  };
  const pickUp = (place: Point): Task[] =>
    cellsNear(view.boxOfItem(place)).map((from) => ({ type: 'pickUp', place, from, obstacles }));
  const work = (object: MapObject): Task[] => {
    const { isUsable, answersSwing } = game.classOf(object);
    if (view.isInert(object) || !(answersSwing || isUsable?.(object, false))) return [];
    const box = widened(boxOfCell(object), UNITS / 8);
    return cellsNear(box).map((from) => ({ type: 'work', object, place: object, from, obstacles }));
  };
  const borders = (): Task[] => {
    const touches = [...(region?.approaches ?? [])].flatMap(([index, cell]): Task | [] => {
      const { object } = triggers[index] ?? {};
      const from = walls.pointOf(cell);
      return object ? { type: 'touch', object, place: object, from, obstacles } : [];
    });
    const drops = new Map(
      region?.flights.flatMap(({ from, to = from }) => (region.cells.has(to) ? [] : [[to, from]])),
    );
    const go = (place: Point, from: Point): Task => ({ type: 'go', place, from, obstacles });
    return touches.concat([...drops].map(([to, at]) => go(walls.pointOf(to), walls.pointOf(at))));
  };
  return {
    name: region?.name ?? -1,
    has: (cell) => region?.cells.has(walls.cellAt(cell)) ?? false,
    stepsTo: (cell) => distance(cell, state.hero),
    tasks: (isWanted) =>
      itemCells(view, isWanted).flatMap(pickUp).concat(fixtures.flatMap(work), borders()),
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
  const beside = cells.find((cell) => view.isSideView || view.terrain.isWithinReach(cell, other));
  const common = { creature: { placement, ref }, place: { x, y }, obstacles };
  const type = other.kind === 'npcs' ? 'talk' : view.areFoes(view.state.hero, other) && 'fight';
  const tasks: Task[] = beside && type ? [{ type, from: beside, ...common }] : [];
  if (near && other.kind === 'npcs')
    for (const [index, trade] of view.game.definition('npcs', ref).trades.entries())
      for (const sale of view.salesFor(trade))
        tasks.push({
          type: 'trade',
          trade: index + 1,
          ...(sale.ware && { sale }),
          from: near,
          ...common,
        });
  return tasks;
}

/** All that can be done without crossing a border of the region, such as a bot might go out of its way for. */
export function tasksInReach(view: WorldView, obstacles: Obstacles): Task[] {
  const reach = reachOf(view, obstacles);
  return [
    ...reach.tasks(() => true).filter(({ type }) => type === 'pickUp' || type === 'work'),
    ...view.floor.creatures.flatMap((other) => tasksWith(view, reach, obstacles, other)),
  ];
}
