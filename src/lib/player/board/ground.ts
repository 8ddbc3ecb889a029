// The floor as the hero knows it: its tiles or glyphs, its terrain and its fixtures.
import type { WorldView } from '../../engine';
import { undrawnTerrain, withScenery } from '../../generate/dress/scenery';
import { isAt } from '../../grid/directions';
import { objectsOfClass, SOLID, type MapObject } from '../../model/level-map';
import { cellBox, visibleCells, type Camera, type Context } from '../../render/camera';
import { lookOf } from '../../render/looks';
import type { Sprites } from '../../render/sprites';
import { TerrainPainter, type Furnishing } from '../../render/terrain-painter';
import { darknessIn } from '../art';
import { GOLD } from './marks';
import type { Motion } from './motion';
import { drawWash } from './terrain-wash';

/** Blocks come last, since they slide over the others. */
const inOrderOfDrawing = (world: WorldView): MapObject[] =>
  world.knownFixtures().sort((a, b) => Number(a.class === 'block') - Number(b.class === 'block'));

export function drawGlyphGround(context: Context, camera: Camera, world: WorldView): void {
  const terrain = world.knownTerrain();
  const walls = terrain.seemingWalls;
  const fixtures = new Map(inOrderOfDrawing(world).map((one) => [walls.cellAt(one), one]));
  const lookAt = (cell: number): { glyph: string; color: string } => {
    const fixture = fixtures.get(cell);
    const ground = terrain.groundAt(cell);
    if (fixture) {
      const { glyph = '?', color = GOLD } = world.game.classOf(fixture);
      return { glyph: [...glyph].at(world.looksSwitched(fixture) ? -1 : 0) ?? glyph, color };
    }
    if (walls.blocked[cell]) return { glyph: '#', color: '#b4accb' };
    return ground ? lookOf(ground, 'terrain') : { glyph: '·', color: '#8a84a0' };
  };
  const view = visibleCells(camera, walls);
  context.font = `${camera.scale * 0.8}px ui-monospace, Menlo, Consolas, monospace`;
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++) {
      const { glyph, color } = lookAt(walls.cellAt({ x, y }));
      const middle = cellBox(camera, x + 0.5, y + 0.54);
      context.fillStyle = color;
      context.fillText(glyph, middle.x, middle.y);
    }
  }
}

export class TileGround {
  readonly ready: Promise<unknown>;
  private readonly painter: TerrainPainter;
  /** By cell, the terrain that the map was made with. */
  private readonly laid: Map<number, string>;
  private readonly undrawn: Set<number>;
  private shown: WorldView['terrain'] | undefined;

  constructor(
    private readonly world: WorldView,
    private readonly sprites: Sprites,
    private readonly motion: Motion,
  ) {
    const map = withScenery(world.terrain.map, world.game.bundle);
    this.undrawn = undrawnTerrain(map);
    this.painter = new TerrainPainter(map);
    this.ready = this.painter.ready;
    this.laid = new Map(
      Object.entries(map.terrain ?? {}).flatMap(([ref, cells]) => cells.map((cell) => [cell, ref])),
    );
  }

  draw(context: Context, camera: Camera, now: number, isStill: boolean): void {
    const { world, painter } = this;
    const terrain = world.knownTerrain();
    if (this.shown !== terrain) this.reshape(terrain);
    const known = inOrderOfDrawing(world);
    const starts = objectsOfClass(terrain.map, 'start').filter(
      (start) => !known.some((fixture) => isAt(fixture, start)),
    );
    const fixtures: Furnishing[] = [
      ...starts.map((object) => ({ object, at: object, isSwitched: false })),
      ...known.map((object) => ({
        object,
        at: object.class === 'block' ? this.motion.placeOfBlock(object, now) : object,
        isSwitched: world.looksSwitched(object),
      })),
    ];
    painter.drawGround(context, camera, fixtures, isStill ? 0 : now, darknessIn(world));
    if (terrain.ground.size > 0) this.drawTerrain(context, camera);
    painter.drawFixtures(context, camera, fixtures);
  }

  private reshape(terrain: WorldView['terrain']): void {
    const { seemingWalls: walls, map, ground } = terrain;
    const secrets = map.objects
      .filter((one) => this.world.game.classOf(one).passesForWall)
      .map((one) => walls.cellAt(one));
    const isArtWrong = (cell: number): boolean => {
      const { x, y } = walls.pointOf(cell);
      const wasSolid = map.rows[y]?.[x] === SOLID || secrets.includes(cell);
      const hasLostTerrain = this.laid.has(cell) && this.laid.get(cell) !== ground.get(cell);
      return wasSolid !== walls.isBlocked(x, y) || hasLostTerrain;
    };
    const changed = [...Object.keys(this.world.floor.changed).map(Number), ...secrets];
    this.painter.reshape((x, y) => walls.isBlocked(x, y), new Set(changed.filter(isArtWrong)));
    this.shown = terrain;
  }

  private drawTerrain(context: Context, camera: Camera): void {
    const terrain = this.world.knownTerrain();
    const view = visibleCells(camera, terrain.walls);
    for (let y = view.y; y < view.y + view.height; y++) {
      for (let x = view.x; x < view.x + view.width; x++) {
        const cell = terrain.walls.cellAt({ x, y });
        const ground = terrain.groundAt(cell);
        const hasArt = !this.undrawn.has(cell) && this.laid.get(cell) === terrain.ground.get(cell);
        if (!ground || hasArt || terrain.walls.blocked[cell]) continue;
        drawWash(context, camera, this.sprites, ground, { x, y });
      }
    }
  }
}
