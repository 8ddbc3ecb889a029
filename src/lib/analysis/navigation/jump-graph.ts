// A side view as a graph: its nodes are the cells that can be stood on, and its edges are hops.
import type { Point } from '../../grid/directions';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { bodyAt, moveBody, UNITS, type Body, type Build, type Solids } from '../../physics/body';
import { boxAround, type Box } from '../../physics/figure';
import { footingOf, hopsFrom } from './hops';

/** A hop from the middle of a cell, in brief. */
export interface Flight {
  from: number;
  /** Missing if it falls out of the map. */
  to: number | undefined;
  /** The x and y of the feet before it and after each step, in turn. */
  track: Int32Array;
  /** The box that the body stays within. */
  sweep: Box;
}

export const boxOfBody = ({ halfWidth, height }: Build, { x, y }: Point): Box => ({
  left: x - halfWidth,
  top: y - height,
  right: x + halfWidth,
  bottom: y,
});

export function* feetOf({ track }: Flight): Generator<Point> {
  for (let at = 0; at < track.length; at += 2) yield { x: track[at] ?? 0, y: track[at + 1] ?? 0 };
}

export class JumpGraph {
  private readonly flights = new Map<number, Flight[]>();

  constructor(
    readonly solids: Solids,
    readonly build: Build,
  ) {}

  bodyOn(cell: number): Body {
    const { width } = this.solids;
    return bodyAt(this.solids, this.build, { x: cell % width, y: Math.floor(cell / width) });
  }

  /** Where a body comes to stand if it lets go of every key. */
  cellUnder(start: Body): number | undefined {
    const { solids, build } = this;
    // The ground that it stands on may be gone here, so it takes a step in any case.
    let body = moveBody(solids, build, start, 0);
    while (body.air > 0 && body.y < solids.height * UNITS) body = moveBody(solids, build, body, 0);
    return this.cellOf(body);
  }

  flightsFrom(cell: number): Flight[] {
    return getOrInsert(this.flights, cell, () => {
      const start = this.bodyOn(cell);
      return hopsFrom(this.solids, this.build, start).map((hop) => {
        const bodies = [start, ...hop.bodies];
        const track = new Int32Array(2 * bodies.length);
        bodies.forEach(({ x, y }, step) => track.set([x, y], 2 * step));
        const sweep = boxAround(bodies.map((body) => boxOfBody(this.build, body)));
        return { from: cell, to: this.cellOf(bodies.at(-1) ?? start), track, sweep };
      });
    });
  }

  private cellOf(body: Body): number | undefined {
    const { x, y } = footingOf(this.solids, this.build, body);
    return body.air === 0 ? y * this.solids.width + x : undefined;
  }
}

const graphsOn = memoizeOne<readonly string[], Map<string, JumpGraph>>(() => new Map());

/** Enough for each way that the doors of one map stand in the course of a search. */
const MOST_GRAPHS = 16;

/** It is kept for as long as `rows`, those of its map, are not edited. */
export function jumpGraphOf(rows: readonly string[], solids: Solids, build: Build): JumpGraph {
  const graphs = graphsOn(rows);
  if (graphs.size > MOST_GRAPHS) graphs.clear();
  const key = JSON.stringify(build) + solids.cells.join('');
  return getOrInsert(graphs, key, () => new JumpGraph(solids, build));
}
