// Rectangular rooms, joined by corridors along a spanning tree and a few loops.
import type { Point } from '../grid/directions';
import type { Grid } from '../grid/grid';
import { MILLION, toMillionths } from '../model/decimal';
import { CHANCE } from '../model/definitions/common';
import type { Fields, Values } from '../model/fields';
import type { Random } from '../model/random';

const ROOM_SIDE = { type: 'integer', min: 2, max: 60 } as const;

export const roomsFields = {
  roomSize: {
    type: 'record',
    noun: 'room size',
    group: 'Layout',
    help: 'The sides of a room, in cells.',
    fields: {
      min: { ...ROOM_SIDE, default: 4, label: 'Smallest', help: 'The shortest side of a room.' },
      max: { ...ROOM_SIDE, default: 9, label: 'Largest', help: 'The longest side of a room.' },
    },
  },
  openness: {
    ...CHANCE,
    group: 'Layout',
    default: 0.35,
    help: 'The share that rooms try to fill.',
  },
  loops: { ...CHANCE, group: 'Layout', default: 0.25, help: 'How many rooms get a second way in.' },
} as const satisfies Fields;

type Layout = Values<typeof roomsFields>;

interface Room extends Point {
  width: number;
  height: number;
}

const MISSES_BEFORE_FULL = 80;

const center = (room: Room): Point => ({
  x: room.x + (room.width >> 1),
  y: room.y + (room.height >> 1),
});

function carve(grid: Grid, { x, y, width, height }: Room): void {
  for (let row = y; row < y + height; row++) {
    grid.blocked.fill(0, row * grid.width + x, row * grid.width + x + width);
  }
}

function isUncarved(grid: Grid, { x, y, width, height }: Room): boolean {
  for (let row = y - 1; row <= y + height; row++) {
    for (let column = x - 1; column <= x + width; column++) {
      if (!grid.blocked[row * grid.width + column]) return false;
    }
  }
  return true;
}

function placeRooms(grid: Grid, { roomSize, openness }: Layout, random: Random): Room[] {
  const side = (space: number): number =>
    Math.min(space - 2, random.between(Math.min(roomSize.min, roomSize.max), roomSize.max));
  const rooms: Room[] = [];
  let wanted = Math.max(1, Math.floor((grid.blocked.length * toMillionths(openness)) / MILLION));
  for (let misses = 0; wanted > 0 && misses < MISSES_BEFORE_FULL; misses++) {
    const [width, height] = [side(grid.width), side(grid.height)];
    const x = random.between(1, grid.width - width - 1);
    const y = random.between(1, grid.height - height - 1);
    const room = { x, y, width, height };
    if (!isUncarved(grid, room)) continue;
    carve(grid, room);
    rooms.push(room);
    wanted -= width * height;
    misses = 0;
  }
  return rooms;
}

function carveCorridor(grid: Grid, from: Point, to: Point, random: Random): void {
  const corner = random.between(0, 1) ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  for (const end of [from, to]) {
    carve(grid, {
      x: Math.min(end.x, corner.x),
      y: Math.min(end.y, corner.y),
      width: Math.abs(end.x - corner.x) + 1,
      height: Math.abs(end.y - corner.y) + 1,
    });
  }
}

/** The two centers before `index` that lie nearest to it, given centers sorted left to right. */
function nearestEarlier(centers: Point[], index: number): Point[] {
  const { x, y } = centers[index]!;
  const gap = (other: Point | undefined): number =>
    other ? x - other.x + Math.abs(y - other.y) : Infinity;
  let [first, second]: (Point | undefined)[] = [];
  for (let i = index - 1; i >= 0 && x - centers[i]!.x < gap(second); i--) {
    const other = centers[i]!;
    if (gap(other) < gap(first)) [first, second] = [other, first];
    else if (gap(other) < gap(second)) second = other;
  }
  return [first, second].filter((point) => point !== undefined);
}

export function carveRooms(grid: Grid, layout: Layout, random: Random): void {
  const centers = placeRooms(grid, layout, random).map(center);
  centers.sort((a, b) => a.x - b.x || a.y - b.y);
  const loops = toMillionths(layout.loops);
  centers.forEach((from, index) => {
    const [nearest, next] = nearestEarlier(centers, index);
    if (nearest) carveCorridor(grid, from, nearest, random);
    if (next && random.happens(loops)) carveCorridor(grid, from, next, random);
  });
}
