// The hops from each cell of a side view, in brief. They are kept until its ground or the hero's jump changes.
import { bodyAt, type Body, type Build, type Solids } from '../../physics/body';
import type { Box } from '../../physics/figure';
import type { Point } from '../../grid/directions';
import type { LevelMap } from '../../model/level-map';
import { memoize } from '../../model/memoize';
import { footingOf, hasLanded, hopsFrom, type Hop } from '../navigation/hops';
import { boxOfBody } from './side-touch';

export interface Flight {
  /** The x and y of the feet after each step, in turn. */
  track: Int32Array;
  /** The box that the body stays within. */
  sweep: Box;
  /** Missing if it falls out of the map. */
  landing: Point | undefined;
}

export function feetOf({ track }: Flight): Point[] {
  const feet: Point[] = [];
  for (let at = 0; at < track.length; at += 2) feet.push({ x: track[at]!, y: track[at + 1]! });
  return feet;
}

function flightOf(solids: Solids, build: Build, start: Body, hop: Hop): Flight {
  const track = new Int32Array(2 * hop.bodies.length);
  const sweep = { ...boxOfBody(build, start) };
  hop.bodies.forEach(({ x, y }, step) => {
    track[2 * step] = x;
    track[2 * step + 1] = y;
    sweep.left = Math.min(sweep.left, x - build.halfWidth);
    sweep.top = Math.min(sweep.top, y - build.height);
    sweep.right = Math.max(sweep.right, x + build.halfWidth);
    sweep.bottom = Math.max(sweep.bottom, y);
  });
  const landing = hasLanded(hop) ? footingOf(solids, build, hop.bodies.at(-1)!) : undefined;
  return { track, sweep, landing };
}

/** By a map's rows, and then by all that its flights hang on. */
const knownFlights = memoize<LevelMap['rows'], [physics: string], Map<number, Flight[]>>(
  () => new Map(),
);

export function flightsOver(
  map: LevelMap,
  solids: Solids,
  build: Build,
): (cell: Point) => Flight[] {
  const known = knownFlights(map.rows, JSON.stringify(build) + solids.cells.join(''));
  return (cell) => {
    const index = cell.y * solids.width + cell.x;
    if (!known.has(index)) {
      const start = bodyAt(solids, build, cell);
      known.set(
        index,
        hopsFrom(solids, build, start).map((hop) => flightOf(solids, build, start, hop)),
      );
    }
    return known.get(index)!;
  };
}
