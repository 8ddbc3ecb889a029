import { FORMAT } from '../engine';
import { isAt, type Point } from '../grid/directions';
import { classIn } from '../model/format';
import { cellsUnder, type LevelMap, type MapObject } from '../model/level-map';
import type { Prop, SceneryLayers } from '../model/scenery';
import type { Cells } from '../tiled/cells';
import { cellBox, visibleCells, type Camera, type Context } from './camera';
import { dressCell, fixtureTile, saltOf, solidIn, type IsSolid } from './dressing';
import { drawDungeonTile, loadDungeonSheet } from './dungeon-sheet';
import { FLAME_FRAMES, FLAME_MS, TILES } from './dungeon-tiles';
import { SceneryPainter } from './scene-painter';
import { loadPictures } from './surface';
import { unpackScenery } from './unpack-scenery';

/** The color of bare rock: clear the canvas to it, and a map has no visible edge. */
export const BEDROCK = '#16131f';

export interface Furnishing {
  object: MapObject;
  /** Where it is drawn, which may be between cells. */
  at: Point;
  isSwitched: boolean;
}

/** Draws one floor's ground, walls and fixtures, but not its creatures or items. */
export class TerrainPainter {
  /** Settles when the art has loaded. Until then, drawing leaves it out. */
  readonly ready: Promise<unknown>;
  private readonly objects: Map<number, MapObject>;
  /** The ids of the fixtures that the map gives art of their own. */
  private readonly drawn: Set<number | undefined>;
  /** Those of them that have art for their other state too. */
  private readonly drawnSwitched: Set<number | undefined>;
  private isSolid: IsSolid;
  private redone = new Set<number>();
  private dressed: number[][] = [];
  private scenery?: { painter: SceneryPainter; scene: SceneryLayers<Cells> };

  constructor(private readonly map: LevelMap) {
    this.isSolid = solidIn(map);
    this.objects = new Map(map.objects.map((object) => [object.id, object]));
    const props = map.scenery?.layers.flatMap((one) => (one.kind === 'props' ? one.props : []));
    this.drawn = new Set(props?.map(({ fixture }) => fixture));
    this.drawnSwitched = new Set(props?.map(({ fixture, switchedArt }) => switchedArt && fixture));
    this.ready = Promise.all([loadDungeonSheet(), this.loadScenery()]);
  }

  /** For a floor that play has changed. The `redone` cells get built-in tiles over any others. */
  reshape(isSolid: IsSolid, redone: Set<number>): void {
    this.isSolid = isSolid;
    this.redone = redone;
    this.dressed = [];
  }

  /** The whole floor as it was made. */
  draw(context: Context, camera: Camera, time = 0): void {
    const all = this.map.objects.flatMap((object) =>
      cellsUnder(object).map((at) => ({ object, at, isSwitched: false })),
    );
    this.drawGround(context, camera, all, time);
    this.drawFixtures(context, camera, all);
  }

  /** `time` is in milliseconds and moves animated tiles. Hold it still for reduced motion. */
  drawGround(
    context: Context,
    camera: Camera,
    fixtures: Furnishing[],
    time: number,
    darkness = 0,
  ): void {
    context.save();
    if (this.scenery) {
      const scene = this.furnished(this.scenery.scene, fixtures);
      const shifted = { ...camera, x: camera.x + scene.area.x, y: camera.y + scene.area.y };
      this.scenery.painter.draw(context, shifted, scene, { time, darkness, parallax: true });
    }
    if (!this.map.scenery || this.redone.size > 0) this.drawDressing(context, camera, time);
    context.restore();
  }

  drawFixtures(context: Context, camera: Camera, fixtures: Furnishing[]): void {
    context.save();
    // A block in the map's own art has been drawn already, and hides what it stands on.
    const covers = fixtures.filter((one) => one.object.class === 'block' && this.showsOwnArt(one));
    for (const fixture of fixtures) {
      const { object, at, isSwitched } = fixture;
      if (covers.some((block) => isAt(block.object, at))) continue;
      const tile = !this.showsOwnArt(fixture) && fixtureTile(object, this.isSolid, isSwitched);
      if (tile) drawDungeonTile(context, tile, cellBox(camera, at.x, at.y));
    }
    context.restore();
  }

  hasOwnArt({ id }: MapObject): boolean {
    return this.drawn.has(id);
  }

  /** Where a map's art shows one state only, the built-in tiles show the other. */
  private showsOwnArt({ object, isSwitched }: Furnishing): boolean {
    const cell = object.y * this.map.width + object.x;
    return (
      this.drawn.has(object.id) &&
      (!isSwitched ||
        this.drawnSwitched.has(object.id) ||
        !!classIn(FORMAT, object.class).keepsArt) &&
      !this.redone.has(cell)
    );
  }

  /** The scene with each fixture's art where the fixture now is, or gone. */
  private furnished(scene: SceneryLayers<Cells>, fixtures: Furnishing[]): SceneryLayers<Cells> {
    const shown = fixtures.filter((fixture) => this.showsOwnArt(fixture));
    const places = new Map(shown.map((fixture) => [fixture.object.id, fixture]));
    const placed = (prop: Prop): Prop | [] => {
      const home = this.objects.get(prop.fixture ?? -1);
      if (!home) return prop;
      const { at, isSwitched } = places.get(home.id) ?? {};
      if (!at) return [];
      // What covers several cells never moves, and is furnished once for each of them.
      const { x, y } = home.cells ? home : at;
      const dx = (x - home.x) * scene.tileWidth;
      const dy = (y - home.y) * scene.tileHeight;
      const art = (isSwitched && prop.switchedArt) || prop.art;
      return { ...prop, art, x: prop.x + dx, y: prop.y + dy };
    };
    const layers = scene.layers.map((layer) =>
      layer.kind === 'props' ? { ...layer, props: layer.props.flatMap(placed) } : layer,
    );
    return { ...scene, layers };
  }

  private async loadScenery(): Promise<void> {
    const { scenery } = this.map;
    if (!scenery) return;
    const { scene, tiles } = unpackScenery(scenery);
    const painter = new SceneryPainter(tiles, await loadPictures(Object.entries(scenery.pictures)));
    this.scenery = { painter, scene };
  }

  private drawDressing(context: Context, camera: Camera, time: number): void {
    const { width, scenery } = this.map;
    const salt = saltOf(this.map);
    const view = visibleCells(camera, this.map);
    for (let y = view.y; y < view.y + view.height; y++) {
      for (let x = view.x; x < view.x + view.width; x++) {
        if (scenery && !this.redone.has(y * width + x)) continue;
        const box = cellBox(camera, x, y);
        for (const tile of (this.dressed[y * width + x] ??= dressCell(this.isSolid, x, y, salt))) {
          const frame = tile === TILES.torch ? (Math.floor(time / FLAME_MS) + x) % FLAME_FRAMES : 0;
          drawDungeonTile(context, tile + frame, box);
        }
      }
    }
  }
}
