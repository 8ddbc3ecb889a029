// A side view as a graph: its nodes are the cells that can be stood on, and its edges are hops.
import type { Point } from '../../grid/directions';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { bodyAt, moveBody, UNITS, type Body, type Build, type Solids } from '../../physics/body';
import type { Box } from '../../physics/figure';
import { footingOf, hasLanded, hopsFrom, type Hop } from './hops';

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

  /** Where a body comes to stand if it lets go of every key. */
  cellUnder(start: Body): number | undefined {
    const { solids, build } = this;
    // The ground that it stands on may be gone here, so it takes a step in any case.
    let body = moveBody(solids, build, start, 0);
    while (body.air > 0 && body.y < solids.height * UNITS) body = moveBody(solids, build, body, 0);
    const { x, y } = footingOf(solids, build, body);
    return body.air === 0 ? y * solids.width + x : undefined;
  }

  flightsFrom(cell: number): Flight[] {
    return getOrInsert(this.flights, cell, () => {
      const { solids, build } = this;
      const x = cell % solids.width;
      const start = bodyAt(solids, build, { x, y: (cell - x) / solids.width });
      return hopsFrom(solids, build, start).map((hop) => this.flightOf(cell, start, hop));
    });
  }

  private flightOf(from: number, start: Body, hop: Hop): Flight {
    const { solids, build } = this;
    const bodies = [start, ...hop.bodies];
    const track = new Int32Array(2 * bodies.length);
    const sweep = boxOfBody(build, start);
    bodies.forEach(({ x, y }, step) => {
      track[2 * step] = x;
      track[2 * step + 1] = y;
      sweep.left = Math.min(sweep.left, x - build.halfWidth);
      sweep.top = Math.min(sweep.top, y - build.height);
      sweep.right = Math.max(sweep.right, x + build.halfWidth);
      sweep.bottom = Math.max(sweep.bottom, y);
    });
    const { x, y } = footingOf(solids, build, hop.bodies.at(-1) ?? start);
    return { from, to: hasLanded(hop) ? y * solids.width + x : undefined, track, sweep };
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
