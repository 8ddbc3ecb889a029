import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jumpArc } from './arc';
import { bodyAt, GROUND, groundAt, KEYS, leapFor, moveBody, toCell, UNITS } from './body';

function solidsOf(picture) {
  const rows = picture.trim().split(/\s+/);
  const cells = Uint8Array.from(rows.join(''), (mark) => '.#='.indexOf(mark));
  return { width: rows[0].length, height: rows.length, cells };
}

const BUILD = {
  halfWidth: 1200,
  height: 3000,
  speed: 360,
  leap: leapFor(3 * UNITS, 50),
  gravity: 50,
  fallSpeed: 1200,
  forgiveness: 6,
};

/** Every body on the way, given runs of `[keys, steps]`. */
function trail(solids, cell, runs, build = BUILD) {
  const bodies = [bodyAt(solids, build, cell)];
  for (const [keys, steps] of runs)
    for (let step = 0; step < steps; step++)
      bodies.push(moveBody(solids, build, bodies.at(-1), keys));
  return bodies;
}

const riseOf = (bodies) => (bodies[0].y - Math.min(...bodies.map(({ y }) => y))) / UNITS;

function isInWall(solids, { halfWidth, height }, x, y) {
  for (let row = toCell(y - height); row <= toCell(y - 1); row++)
    for (let column = toCell(x - halfWidth); column <= toCell(x + halfWidth - 1); column++)
      if (groundAt(solids, column, row) === GROUND.solid) return true;
  return false;
}

test('no body, however fast, ends in a wall, passes one, or is held where nothing stops it', () => {
  const between = (min, max) => fc.integer({ min, max });
  const build = fc.record({
    halfWidth: between(1, UNITS),
    height: between(1, 2 * UNITS),
    speed: between(6, UNITS),
    leap: between(0, 3 * UNITS),
    gravity: between(1, 1000),
    fallSpeed: between(60, 12_000),
    forgiveness: between(0, 60),
  });
  const cells = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2), { minLength: 100, maxLength: 100 });
  const runs = fc.array(fc.tuple(between(0, 15), between(1, 20)), { minLength: 10 });
  fc.assert(
    fc.property(cells, build, runs, (marks, build, runs) => {
      const solids = { width: 10, height: 10, cells: Uint8Array.from(marks) };
      for (const cell of [23, 24, 25, 33, 34, 35]) solids.cells[cell] = 0;
      const keys = runs.flatMap(([held, steps]) => Array(steps).fill(held));
      const bodies = trail(solids, { x: 4, y: 3 }, runs, build);
      const faults = bodies.slice(1).flatMap((body, step) => {
        const before = bodies[step];
        const hits = (x, y) => isInWall(solids, build, x, y);
        const samples = Array.from({ length: 17 }, (_, index) => index / 16);
        const along = (from, to, share) => Math.round(from + (to - from) * share);
        const heading = [0, -1, 1, 0][keys[step] & 3];
        const isBorne = () =>
          body.y % UNITS === 0 &&
          [body.x - build.halfWidth, body.x, body.x + build.halfWidth - 1].some((x) =>
            groundAt(solids, toCell(x), body.y / UNITS),
          );
        const checks = {
          fraction: Object.values(body).some((value) => !Number.isInteger(Number(value))),
          across: samples.some((share) => hits(along(before.x, body.x, share), before.y)),
          down: samples.some((share) => hits(body.x, along(before.y, body.y, share))),
          stuck: heading !== 0 && body.x === before.x && !hits(before.x + heading, before.y),
          hanging: body.air === 0 && !isBorne(),
        };
        return Object.keys(checks).filter((name) => checks[name]);
      });
      expect(faults).toEqual([]);
    }),
  );
});

const HALL = solidsOf(`${'....... '.repeat(6)} #######`);

test('a held jump rises its full height, and a tap much less', () => {
  const rise = (held) =>
    riseOf(
      trail(HALL, { x: 3, y: 5 }, [
        [KEYS.jump, held],
        [0, 60],
      ]),
    );
  expect(rise(40)).toBeGreaterThanOrEqual(3);
  expect(rise(40)).toBeLessThan(3.02);
  expect(rise(1)).toBeLessThan(1.3);
  expect(rise(10)).toBeGreaterThan(rise(1));
});

test('holding the key jumps once, and a press just before landing jumps again', () => {
  const leaps = (runs) =>
    trail(HALL, { x: 3, y: 5 }, runs).filter(({ vy }) => vy === -BUILD.leap).length;
  expect(leaps([[KEYS.jump, 200]])).toBe(1);
  expect(
    leaps([
      [KEYS.jump, 30],
      [0, 8],
      [KEYS.jump, 30],
    ]),
  ).toBe(2);
  expect(
    leaps([
      [KEYS.jump, 20],
      [0, 2],
      [KEYS.jump, 60],
    ]),
  ).toBe(1);
});

test('a jump a moment after leaving a ledge is forgiven, and a later one is not', () => {
  const ledge = solidsOf(`${'....... '.repeat(5)} #...... #...... #......`);
  const riseAfter = (late) =>
    riseOf(
      trail(ledge, { x: 0, y: 4 }, [
        [KEYS.right, 9 + late],
        [KEYS.jump, 30],
      ]),
    );
  expect(riseAfter(4)).toBeGreaterThan(2);
  expect(riseAfter(8)).toBe(0);
});

test('a platform is jumped through from below, stood on, and dropped through', () => {
  const solids = solidsOf('... ... ... === ... ###');
  const feet = (runs) => trail(solids, { x: 1, y: 4 }, [[KEYS.jump, 60], ...runs]).at(-1).y / UNITS;
  expect(feet([[0, 30]])).toBe(3);
  expect(
    feet([
      [KEYS.down, 2],
      [0, 40],
    ]),
  ).toBe(5);
});

test('the jump arc is the jump that is played', () => {
  const arc = jumpArc(HALL, BUILD, { x: 0, y: 5 }, 1);
  expect(arc).toEqual(trail(HALL, { x: 0, y: 5 }, [[KEYS.jump | KEYS.right, arc.length - 1]]));
  expect(arc.at(-1).air).toBe(0);
  expect(jumpArc(HALL, BUILD, { x: 0, y: 6 }, 1)).toEqual([]);
});
