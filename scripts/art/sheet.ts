import { PNG } from 'pngjs';
import { SHEET_COLUMNS, TILE_SIZE } from '../../src/lib/render/dungeon-tiles';
import type { Art } from './pixels';

export const run = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** The tiles in rows, as a PNG. */
export function sheetOf(tiles: readonly Art[]): Buffer {
  const sheet = new PNG({
    width: SHEET_COLUMNS * TILE_SIZE,
    height: (tiles.length / SHEET_COLUMNS) * TILE_SIZE,
  });
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) {
      const id = Math.floor(y / TILE_SIZE) * SHEET_COLUMNS + Math.floor(x / TILE_SIZE);
      const color = tiles[id]!(x % TILE_SIZE, y % TILE_SIZE) ?? '#00000000';
      sheet.data.write(color.slice(1).padEnd(8, 'f'), (y * sheet.width + x) * 4, 'hex');
    }
  }
  return PNG.sync.write(sheet, { filterType: 0, deflateStrategy: 0 });
}
