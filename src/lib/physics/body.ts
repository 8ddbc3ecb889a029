// Moving one body by one step. It is pure, and counts in whole numbers: the game, the map editor's
// jump arc and the solver all get the same answer from it.

export const STEPS_PER_SECOND = 60;

/** Lengths are in these to a cell, so that gravity in cells a second squared is the same in units a step squared. */
export const UNITS = STEPS_PER_SECOND * STEPS_PER_SECOND;

export const KEYS = { left: 1, right: 2, jump: 4, down: 8 } as const;

/** Letting go of the jump key makes a rising body this much heavier. */
const CUT_SHORT = 3;

export interface Body {
  /** The middle of its feet. */
  readonly x: number;
  readonly y: number;
  /** How far it walked in its last step. */
  readonly vx: number;
  readonly vy: number;
  readonly facing: 1 | -1;
  /** 0 on the ground; else steps since it left, counted only as far as forgiveness goes. */
  readonly air: number;
  /** Steps for which a press of the jump key is still remembered. */
  readonly wish: number;
  readonly isJumpHeld: boolean;
}

/** What a body is like, in units and steps. */
export interface Build {
  halfWidth: number;
  height: number;
  speed: number;
  /** Its speed upward as it jumps. */
  leap: number;
  gravity: number;
  fallSpeed: number;
  forgiveness: number;
}

export const GROUND = { open: 0, solid: 1, platform: 2 } as const;

/** One of `GROUND` for each cell. All is solid outside it, but for the pit below. */
export interface Solids {
  width: number;
  height: number;
  cells: Uint8Array;
}

export function groundAt({ width, height, cells }: Solids, column: number, row: number): number {
  if (column < 0 || column >= width || row < 0) return GROUND.solid;
  return row < height ? cells[row * width + column]! : GROUND.open;
}

export const toCell = (units: number): number => Math.floor(units / UNITS);

/**
 * How much of `wanted` a span from `low` to `high` can move before it meets a line of cells that
 * `stops` it. Only lines that it would newly enter are asked, so one that a door shut on can walk out.
 */
function sweep(
  low: number,
  high: number,
  wanted: number,
  stops: (line: number) => boolean,
): number {
  if (wanted > 0) {
    for (let line = toCell(high - 1) + 1; line * UNITS < high + wanted; line++)
      if (stops(line)) return line * UNITS - high;
  } else {
    for (let line = toCell(low) - 1; (line + 1) * UNITS > low + wanted; line--)
      if (stops(line)) return (line + 1) * UNITS - low;
  }
  return wanted;
}

export const sweepAcross = (
  solids: Solids,
  build: Build,
  x: number,
  y: number,
  wanted: number,
): number =>
  sweep(x - build.halfWidth, x + build.halfWidth, wanted, (column) => {
    for (let row = toCell(y - build.height); row <= toCell(y - 1); row++)
      if (groundAt(solids, column, row) === GROUND.solid) return true;
    return false;
  });

const sweepDown = (
  solids: Solids,
  build: Build,
  x: number,
  y: number,
  wanted: number,
  lands: boolean,
): number =>
  sweep(y - build.height, y, wanted, (row) => {
    for (
      let column = toCell(x - build.halfWidth);
      column <= toCell(x + build.halfWidth - 1);
      column++
    ) {
      const ground = groundAt(solids, column, row);
      if (ground === GROUND.solid || (ground === GROUND.platform && lands && wanted > 0))
        return true;
    }
    return false;
  });

/** The least speed upward that rises `height` against `gravity`. */
export function leapFor(height: number, gravity: number): number {
  const rise = (speed: number): number => {
    const steps = Math.ceil(speed / gravity);
    return steps * speed - (gravity * steps * (steps - 1)) / 2;
  };
  let low = 0;
  let high = height;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rise(middle) >= height) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A body standing in the middle of a cell, or as near to that as the walls beside it allow. */
export function bodyAt(
  solids: Solids,
  build: Build,
  cell: { x: number; y: number },
  facing: 1 | -1 = 1,
): Body {
  const middle = cell.x * UNITS + UNITS / 2;
  const y = (cell.y + 1) * UNITS;
  const thin = { ...build, halfWidth: 1 };
  const lack = (way: number): number =>
    build.halfWidth - 1 - way * sweepAcross(solids, thin, middle, y, way * (build.halfWidth - 1));
  const shift = Math.max(1 - UNITS / 2, Math.min(UNITS / 2 - 1, lack(-1) - lack(1)));
  const x = middle + shift;
  const air = sweepDown(solids, build, x, y, 1, true) === 0 ? 0 : build.forgiveness + 1;
  return { x, y, vx: 0, vy: 0, facing, air, wish: 0, isJumpHeld: false };
}

/** The body one step later, with `keys` held. */
export function moveBody(solids: Solids, build: Build, body: Body, keys: number): Body {
  const heading = Number((keys & KEYS.right) !== 0) - Number((keys & KEYS.left) !== 0);
  const vx = heading === 0 ? 0 : sweepAcross(solids, build, body.x, body.y, heading * build.speed);
  const x = body.x + vx;

  const isJumpHeld = (keys & KEYS.jump) !== 0;
  const tooLate = build.forgiveness + 1;
  const wish = isJumpHeld && !body.isJumpHeld ? tooLate : Math.max(0, body.wish - 1);
  const jumps = wish > 0 && body.air < tooLate && build.leap > 0;
  const pull = body.vy < 0 && !isJumpHeld ? CUT_SHORT * build.gravity : build.gravity;
  const wanted = jumps ? -build.leap : Math.min(build.fallSpeed, body.vy + pull);
  const fallen = sweepDown(solids, build, x, body.y, wanted, (keys & KEYS.down) === 0);
  const hasLanded = fallen < wanted;
  return {
    x,
    y: body.y + fallen,
    vx,
    vy: fallen === wanted ? wanted : 0,
    facing: heading === 0 ? body.facing : heading > 0 ? 1 : -1,
    air: hasLanded ? 0 : jumps ? tooLate : Math.min(tooLate, body.air + 1),
    wish: jumps ? 0 : wish,
    isJumpHeld,
  };
}
