import type { LevelMap } from '../model/level-map';
import { cellBox, visibleCells, type Camera, type Context } from './camera';
import { dressCell, fixtureTile, solidIn, type IsSolid } from './dressing';
import { drawDungeonTile, loadDungeonSheet } from './dungeon-sheet';
import { FLAME_FRAMES, FLAME_MS, TILES } from './dungeon-tiles';

/** The color of bare rock: clear the canvas to it, and a map has no visible edge. */
export const BEDROCK = '#16131f';

/** Draws one floor's ground, walls and fixtures, but not its creatures or items. */
export class TerrainPainter {
  /** Settles when the art has loaded. Until then, `draw` leaves it out. */
  readonly ready: Promise<unknown>;
  private readonly isSolid: IsSolid;
  private readonly dressed: number[][] = [];

  constructor(private readonly map: LevelMap) {
    this.isSolid = solidIn(map);
    this.ready = loadDungeonSheet();
  }

  /** `time` is in milliseconds and moves animated tiles. Hold it still for reduced motion. */
  draw(context: Context, camera: Camera, time = 0): void {
    context.save();
    this.drawDressing(context, camera, time);
    for (const object of this.map.objects) {
      const tile = fixtureTile(object, this.isSolid);
      if (tile) drawDungeonTile(context, tile, cellBox(camera, object.x, object.y));
    }
    context.restore();
  }

  private drawDressing(context: Context, camera: Camera, time: number): void {
    const { width, height, objects } = this.map;
    const salt = width + height * 7 + (objects[0]?.x ?? 0) * 31;
    const view = visibleCells(camera, this.map);
    for (let y = view.y; y < view.y + view.height; y++) {
      for (let x = view.x; x < view.x + view.width; x++) {
        const box = cellBox(camera, x, y);
        for (const tile of (this.dressed[y * width + x] ??= dressCell(this.isSolid, x, y, salt))) {
          const frame = tile === TILES.torch ? (Math.floor(time / FLAME_MS) + x) % FLAME_FRAMES : 0;
          drawDungeonTile(context, tile + frame, box);
        }
      }
    }
  }
}
