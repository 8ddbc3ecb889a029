// Floors, walls and whatever else joins up, drawn by rule.
import { scatter } from '../../src/lib/model/hash';
import { AROUND } from '../../src/lib/render/dungeon-tiles';
import { fromCenter, picture, shade, stack, type Art } from './pixels';

type Slab = [left: number, top: number, width: number, height: number];

// prettier-ignore
const PAVINGS: Slab[][] = [
  [[0, 0, 16, 16]],
  [[0, 0, 16, 8], [0, 8, 9, 8], [9, 8, 7, 8]],
  [[0, 0, 7, 9], [7, 0, 9, 9], [0, 9, 16, 7]],
  [[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 8, 8], [8, 8, 8, 8]],
  [[0, 0, 10, 16], [10, 0, 6, 7], [10, 7, 6, 9]],
];

function paving(slabs: Slab[], stone: string, salt: number): Art {
  return (x, y) => {
    const [left, top, width, height] = slabs.find(
      ([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h,
    )!;
    const [u, v] = [x - left, y - top];
    const isCorner = (u === 0 || u === width - 2) && (v === 0 || v === height - 2);
    if (u === width - 1 || v === height - 1) return shade(stone, -13);
    if (isCorner) return shade(stone, -8);
    const grain = scatter(x >> 1, y, salt);
    const wear = grain > 0.94 ? 5 : grain < 0.06 ? -4 : 0;
    return shade(stone, scatter(left, top, salt) * 8 - 4 + (v === 0 ? 7 : wear));
  };
}

const CRACKS = [
  picture('..._ ..._ .._. .__. _.._ ....__', 6, 0),
  picture('__.... ..__.. ..._._ ...._. ...._.', 0, 9),
  picture('__.. ___. ._._', 7, 6),
];

export function floor(variant: number): Art {
  const stones = paving(PAVINGS[variant % PAVINGS.length]!, '#403d4e', variant);
  const crack = CRACKS[variant - PAVINGS.length];
  return (x, y) => {
    const mark = crack?.(x, y);
    return mark?.length === 9 ? '#2f2c3c' : (mark ?? stones(x, y));
  };
}

export const marble = (variant: number): Art =>
  paving(PAVINGS[0]!, variant ? '#34344c' : '#62617a', 20 + variant);

export const planks =
  (variant: number): Art =>
  (x, y) => {
    const joint = Math.floor(scatter(y >> 2, variant, 5) * 16);
    if (y % 4 === 3 || x === joint) return '#35231f';
    const grain = scatter(x >> 2, y, variant) > 0.7 ? -6 : 0;
    return shade('#5a3d2d', scatter(y >> 2, 0, 3) * 12 - 6 + (y % 4 === 0 ? 7 : grain));
  };

export const dirt =
  (variant: number): Art =>
  (x, y) => {
    const isPebble = (row: number): boolean => scatter(x >> 1, row, 30 + variant) > 0.95;
    return shade('#45372f', isPebble(y) ? 16 : isPebble(y - 1) ? -10 : scatter(x, y, variant) * 5);
  };

const FACE_TOP = 5;
const COPING = 4;

function bricks(x: number, y: number, salt: number): string {
  const row = y - FACE_TOP;
  if (row === 0) return '#2a2536';
  if (row === 10) return '#1b1825';
  const course = Math.floor((row - 1) / 3);
  const along = (x + (course % 2) * 4 + 2) % 16;
  if (row % 3 === 0 || along % 8 === 7) return shade('#3a3346', -course * 4);
  const tone = scatter(along >> 3, course, salt) * 14 - 7;
  return shade('#6a5f73', tone - course * 9 + (row % 3 === 1 ? 8 : -3));
}

/** Seen from above and a little south: coping stones round dark rock, and a face where it ends. */
export function wall(shape: number): Art {
  const joins = (dx: number, dy: number): boolean => {
    const way = AROUND.findIndex(([x, y]) => x === dx && y === dy);
    return way < 0 || ((shape >> way) & 1) === 1;
  };
  const isTop = (x: number, y: number): boolean => {
    const [dx, dy] = [x >> 4, y >> 4];
    return joins(dx, dy) && (dy !== 0 || y < FACE_TOP || joins(dx, 1));
  };
  const nearestEdge = (x: number, y: number): { depth: number; runsAcross: boolean } => {
    for (let depth = 1; depth <= COPING + 1; depth++) {
      for (const [dx, dy] of [0, 4, 2, 6, 1, 3, 5, 7].map((way) => AROUND[way]!)) {
        if (!isTop(x + dx * depth, y + dy * depth)) return { depth, runsAcross: dy !== 0 };
      }
    }
    return { depth: Infinity, runsAcross: false };
  };
  return (x, y) => {
    const isEnd = (x === 0 && !joins(-1, 0)) || (x === 15 && !joins(1, 0));
    if (isEnd || (y === 0 && !joins(0, -1))) return '#1b1825';
    if (!isTop(x, y)) return bricks(x, y, shape);
    const { depth, runsAcross } = nearestEdge(x, y);
    if (depth === Infinity) return '#16131f';
    if (depth > COPING) return '#100e18';
    const along = runsAcross ? x : y;
    if (along % 8 === 5) return '#5f586f';
    const light = !isTop(x, y + 1) ? 20 : depth === COPING ? -20 : depth === 2 ? 6 : 0;
    return shade('#8a8298', light + (scatter(x, y, 9) > 0.88 ? -9 : 0));
  };
}

/** From 0 to 1: how much of a pixel's surroundings has the terrain, given its four corners. */
export function cover(corners: number, x: number, y: number): number {
  const [ne, se, sw, nw] = [0, 1, 2, 3].map((bit) => (corners >> bit) & 1) as [1, 1, 1, 1];
  const ease = (at: number): number => (1 - Math.cos((Math.PI * (at + 0.5)) / 16)) / 2;
  const [u, v] = [ease(x), ease(y)];
  return (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v;
}

export function water(corners: number, frame: number): Art {
  const isWet = (x: number, y: number): boolean => cover(corners, x, y) > 0.36;
  return (x, y) => {
    if (!isWet(x, y)) {
      return AROUND.some(([dx, dy]) => isWet(x + dx, y + dy)) ? '#625f78' : undefined;
    }
    if (!isWet(x, y - 1) || !isWet(x, y - 2)) return '#1c2236';
    if (!isWet(x - 1, y) || !isWet(x + 1, y) || !isWet(x, y + 1)) return '#4b8ba0';
    const glint = scatter(((x + frame * (y % 2 ? 1 : 15) + y * 5) % 16) >> 2, y, 41);
    return glint > 0.95 ? '#4b8ba0' : glint > 0.85 ? '#2d6180' : '#244d6c';
  };
}

export function moss(corners: number): Art {
  const growth = (x: number, y: number): number =>
    cover(corners, x, y) - scatter(x >> 1, y >> 1, 50) * 0.4 - scatter(x, y, 51) * 0.2;
  return (x, y) => {
    if (growth(x, y) < 0.1) return undefined;
    if (growth(x, y) < 0.3) return '#31493f';
    const tuft = (row: number): boolean => scatter(x, row, 52) > 0.93;
    return tuft(y) ? '#557d4d' : tuft(y - 1) ? '#31493f' : '#3a5944';
  };
}

/** `sides` has a bit each for north, east, south and west. */
export function carpet(sides: number): Art {
  const isCloth = (x: number, y: number): boolean => {
    const across = x < 1 ? 3 : x > 14 ? 1 : -1;
    const down = y < 1 ? 0 : y > 14 ? 2 : -1;
    if (across >= 0 && down >= 0) return false;
    return Math.max(across, down) < 0 || ((sides >> Math.max(across, down)) & 1) === 1;
  };
  return (x, y) => {
    if (!isCloth(x, y)) return isCloth(x, y - 1) ? '#0b091259' : undefined;
    const hem = [1, 2, 3].find((d) => AROUND.some(([dx, dy]) => !isCloth(x + dx * d, y + dy * d)));
    if (hem) return ['#581c2d', '#b9863f', '#581c2d'][hem - 1];
    const diamond = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    return diamond === 1 ? '#b9863f' : diamond === 4 ? '#963444' : '#772536';
  };
}

export const grate: Art = (x, y) => {
  const edge = Math.min(x, y, 15 - x, 15 - y);
  if (edge < 2) return undefined;
  if (edge === 2) return y === 13 ? '#74738e' : '#55536d';
  return x % 3 === 0 || y === 8 ? '#4a4860' : '#100e18';
};

/** Plates of crust on molten rock. The seams wrap round, and all variants share them. */
export function lava(variant: number): Art {
  const crusts = [
    [3, 2],
    [11, 4],
    [6, 9],
    [14, 11],
    [1, 13],
  ] as const;
  const across = (a: number, b: number): number => Math.min(Math.abs(a - b), 16 - Math.abs(a - b));
  return (x, y) => {
    const [near, next] = crusts
      .map(([u, v], index) => ({ index, far: Math.hypot(across(x, u), across(y, v)) }))
      .sort((a, b) => a.far - b.far);
    const depth = next!.far - near!.far;
    if (depth < 0.7) return scatter(x, y, variant) > 0.8 ? '#ffe08a' : '#f5a031';
    if (depth < 2.2 || near!.index === variant) return '#e2622b';
    return depth < 4 ? '#b53a24' : '#7c2622';
  };
}

export const ice =
  (variant: number): Art =>
  (x, y) => {
    if (x === 15 || y === 15) return '#6c9fbd';
    const streak = (x + y + variant * 5) % 16;
    const isGlint = (streak === 9 || streak === 12) && scatter(x >> 2, streak, variant) > 0.45;
    return isGlint ? '#d5eef7' : shade('#86b9d3', (y === 0 ? 14 : 6) - (x + y) / 2.5);
  };

export const tallGrass = (variant: number): Art =>
  stack(
    ...[15, 10, 6].map((root): Art => (x, y) => {
      const height = 3 + scatter(x, root, variant) * 4.5;
      if ((x + root) % 2 === 1 || y > root || root - y > height) return undefined;
      return shade('#3c6b40', (root - y) * 9 - 8);
    }),
    (_, y) => (y > 1 ? '#24402fcc' : undefined),
  );

export const launchPad: Art = (x, y) => {
  const edge = Math.min(x, y, 15 - x, 15 - y);
  if (edge < 2) return (x + y) % 6 < 3 ? '#f5b041' : '#14111c';
  const radius = fromCenter(x, y);
  return radius < 2.5 ? '#262335' : radius > 3.6 && radius < 4.6 ? '#c9cad8' : '#55536d';
};

export function ring(bright: string, dim: string, center: Art): Art {
  return stack(center, (x, y) => {
    const radius = fromCenter(x, y);
    return radius > 7.2 ? undefined : radius > 6.2 ? bright : dim;
  });
}
