// Where a body can get to, worked out by the same steps that move it in play.
import type { Point } from '../grid/directions';
import {
  bodyAt,
  GROUND,
  groundAt,
  KEYS,
  moveBody,
  sweepAcross,
  toCell,
  UNITS,
  type Body,
  type Build,
  type Solids,
} from './body';

/** No jump or fall is followed for longer. */
const MOST_STEPS = 600;

const hasFallenOut = (solids: Solids, build: Build, body: Body): boolean =>
  body.y - build.height >= solids.height * UNITS;

/** Each step with `keys` held, until it lands or falls out of the map. */
function flight(solids: Solids, build: Build, from: Body, keys: number): Body[] {
  const bodies = [from];
  let body = from;
  do bodies.push((body = moveBody(solids, build, body, keys)));
  while (body.air > 0 && !hasFallenOut(solids, build, body) && bodies.length < MOST_STEPS);
  return bodies;
}

const fallen = (solids: Solids, build: Build, from: Body): Body =>
  flight(solids, build, from, 0).at(-1) ?? from;

/** A full jump one way from the ground under a cell. There is none from within a wall or over a pit. */
export function jumpArc(solids: Solids, build: Build, cell: Point, heading: number): Body[] {
  if (groundAt(solids, cell.x, cell.y) === GROUND.solid) return [];
  const standing = fallen(solids, build, bodyAt(solids, build, cell));
  return standing.air > 0
    ? []
    : flight(solids, build, standing, KEYS.jump | (heading < 0 ? KEYS.left : KEYS.right));
}

/** Whether one more step that way would take its leading edge off the ground. */
export function isAtLedge(
  solids: Solids,
  { halfWidth, gravity, speed }: Build,
  body: Body,
  heading: number,
): boolean {
  const ahead = toCell(body.x + heading * (halfWidth + speed) - Number(heading > 0));
  return gravity > 0 && body.air === 0 && groundAt(solids, ahead, toCell(body.y)) === GROUND.open;
}

/** The stretch that a wanderer's body covers: up to `range` cells each way, short of walls and ledges. */
export function rangeOfWanderer(
  solids: Solids,
  build: Build,
  home: Point,
  range: number,
): { left: number; right: number; y: number } {
  const placed = bodyAt(solids, build, home);
  const body = build.gravity > 0 ? fallen(solids, build, placed) : placed;
  const stride = { ...build, speed: UNITS / 8 };
  const end = (heading: number): number => {
    let { x } = body;
    while (
      Math.abs(x - body.x) < range * UNITS &&
      !isAtLedge(solids, stride, { ...body, x }, heading)
    ) {
      const moved = sweepAcross(solids, build, x, body.y, heading * stride.speed);
      if (moved === 0) break;
      x += moved;
    }
    return x + heading * build.halfWidth;
  };
  return { left: end(-1), right: end(1), y: body.y };
}
