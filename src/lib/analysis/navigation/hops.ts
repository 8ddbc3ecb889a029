// The ways that a body can get from one footing to the next, by the engine's own physics.
import type { Point } from '../../grid/directions';
import { GROUND, groundAt, KEYS, moveBody, toCell, UNITS } from '../../physics/body';
import type { Body, Build, Solids } from '../../physics/body';

/** The keys of each step, and the body after it. */
export interface Hop {
  keys: number[];
  bodies: Body[];
}

const MOST_STEPS = 600;

/** The steps between which a jump steers, in sixteenths of its time in the air. */
const STEERING = [
  [0, 99],
  [0, 4],
  [0, 8],
  [0, 12],
  [4, 99],
  [7, 99],
  [7, 11],
] as const;

export const hasLanded = ({ bodies }: Hop): boolean => bodies.at(-1)?.air === 0;

/** The cell whose ground bears a standing body, though its middle may hang over the edge. */
export function footingOf(solids: Solids, { halfWidth }: Build, { x, y }: Body): Point {
  const bearing = [x, x - halfWidth, x + halfWidth - 1]
    .map(toCell)
    .find((column) => groundAt(solids, column, y / UNITS) !== GROUND.open);
  return { x: bearing ?? toCell(x), y: y / UNITS - 1 };
}

export function hopsFrom(solids: Solids, build: Build, start: Body): Hop[] {
  const airtime = Math.ceil((2 * build.leap) / build.gravity);

  /** Goes on from `hop` until `isOver`, or a fall out of the map. */
  function extend(
    hop: Hop,
    keysAt: (step: number) => number,
    isOver = (body: Body): boolean => body.air === 0,
  ): Hop {
    const keys = [...hop.keys];
    const bodies = [...hop.bodies];
    let body = bodies.at(-1) ?? start;
    let step = 0;
    do {
      const held = keysAt(step++);
      keys.push(held);
      bodies.push((body = moveBody(solids, build, body, held)));
    } while (!isOver(body) && body.y - build.height < solids.height * UNITS && step < MOST_STEPS);
    return { keys, bodies };
  }

  const jumps = (from: Hop, way: number): Hop[] => [
    ...STEERING.map(([begin, end]) =>
      extend(
        from,
        (step) => KEYS.jump | (16 * step >= begin * airtime && 16 * step < end * airtime ? way : 0),
      ),
    ),
    ...[1, airtime / 6].map((held) => extend(from, (step) => way | (step < held ? KEYS.jump : 0))),
  ];
  const falls = (from: Hop, way: number): Hop[] =>
    [0, 6, 14, MOST_STEPS].map((steps) => extend(from, (step) => (step < steps ? way : 0)));

  const still: Hop = { keys: [], bodies: [] };
  if (start.air > 0)
    return [KEYS.left, KEYS.right].flatMap((way) => [
      ...falls(still, way),
      extend(still, () => way | KEYS.jump),
    ]);
  const ready = start.isJumpHeld ? extend(still, () => 0) : still;
  const across = [KEYS.left, KEYS.right].flatMap((way) => {
    const sign = way === KEYS.left ? -1 : 1;
    const next = (toCell(start.x) + sign) * UNITS + UNITS / 2;
    const walk = extend(
      still,
      () => way,
      (body) => body.vx === 0 || body.air > 0 || sign * (body.x - next) >= -build.speed / 2,
    );
    if (hasLanded(walk)) return [walk, ...jumps(ready, way)];
    // Off a ledge it can fall, turn back under it, or jump as late as it is forgiven.
    const late = extend(
      walk,
      () => way,
      (body) => body.air === 0 || body.air >= build.forgiveness,
    );
    const back = extend(walk, (step) => (step < 4 ? 0 : way ^ (KEYS.left | KEYS.right)));
    const edge = build.forgiveness > 1 ? late : walk;
    return [...falls(walk, way), back, ...jumps(ready, way), ...jumps(edge, way)];
  });
  const drop = extend(still, (step) => (step < 2 ? KEYS.down : 0));
  return [...across, extend(ready, () => KEYS.jump), drop];
}
