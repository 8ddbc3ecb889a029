import sheetUrl from './art/dungeon.png?inline';
import type { Box, Context } from './camera';
import { SHEET_COLUMNS, TILE_SIZE } from './dungeon-tiles';
import { createSurface, loadPicture } from './surface';

let loading: Promise<void> | undefined;
let sheet: HTMLImageElement | undefined;
const tiles: HTMLCanvasElement[] = [];

export const loadDungeonSheet = (): Promise<void> =>
  (loading ??= loadPicture(sheetUrl).then((picture) => void (sheet = picture)));

/** Each tile gets a canvas of its own, so that scaling never bleeds a neighbor into it. */
function cutOut(from: HTMLImageElement, id: number): HTMLCanvasElement {
  const surface = createSurface(TILE_SIZE, TILE_SIZE);
  const column = id % SHEET_COLUMNS;
  const row = Math.floor(id / SHEET_COLUMNS);
  surface.drawImage(from, -column * TILE_SIZE, -row * TILE_SIZE);
  return surface.canvas;
}

/** Draws nothing until the sheet has loaded. */
export function drawDungeonTile(context: Context, id: number, box: Box): void {
  if (!sheet) return;
  context.imageSmoothingEnabled = box.width < TILE_SIZE;
  context.drawImage((tiles[id] ??= cutOut(sheet, id)), box.x, box.y, box.width, box.height);
}
