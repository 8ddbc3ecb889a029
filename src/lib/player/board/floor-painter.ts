import type { World } from '../../engine/grid/world';
import { HERO_ID, type Creature } from '../../engine/state';
import type { Point } from '../../grid/directions';
import { cellBox, centeredOn, type Camera, type Context, type Size } from '../../render/camera';
import { TILE_SIZE } from '../../render/dungeon-tiles';
import type { Sprites } from '../../render/sprites';
import { BEDROCK, TerrainPainter } from '../../render/terrain-painter';
import { Darkness, drawGlow } from './darkness';
import { drawCursor, drawGlyphTerrain, drawHealthBar, drawLabel } from './marks';
import { Motion, progress } from './motion';

export interface Frame {
  now: number;
  classic: boolean;
  cursor: Point | undefined;
}

/** The shorter side of the board shows about this many cells. */
const CELLS_ACROSS = 17;

/** Draws one floor as the hero knows it. */
export class FloorPainter {
  readonly motion: Motion;
  readonly ready: Promise<unknown>;
  private readonly terrain: TerrainPainter;
  private readonly darkness = new Darkness();

  constructor(
    readonly world: World,
    private readonly sprites: Sprites,
    private readonly isReduced: () => boolean,
  ) {
    this.motion = new Motion(isReduced);
    this.terrain = new TerrainPainter(world.terrain.map);
    this.ready = this.terrain.ready;
  }

  /** Follows the focus, except along a side of the floor that fits whole. */
  cameraFor(canvas: Size, now: number): Camera {
    const fitting = Math.min(canvas.width, canvas.height) / CELLS_ACROSS;
    const smallest = Math.round(2 * devicePixelRatio);
    const scale = TILE_SIZE * Math.max(1, smallest, Math.round(fitting / TILE_SIZE));
    const { width, height } = this.world.terrain.map;
    const focus = this.motion.focusAt(now);
    const x = width * scale <= canvas.width ? width / 2 : focus.x + 0.5;
    const y = height * scale <= canvas.height ? height / 2 : focus.y + 0.5;
    return centeredOn(canvas, scale, x, y);
  }

  draw(context: Context, { now, classic, cursor }: Frame): void {
    const { world, motion } = this;
    const { floor, hero } = world.state;
    const camera = this.cameraFor(context.canvas, now);
    const torch = motion.placeOf(HERO_ID, now);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = BEDROCK;
    context.fillRect(0, 0, camera.width, camera.height);
    if (classic) drawGlyphTerrain(context, camera, world);
    else {
      this.terrain.draw(context, camera, this.isReduced() ? 0 : now);
      drawGlow(context, camera, torch, world.sightRange);
    }

    /** A glyph takes the place of whatever is under it. */
    const boxAt = ({ x, y }: Point) => {
      const box = cellBox(camera, x, y);
      context.fillStyle = BEDROCK;
      if (classic) context.fillRect(box.x, box.y, box.width, box.height);
      return box;
    };
    for (const item of floor.items) {
      if (!floor.seen[world.terrain.walls.cellAt(item)]) continue;
      const definition = world.game.content.items[item.ref]!;
      this.sprites.draw(context, definition, 'items', boxAt(item), { classic });
    }
    this.darkness.draw(context, camera, world, torch);

    for (const fallen of motion.fallen) {
      context.globalAlpha = 1 - progress(fallen.start, fallen.length, now);
      const box = cellBox(camera, fallen.x, fallen.y);
      const style = { classic, color: '#fff' };
      this.sprites.draw(context, world.game.definitionOf(fallen), fallen.kind, box, style);
    }
    context.globalAlpha = 1;
    for (const creature of [...floor.creatures, hero]) {
      if (!world.isVisible(creature)) continue;
      boxAt(creature);
      this.drawCreature(context, camera, creature, now, classic);
    }
    if (cursor) drawCursor(context, cellBox(camera, cursor.x, cursor.y));
    this.drawCallouts(context, camera, now);
  }

  private drawCreature(
    context: Context,
    camera: Camera,
    creature: Creature,
    now: number,
    classic: boolean,
  ): void {
    const { world } = this;
    const { x, y, isFlashing } = this.motion.poseOf(creature.id, now);
    const box = { ...cellBox(camera, x, y), width: camera.scale };
    const flash = creature.kind === 'hero' ? '#ff6b6b' : '#fff';
    const style = { classic, color: isFlashing ? flash : undefined };
    this.sprites.draw(context, world.game.definitionOf(creature), creature.kind, box, style);
    if (creature.wounds > 0) {
      drawHealthBar(context, box, world.hpOf(creature) / world.statsOf(creature).hp);
    }
    if (world.isAsleep(creature)) {
      drawLabel(context, 'z', cellBox(camera, x + 0.88, y + 0.1, 1, 0.36), '#b7c4ff');
    }
  }

  private drawCallouts(context: Context, camera: Camera, now: number): void {
    for (const { x, y, text, color, start, length } of this.motion.callouts) {
      const age = progress(start, length, now);
      if (now < start || age === 1) continue;
      const isStill = this.isReduced();
      const rise = isStill ? 0 : 0.7 * (1 - (1 - age) ** 3);
      context.globalAlpha = isStill ? 1 : Math.min(1, 3 * (1 - age));
      drawLabel(context, text, cellBox(camera, x + 0.5, y + 0.1 - rise, 1, 0.48), color);
    }
    context.globalAlpha = 1;
  }
}
