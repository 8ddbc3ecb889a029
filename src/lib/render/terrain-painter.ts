import type { LevelMap } from '../model/level-map';
import { cellBox, visibleCells, type Camera, type Context } from './camera';
import { dressCell, fixtureTile, solidIn, type IsSolid } from './dressing';
import { drawDungeonTile, loadDungeonSheet } from './dungeon-sheet';
import { FLAME_FRAMES, FLAME_MS, TILES } from './dungeon-tiles';
import { ScenePainter } from './scene-painter';
import { loadPictures } from './surface';
import { unpackScenery } from './unpack-scenery';

/** The color of bare rock: clear the canvas to it, and a map has no visible edge. */
export const BEDROCK = '#16131f';

/** Draws one floor's ground, walls and fixtures, but not its creatures or items. */
export class TerrainPainter {
  /** Settles when the art has loaded. Until then, `draw` leaves it out. */
  readonly ready: Promise<unknown>;
  private readonly isSolid: IsSolid;
  private readonly dressed: number[][] = [];

  private drawScenery?: (context: Context, camera: Camera, time: number) => void;

  constructor(private readonly map: LevelMap) {
    this.isSolid = solidIn(map);
    this.ready = Promise.all([loadDungeonSheet(), this.loadScenery()]);
  }

  /** `time` is in milliseconds and moves animated tiles. Hold it still for reduced motion. */
  draw(context: Context, camera: Camera, time = 0): void {
    context.save();
    const { scenery, objects } = this.map;
    if (scenery) this.drawScenery?.(context, camera, time);
    else this.drawDressing(context, camera, time);
    for (const object of objects) {
      if (scenery?.fixtures.some(([x, y]) => x === object.x && y === object.y)) continue;
      if (object.class === 'trap' && object.hidden) continue;
      const tile = fixtureTile(object, this.isSolid);
      if (tile) drawDungeonTile(context, tile, cellBox(camera, object.x, object.y));
    }
    context.restore();
  }

  private async loadScenery(): Promise<void> {
    const { scenery } = this.map;
    if (!scenery) return;
    const { scene, tiles } = unpackScenery(scenery);
    const painter = new ScenePainter(tiles, await loadPictures(Object.entries(scenery.pictures)));
    const { x, y } = scene.area;
    this.drawScenery = (context, camera, time) =>
      painter.draw(context, { ...camera, x: camera.x + x, y: camera.y + y }, scene, {
        time,
        parallax: true,
      });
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
