// Rooms of several shapes, each grown onto those before it by a doorway or a corridor.
import { DX, DY, type Point } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import { toMillionths } from '../../model/decimal';
import type { Random } from '../../model/random';
import { shareOf, type Algorithm, type Layout } from './layout';
import { drawShape, type Shape } from './room-shapes';

/** A cell of a room's wall, and the direction that leads out through it. */
interface Site {
  cell: number;
  way: number;
  room: number;
  misses: number;
}

/** A shape that is being tried, with its cells on each side as far as those have been looked for. */
interface Candidate extends Shape {
  entries: (Point[] | undefined)[];
}

const MISSES_OF_A_SITE = 3;
const MISSES_OF_A_SHAPE = 24;

/** Half of the tries go to the newest sites, so that a floor reaches out and is no mere clump. */
const NEWEST_SITES = 16;

const LONGEST_LEG = 7;
const LONGEST_SHORTCUT = 6;

class Accretion {
  opened = 0;
  readonly sites: Site[] = [];
  private rooms = 0;
  private readonly allSites: Site[] = [];
  /** 1 for the edge, and for each cell that is open or beside one that is. */
  private readonly near: Uint8Array;
  /** Counted from 1. A corridor belongs to the room that it leads to. */
  private readonly roomAt: Int32Array;
  private readonly joined = new Set<number>();

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
  ) {
    const { width, blocked } = grid;
    this.roomAt = new Int32Array(blocked.length);
    this.near = new Uint8Array(blocked.length).fill(1, 0, width).fill(1, -width);
    for (let cell = width; cell < blocked.length; cell += width)
      this.near.fill(1, cell - 1, cell + 1);
  }

  addRoom({ cells }: Shape, corner: Point, corridor: number[] = []): void {
    const { grid, near, roomAt } = this;
    const { blocked, offsets, width } = grid;
    const room = ++this.rooms;
    const inside = cells.map(({ x, y }) => (corner.y + y) * width + corner.x + x);
    for (const cell of inside.concat(corridor)) {
      blocked[cell] = 0;
      roomAt[cell] = room;
      for (let row = cell - width; row <= cell + width; row += width)
        near[row - 1] = near[row] = near[row + 1] = 1;
    }
    this.opened += inside.length + corridor.length;
    for (const cell of inside)
      for (let way = 0; way < 8; way += 2) {
        const wall = cell + offsets[way]!;
        if (!blocked[wall]) continue;
        const site = { cell: wall, way, room, misses: 0 };
        this.sites.push(site);
        this.allSites.push(site);
      }
  }

  /** Whether a doorway there could still lead into untouched rock. */
  isOpenEnded({ cell, way }: Site): boolean {
    return this.near[cell + this.grid.offsets[way]!] === 0 && this.isInWall(cell, way);
  }

  /** Returns whether the room fits there. By the odds of `winding` it lies down a corridor. */
  attach(shape: Candidate, site: Site, winding: number): boolean {
    const { grid, random, near } = this;
    const corridor = [site.cell];
    let { cell, way } = site;
    for (let leg = 0; leg < 2 && random.happens(winding); leg++) {
      if (leg > 0) way = (way + (random.between(0, 1) ? 2 : 6)) % 8;
      for (let left = random.between(2, LONGEST_LEG); left > 0; left--) {
        if (near[(cell += grid.offsets[way]!)]) return false;
        corridor.push(cell);
      }
    }
    const entry = this.entryOf(shape, way);
    const end = grid.pointOf(cell);
    const corner = { x: end.x + DX[way]! - entry.x, y: end.y + DY[way]! - entry.y };
    const fits =
      Math.min(corner.x, corner.y) > 0 &&
      corner.x + shape.width < grid.width &&
      corner.y + shape.height < grid.height &&
      shape.cells.every(({ x, y }) => !near[(corner.y + y) * grid.width + corner.x + x]);
    if (!fits) return false;
    this.addRoom(shape, corner, corridor);
    this.join(site.room, this.rooms);
    return true;
  }

  /** By the odds of `looping`, joins each two rooms that a short straight tunnel can. */
  addLoops(looping: number): void {
    const { blocked, offsets } = this.grid;
    for (const { cell: first, way, room } of looping > 0 ? this.allSites : []) {
      const step = offsets[way]!;
      let length = 0;
      while (length < LONGEST_SHORTCUT && this.isInWall(first + length * step, way)) length++;
      const other = this.roomAt[first + length * step];
      if (length === 0 || !other || other === room) continue;
      if (!this.join(room, other) || !this.random.happens(looping)) continue;
      for (let index = 0; index < length; index++) blocked[first + index * step] = 0;
    }
  }

  /** Returns whether the two are new to each other. */
  private join(a: number, b: number): boolean {
    const pair = Math.min(a, b) * this.roomAt.length + Math.max(a, b);
    return this.joined.size < this.joined.add(pair).size;
  }

  /** Whether it is rock off the edge, with rock to its left and right. */
  private isInWall(cell: number, way: number): boolean {
    const { blocked, offsets, width } = this.grid;
    const across = offsets[(way + 2) % 8]!;
    const x = cell % width;
    const isInner = x > 0 && x < width - 1 && cell > width && cell < blocked.length - width;
    return isInner && (blocked[cell]! & blocked[cell - across]! & blocked[cell + across]!) === 1;
  }

  /** A cell on the side of the shape that is met by going in this direction. */
  private entryOf({ width, height, cells, entries }: Candidate, way: number): Point {
    const dx = DX[way]!;
    const side = dx + DY[way]! > 0 ? 0 : (dx ? width : height) - 1;
    entries[way] ??= cells.filter(({ x, y }) => (dx ? x : y) === side);
    return this.random.pick(entries[way])!;
  }
}

function takeSite(sites: Site[], random: Random): Site {
  const oldest = random.between(0, 1) ? 0 : Math.max(0, sites.length - NEWEST_SITES);
  const index = random.between(oldest, sites.length - 1);
  const site = sites[index]!;
  sites[index] = sites.at(-1)!;
  sites.pop();
  return site;
}

function dig(grid: Grid, layout: Layout, random: Random): void {
  const floor = new Accretion(grid, random);
  const space = { width: grid.width - 2, height: grid.height - 2 };
  const wanted = shareOf(grid.blocked.length, layout.openness);
  const winding = toMillionths(layout.winding);
  const first = drawShape(layout, space, random);
  floor.addRoom(first, {
    x: (grid.width - first.width) >> 1,
    y: (grid.height - first.height) >> 1,
  });

  const { sites } = floor;
  while (floor.opened < wanted && sites.length > 0) {
    const shape: Candidate = { ...drawShape(layout, space, random), entries: [] };
    for (let misses = 0; misses < MISSES_OF_A_SHAPE && sites.length > 0;) {
      const site = takeSite(sites, random);
      if (!floor.isOpenEnded(site)) continue;
      if (floor.attach(shape, site, winding)) break;
      misses++;
      if (++site.misses < MISSES_OF_A_SITE) sites.push(site);
    }
  }
  floor.addLoops(toMillionths(layout.loops));
}

export const accretion: Algorithm = {
  dig,
  reads: ['roomSize', 'shapes', 'openness', 'loops', 'winding'],
  presets: {
    Dungeon: {
      ...{ roomSize: { min: 4, max: 9 }, openness: 0.4, loops: 0.4, winding: 0.4 },
      shapes: { rectangle: 3, cross: 2, circle: 2, cave: 2, hall: 1 },
    },
    Temple: {
      ...{ roomSize: { min: 5, max: 11 }, openness: 0.45, loops: 0.5, winding: 0.15 },
      shapes: { rectangle: 1, cross: 4, circle: 3, cave: 0, hall: 3 },
    },
    Warren: {
      ...{ roomSize: { min: 3, max: 7 }, openness: 0.33, loops: 0.3, winding: 0.7 },
      shapes: { rectangle: 0, cross: 0, circle: 1, cave: 6, hall: 0 },
    },
  },
};
