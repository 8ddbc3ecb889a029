// The shapes of rooms, each as cells that straight steps connect.
import { DX, DY, type Point } from '../../grid/directions';
import { clamp } from '../../model/decimal';
import type { Random } from '../../model/random';
import type { Layout } from './layout';

interface Size {
  width: number;
  height: number;
}

/** Its cells touch all four sides of its size. */
export interface Shape extends Size {
  cells: Point[];
}

function shaped({ width, height }: Size, has: (x: number, y: number) => boolean): Shape {
  const cells: Point[] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (has(x, y)) cells.push({ x, y });
  return { width, height, cells };
}

function cross(size: Size): Shape {
  const isMiddle = (at: number, side: number): boolean =>
    Math.min(at, side - 1 - at) >= Math.floor((side + 1) / 4);
  return shaped(size, (x, y) => isMiddle(x, size.width) || isMiddle(y, size.height));
}

function circle({ width, height }: Size): Shape {
  const side = Math.min(width, height);
  const square = (at: number): number => (2 * at + 1 - side) * (2 * at + 1 - side);
  return shaped({ width: side, height: side }, (x, y) => square(x) + square(y) <= side * side);
}

const CAVE_SHARE = 0.65;

function cave({ width, height }: Size, random: Random): Shape {
  const isOpen = new Uint8Array(width * height);
  const cells: Point[] = [];
  // A cell is listed once for each open neighbor, so that hollows fill before arms grow.
  const rim = [{ x: width >> 1, y: height >> 1 }];
  while (cells.length < CAVE_SHARE * isOpen.length) {
    const { x, y } = random.take(rim)!;
    if (x < 0 || y < 0 || x >= width || y >= height || isOpen[y * width + x]) continue;
    isOpen[y * width + x] = 1;
    cells.push({ x, y });
    for (let way = 0; way < 8; way += 2) rim.push({ x: x + DX[way]!, y: y + DY[way]! });
  }
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
    cells: cells.map(({ x, y }) => ({ x: x - left, y: y - top })),
  };
}

function hall(size: Size): Shape {
  const isWide = size.width >= size.height;
  const [length, breadth] = isWide ? [size.width, size.height] : [size.height, size.width];
  const isPillar = (along: number, across: number): boolean =>
    breadth >= 5 &&
    (across === 1 || across === breadth - 2) &&
    along % 2 === 1 &&
    along < length - 1;
  return shaped(size, (x, y) => !(isWide ? isPillar(x, y) : isPillar(y, x)));
}

const sideOf = ({ min, max }: Layout['roomSize'], random: Random): number =>
  random.between(Math.min(min, max), max);

/** A shape shows only in a room of some size. */
const longSideOf = (roomSize: Layout['roomSize'], random: Random): number =>
  Math.max(sideOf(roomSize, random), sideOf(roomSize, random), sideOf(roomSize, random));

const fitted = (space: Size, width: number, height: number): Size => ({
  width: Math.min(width, space.width),
  height: Math.min(height, space.height),
});

/** One room by the weights of `shapes`, no larger than `space`. With no weights it is a rectangle. */
export function drawShape({ roomSize, shapes }: Layout, space: Size, random: Random): Shape {
  const names = Object.keys(shapes) as (keyof typeof shapes)[];
  switch (random.weighted(names, (name) => shapes[name]) ?? 'rectangle') {
    case 'rectangle':
      return shaped(fitted(space, sideOf(roomSize, random), sideOf(roomSize, random)), () => true);
    case 'cross':
      return cross(fitted(space, longSideOf(roomSize, random), longSideOf(roomSize, random)));
    case 'circle': {
      const across = longSideOf(roomSize, random);
      return circle(fitted(space, across, across));
    }
    case 'cave':
      return cave(
        fitted(space, longSideOf(roomSize, random) + 2, longSideOf(roomSize, random) + 2),
        random,
      );
    case 'hall': {
      const length = 2 * longSideOf(roomSize, random) - 1;
      const breadth = clamp(sideOf(roomSize, random) | 1, 3, 7);
      return hall(
        random.between(0, 2) > 0 ? fitted(space, length, breadth) : fitted(space, breadth, length),
      );
    }
  }
}
