// The cells of a side view between which the hero can hop to and fro with nothing coming of it.
import type { WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import type { MapObject } from '../../model/level-map';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { GROUND, toCell, type Build } from '../../physics/body';
import { boxAround, boxOfCell, overlaps, type Box } from '../../physics/figure';
import { boxOfBody, feetOf, jumpGraphOf, type Flight, type JumpGraph } from './jump-graph';
import type { Obstacles } from './task';

/** Something that a passing body sets off. With no `object`, it is terrain. */
export interface Trigger {
  object?: MapObject;
  /** A body that is clear of this does not touch it. */
  box: Box;
  /** Set where it is the feet that count, and not the whole body. */
  cells?: readonly Point[];
}

function touches({ box, cells }: Trigger, build: Build, feet: Point): boolean {
  if (!overlaps(box, boxOfBody(build, feet))) return false;
  return cells?.some(({ x, y }) => x === toCell(feet.x) && y === toCell(feet.y - 1)) ?? true;
}

export const enters = (trigger: Trigger, build: Build, feet: Point, before: Point): boolean =>
  touches(trigger, build, feet) && !touches(trigger, build, before);

const onCells = (cells: readonly Point[]): Trigger => ({
  box: boxAround(cells.map(boxOfCell)),
  cells,
});

/** Those that may not simply be crossed. */
export function triggersOf(view: WorldView, obstacles: Pick<Obstacles, 'mayCross'>): Trigger[] {
  const { terrain, game } = view;
  const ofObjects = terrain.fixtures.flatMap((object): Trigger | [] => {
    if (view.isInert(object) || obstacles.mayCross(view, object)) return [];
    const box = view.touchBoxOf(object);
    if (box) return { object, box };
    const { cross, update } = game.classOf(object);
    return (cross ?? update) ? { object, ...onCells(object.cells ?? [object]) } : [];
  });
  const ofGround = [...terrain.ground].flatMap(([cell, ref]) =>
    obstacles.mayCross(view, game.definition('terrain', ref)) || terrain.stops(cell, false)
      ? []
      : onCells([terrain.walls.pointOf(cell)]),
  );
  return [...ofObjects, ...ofGround];
}

/** What is in the way of a body, and goes with a swing that nothing else comes of. */
export const breakablesOf = (view: WorldView, obstacles: Obstacles): MapObject[] =>
  view.terrain.fixtures.filter((object) => {
    const spec = view.game.classOf(object);
    return spec.answersSwing && spec.isGone?.(object, true) && obstacles.mayCross(view, object);
  });

/** The graph of the floor as it stands, but with all that can be broken gone. */
function graphOf(view: WorldView, obstacles: Obstacles): JumpGraph {
  const { map, walls } = view.terrain;
  const solids = view.solidsFor(view.heroItems());
  const cells = solids.cells.slice();
  for (const cell of breakablesOf(view, obstacles).map((object) => walls.cellAt(object)))
    if (!walls.blocked[cell])
      cells[cell] = map.platforms?.includes(cell) ? GROUND.platform : GROUND.open;
  return jumpGraphOf(map.rows, { ...solids, cells }, view.figureFor(view.state.hero));
}

export class SideRegion {
  readonly cells: ReadonlySet<number>;
  /** Its lowest cell, which is the same from wherever in it one starts. */
  readonly name: number;
  /** The hops from it that set nothing off and come down again. */
  readonly flights: Flight[];
  /** For each trigger that can be run into, a cell to start from. */
  readonly approaches = new Map<number, number>();

  /** From inside a trigger there is no hopping about unnoticed, so such a cell stands alone. */
  constructor(
    readonly graph: JumpGraph,
    private readonly triggers: readonly Trigger[],
    start: number,
  ) {
    const quiet = new Map([[start, this.quietFlights(start)]]);
    const body = graph.bodyOn(start);
    const isInside = triggers.some((one) => touches(one, graph.build, body));
    const comers = new Map<number, number[]>();
    for (const flights of isInside ? [] : quiet.values())
      for (const { from, to = from } of flights) {
        getOrInsert(comers, to, () => []).push(from);
        if (!quiet.has(to)) quiet.set(to, this.quietFlights(to));
      }
    const cells = new Set([start]);
    for (const cell of cells) for (const comer of comers.get(cell) ?? []) cells.add(comer);
    this.cells = cells;
    this.name = Math.min(...cells);
    this.flights = [...cells].flatMap((cell) => quiet.get(cell) ?? []);
    for (const cell of cells)
      for (const flight of graph.flightsFrom(cell)) {
        const index = this.firstTouched(flight);
        if (index >= 0 && !this.approaches.has(index)) this.approaches.set(index, cell);
      }
  }

  /** A cell from which a hop brings the body to a box, and back into the region. */
  cellNear(box: Box): number | undefined {
    const { build } = this.graph;
    const reaches = (flight: Flight): boolean =>
      overlaps(box, flight.sweep) &&
      this.cells.has(flight.to ?? -1) &&
      [...feetOf(flight)].some((feet) => overlaps(box, boxOfBody(build, feet)));
    return this.flights.filter(reaches).sort((a, b) => a.track.length - b.track.length)[0]?.from;
  }

  private quietFlights(cell: number): Flight[] {
    return this.graph
      .flightsFrom(cell)
      .filter((flight) => flight.to !== undefined && this.firstTouched(flight) < 0);
  }

  /** The index of the first trigger that it comes into, or -1. */
  private firstTouched(flight: Flight): number {
    const { build } = this.graph;
    const nearby = this.triggers.filter(({ box }) => overlaps(box, flight.sweep));
    const track = nearby.length > 0 ? [...feetOf(flight)] : [];
    for (const [step, feet] of track.entries()) {
      const met = nearby.find((one) => enters(one, build, feet, track[step - 1] ?? feet));
      if (met) return this.triggers.indexOf(met);
    }
    return -1;
  }
}

const regionsOn = memoizeOne<JumpGraph, Map<string, SideRegion[]>>(() => new Map());

/** Nothing while the hero falls into a pit. `triggers` are those that `approaches` count along. */
export function sideRegionOf(
  view: WorldView,
  obstacles: Obstacles,
): { region: SideRegion; triggers: Trigger[] } | undefined {
  const graph = graphOf(view, obstacles);
  const triggers = triggersOf(view, obstacles);
  const start = graph.cellUnder(view.bodyOf(view.state.hero));
  if (start === undefined) return undefined;
  const key = triggers.map(({ box, cells }) => [Object.values(box), cells?.length]).join(' ');
  const known = getOrInsert(regionsOn(graph), key, () => []);
  let region = known.find(({ cells }) => cells.has(start));
  if (!region) known.push((region = new SideRegion(graph, triggers, start)));
  return { region, triggers };
}
