// Rectangular rooms, scattered and then joined by corridors.
import type { Grid } from '../../grid/grid';
import type { Random } from '../../model/random';
import { carve, center, joinUp, type Room } from './carving';
import { shareOf, type Algorithm, type Layout } from './layout';

const MISSES_BEFORE_FULL = 80;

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
  let wanted = shareOf(grid.blocked.length, openness);
  for (let misses = 0; wanted > 0 && misses < MISSES_BEFORE_FULL; misses++) {
    const width = side(grid.width);
    const height = side(grid.height);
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

const dig: Algorithm['dig'] = (grid, layout, random) =>
  joinUp(grid, placeRooms(grid, layout, random).map(center), layout, random);

export const rooms: Algorithm = {
  dig,
  reads: ['roomSize', 'openness', 'loops', 'winding'],
  presets: {
    Classic: { roomSize: { min: 4, max: 9 }, openness: 0.35, loops: 0.25, winding: 0.2 },
    'Great halls': { roomSize: { min: 8, max: 15 }, openness: 0.5, loops: 0.5, winding: 0 },
    Outposts: { roomSize: { min: 3, max: 5 }, openness: 0.12, loops: 0.1, winding: 0.9 },
  },
};
