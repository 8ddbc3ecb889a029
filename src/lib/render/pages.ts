// Zoomed out, there are too many tiles to draw one by one. A layer is then drawn in square pages,
// each put together from shrunken tiles and kept for as long as its chunks are the same objects.
import { CHUNK_SIZE, type Cells, type Chunk } from '../tiled/cells';
import { cellBox, type Box, type Camera, type Context } from './camera';
import { createSurface } from './surface';

interface PageArt {
  pictureOf(gid: number): HTMLCanvasElement | undefined;
  isAnimated(gid: number): boolean;
}

type Place = [x: number, y: number];

interface Page {
  cells: Cells;
  chunks: (Chunk | undefined)[];
  surface?: Context;
  /** For each chunk, the cells that were left out, to be drawn anew in every frame. */
  animated: Place[][];
}

export const MAX_DETAIL = 32;
const PAGE_PIXELS = 256;
const ANIMATED_FROM = 16;
const SPARE_PAGES = 48;

/** The pages of one layer at one level of detail, which is a number of pixels across a cell. */
export class Pages {
  /** Cells across a page: a power of two. */
  private readonly span: number;
  private readonly pages = new Map<string, Page>();
  private readonly scratch: ImageData;

  constructor(private readonly tiles: ShrunkenTiles) {
    this.span = Math.max(CHUNK_SIZE, 2 ** Math.floor(Math.log2(PAGE_PIXELS / this.detail)));
    this.scratch = new ImageData(CHUNK_SIZE * this.detail, CHUNK_SIZE * this.detail);
  }

  get detail(): number {
    return this.tiles.detail;
  }

  /** Returns the cells that it left for the caller to draw. */
  draw(context: Context, camera: Camera, cells: Cells, view: Box): Place[] {
    const { span, pages } = this;
    const animated: Place[] = [];
    let shown = 0;
    context.imageSmoothingEnabled = camera.scale < this.detail;
    for (let y = view.y & -span; y < view.y + view.height; y += span) {
      for (let x = view.x & -span; x < view.x + view.width; x += span, shown++) {
        const key = `${x},${y}`;
        const page = this.refreshed(pages.get(key), cells, x, y);
        // Set anew, so that the map stays in order of last use.
        pages.delete(key);
        pages.set(key, page);
        const box = cellBox(camera, x, y, span, span);
        if (page.surface)
          context.drawImage(page.surface.canvas, box.x, box.y, box.width, box.height);
        if (this.detail >= ANIMATED_FROM) animated.push(...page.animated.flat());
      }
    }
    for (const key of pages.keys()) {
      if (pages.size <= shown + SPARE_PAGES) break;
      pages.delete(key);
    }
    return animated;
  }

  private refreshed(old: Page | undefined, cells: Cells, left: number, top: number): Page {
    if (old?.cells === cells) return old;
    const page: Page = old ?? { cells, chunks: [], animated: [] };
    const across = this.span / CHUNK_SIZE;
    const side = CHUNK_SIZE * this.detail;
    page.cells = cells;
    for (let slot = 0; slot < across * across; slot++) {
      const column = slot % across;
      const row = Math.floor(slot / across);
      const x = left + column * CHUNK_SIZE;
      const y = top + row * CHUNK_SIZE;
      const chunk = cells.chunkAt(x, y);
      if (chunk === page.chunks[slot]) continue;
      page.chunks[slot] = chunk;
      page.animated[slot] = this.compose(chunk);
      page.surface ??= createSurface(across * side, across * side);
      page.surface.putImageData(this.scratch, column * side, row * side);
    }
    return page;
  }

  /** Puts one chunk's picture in the scratch, and returns the cells that it left out. */
  private compose(chunk: Chunk | undefined): Place[] {
    const { detail } = this;
    const stride = CHUNK_SIZE * detail;
    const pixels = new Uint32Array(this.scratch.data.buffer).fill(0);
    const animated: Place[] = [];
    for (let slot = 0; chunk && slot < chunk.gids.length; slot++) {
      if (chunk.gids[slot] === 0) continue;
      const tile = this.tiles.get(chunk.gids[slot]!);
      if (!tile) {
        animated.push([chunk.x + (slot & 15), chunk.y + (slot >> 4)]);
        continue;
      }
      let to = ((slot >> 4) * stride + (slot & 15)) * detail;
      for (let from = 0; from < tile.length; to += stride - detail) {
        for (const end = from + detail; from < end;) pixels[to++] = tile[from++]!;
      }
    }
    return animated;
  }
}

/** The pixels of tiles at one level of detail. */
export class ShrunkenTiles {
  private readonly cache = new Map<number, Uint32Array | null>();
  private readonly surface: Context;

  constructor(
    readonly detail: number,
    private readonly art: PageArt,
  ) {
    this.surface = createSurface(detail, detail, { willReadFrequently: true });
  }

  /** Null for a tile that moves, at a size where that can be seen. */
  get(gid: number): Uint32Array | null {
    let pixels = this.cache.get(gid);
    if (pixels === undefined) this.cache.set(gid, (pixels = this.shrink(gid)));
    return pixels;
  }

  private shrink(gid: number): Uint32Array | null {
    const { detail, surface, art } = this;
    if (detail >= ANIMATED_FROM && art.isAnimated(gid)) return null;
    const picture = art.pictureOf(gid);
    surface.clearRect(0, 0, detail, detail);
    if (picture) {
      surface.imageSmoothingEnabled = detail < picture.width;
      surface.imageSmoothingQuality = 'medium';
      surface.drawImage(picture, 0, 0, detail, detail);
    }
    return new Uint32Array(surface.getImageData(0, 0, detail, detail).data.buffer);
  }
}
