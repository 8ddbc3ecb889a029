// The cells of a tile layer. The exported player uses this file too, so it imports nothing.

export const CHUNK_SIZE = 16;
const CHUNK_AREA = CHUNK_SIZE * CHUNK_SIZE;
const NO_GIDS = new Uint32Array(CHUNK_AREA);

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** 16×16 gids, row by row, from the cell `x`, `y`. Never write to `gids`: grids share them. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly gids: Uint32Array;
}

export interface CellEditor {
  get(x: number, y: number): number;
  set(x: number, y: number, gid: number): void;
  /** Writes `area.width × area.height` gids, given row by row. */
  paste(area: Rectangle, gids: Uint32Array): void;
}

/** 16×16 chunks. */
type Block = (Chunk | undefined)[];

/** An edit copies `list`, which is quick, and `places` only when it adds a block. */
interface Blocks {
  places: Map<number, number>;
  readonly list: Block[];
}

const blockKey = (x: number, y: number): number => (y >> 8) * 0x1000000 + (x >> 8);
const chunkSlot = (x: number, y: number): number => (y & 0xf0) | ((x >> 4) & 15);
const cellSlot = (x: number, y: number): number => ((y & 15) << 4) | (x & 15);

function chunkIn({ places, list }: Blocks, x: number, y: number): Chunk | undefined {
  const place = places.get(blockKey(x, y));
  return place === undefined ? undefined : list[place]![chunkSlot(x, y)];
}

/**
 * An immutable grid of gids at any 32-bit coordinates, 0 where nothing was set. An edit copies
 * only the chunks it touches, so a chunk's identity is a cache key and history is cheap.
 */
export class Cells {
  static readonly EMPTY = new Cells({ places: new Map(), list: [] });

  #distinct: ReadonlySet<number> | undefined;

  private constructor(private readonly blocks: Blocks) {}

  static from(area: Rectangle, gids: Uint32Array): Cells {
    return Cells.EMPTY.edit((editor) => editor.paste(area, gids));
  }

  get(x: number, y: number): number {
    return this.chunkAt(x, y)?.gids[cellSlot(x, y)] ?? 0;
  }

  /** The chunk that holds a cell, if any of its cells is set. */
  chunkAt(x: number, y: number): Chunk | undefined {
    return chunkIn(this.blocks, x, y);
  }

  /** Every chunk with a cell set, top to bottom and left to right. */
  chunks(): Chunk[] {
    const chunks = this.blocks.list.flat().filter((chunk) => chunk !== undefined);
    return chunks.sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /** Visits the cells that are set, chunk by chunk. */
  forEach(visit: (gid: number, x: number, y: number) => void): void {
    for (const { x, y, gids } of this.chunks()) {
      for (let slot = 0; slot < CHUNK_AREA; slot++) {
        if (gids[slot]) visit(gids[slot]!, x + (slot & 15), y + (slot >> 4));
      }
    }
  }

  /** Every gid that some cell has, but 0. */
  distinct(): ReadonlySet<number> {
    if (this.#distinct) return this.#distinct;
    const found = new Set<number>();
    // A set is slow to ask, so the latest gid with each low byte is kept at hand.
    const latest = new Uint32Array(256);
    for (const { gids } of this.chunks()) {
      for (let slot = 0; slot < CHUNK_AREA; slot++) {
        const gid = gids[slot]!;
        if (gid !== 0 && latest[gid & 255] !== gid) found.add((latest[gid & 255] = gid));
      }
    }
    return (this.#distinct = found);
  }

  /** The smallest rectangle around the cells that are set. */
  bounds(): Rectangle | undefined {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    this.forEach((_, x, y) => {
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    });
    if (left > right) return undefined;
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** The gids of an area, row by row. */
  copy(area: Rectangle): Uint32Array {
    const gids = new Uint32Array(area.width * area.height);
    forEachPiece(area, (x, y, width, height) => {
      const source = this.chunkAt(x, y)?.gids;
      for (let row = y; source && row < y + height; row++) {
        const slot = cellSlot(x, row);
        const index = (row - area.y) * area.width + x - area.x;
        for (let i = 0; i < width; i++) gids[index + i] = source[slot + i]!;
      }
    });
    return gids;
  }

  /** A grid with all of `change` applied, or this one if no cell was given a new value. */
  edit(change: (editor: CellEditor) => void): Cells {
    const draft = new Draft(this.blocks);
    change(draft);
    const blocks = draft.finish();
    return blocks ? new Cells(blocks) : this;
  }
}

/** Splits an area into the rectangles that each lie in one chunk. */
function forEachPiece(
  area: Rectangle,
  visit: (x: number, y: number, width: number, height: number) => void,
): void {
  const right = area.x + area.width;
  const bottom = area.y + area.height;
  const next = (at: number): number => at + CHUNK_SIZE - (at & 15);
  for (let y = area.y; y < bottom; y = next(y)) {
    for (let x = area.x; x < right; x = next(x)) {
      visit(x, y, Math.min(next(x), right) - x, Math.min(next(y), bottom) - y);
    }
  }
}

class Draft implements CellEditor {
  private readonly blocks: Blocks;
  private readonly ownChunks = new Set<Chunk>();

  constructor(private readonly base: Blocks) {
    this.blocks = { places: base.places, list: base.list.slice() };
  }

  get(x: number, y: number): number {
    return chunkIn(this.blocks, x, y)?.gids[cellSlot(x, y)] ?? 0;
  }

  set(x: number, y: number, gid: number): void {
    if (this.get(x, y) !== gid >>> 0) this.writable(x, y)[cellSlot(x, y)] = gid;
  }

  paste(area: Rectangle, gids: Uint32Array): void {
    forEachPiece(area, (x, y, width, height) => {
      const old = chunkIn(this.blocks, x, y)?.gids ?? NO_GIDS;
      let target: Uint32Array | undefined;
      for (let row = y; row < y + height; row++) {
        const slot = cellSlot(x, row);
        const index = (row - area.y) * area.width + x - area.x;
        for (let i = 0; i < width; i++) {
          const gid = gids[index + i]!;
          if (target || gid !== old[slot + i]) (target ??= this.writable(x, y))[slot + i] = gid;
        }
      }
    });
  }

  finish(): Blocks | undefined {
    for (const { x, y, gids } of this.ownChunks) {
      if (!gids.some(Boolean)) this.writableBlock(x, y)[chunkSlot(x, y)] = undefined;
    }
    return this.ownChunks.size > 0 ? this.blocks : undefined;
  }

  private writableBlock(x: number, y: number): Block {
    const { blocks, base } = this;
    const place = blocks.places.get(blockKey(x, y)) ?? blocks.list.length;
    if (place === blocks.list.length) {
      if (blocks.places === base.places) blocks.places = new Map(base.places);
      blocks.places.set(blockKey(x, y), place);
      blocks.list.push(new Array<Chunk | undefined>(CHUNK_AREA).fill(undefined));
    } else if (blocks.list[place] === base.list[place]) {
      blocks.list[place] = base.list[place]!.slice();
    }
    return blocks.list[place]!;
  }

  private writable(x: number, y: number): Uint32Array {
    const block = this.writableBlock(x, y);
    const slot = chunkSlot(x, y);
    let chunk = block[slot];
    if (!chunk || !this.ownChunks.has(chunk)) {
      chunk = { x: x & ~15, y: y & ~15, gids: chunk?.gids.slice() ?? new Uint32Array(CHUNK_AREA) };
      block[slot] = chunk;
      this.ownChunks.add(chunk);
    }
    return chunk.gids;
  }
}
