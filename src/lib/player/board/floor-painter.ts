import type { Answer, Creature, WorldView } from '../../engine';
import type { Point } from '../../grid/directions';
import { cellBox, centeredOn, type Camera, type Context, type Size } from '../../render/camera';
import { TILE_SIZE } from '../../render/dungeon-tiles';
import { drawNight } from '../../render/night';
import type { Sprites } from '../../render/sprites';
import { BEDROCK } from '../../render/terrain-painter';
import { darknessIn } from '../art';
import { countsMoves } from '../features';
import { Darkness, drawGlow } from './darkness';
import { drawGlyphGround, TileGround } from './ground';
import { drawAllyRing, drawCursor, drawHealthBar, drawLabel } from './marks';
import { Motion, progress } from './motion';
import { drawAim, drawMissile, drawSpeech, tint } from './overlays';

export interface Frame {
  now: number;
  classic: boolean;
  cursor: Point | undefined;
  aim: Answer<'aimPreview'> | undefined;
  /** The id of the creature that is being inspected. */
  marked: number | undefined;
}

/** The shorter side of the board shows about this many cells. */
const CELLS_ACROSS = 17;

/** Statuses that fit down the side of a creature. */
const MOST_BADGES = 3;

/** Draws one floor as the hero knows it. */
export class FloorPainter {
  readonly motion: Motion;
  readonly ready: Promise<unknown>;
  private readonly ground: TileGround;
  private readonly darkness = new Darkness();

  constructor(
    readonly world: WorldView,
    private readonly sprites: Sprites,
    private readonly isReduced: () => boolean,
  ) {
    this.motion = new Motion(isReduced);
    this.ground = new TileGround(world, sprites, this.motion);
    this.ready = Promise.all([this.ground.ready, sprites.sheets.ready]);
  }

  /** Sprites never stand quite still. */
  isBusy(now: number): boolean {
    const { world } = this;
    const hasSprite = (one: Creature): boolean =>
      world.statsOf(one).definition.sprite !== undefined;
    return (
      this.motion.isBusy(now) ||
      (!this.isReduced() && [world.state.hero, ...world.creaturesInSight()].some(hasSprite))
    );
  }

  /** Follows the focus, except along a side of the floor that fits whole. */
  cameraFor(canvas: Size, now: number): Camera {
    const fitting = Math.min(canvas.width, canvas.height) / CELLS_ACROSS;
    const smallest = Math.round(2 * devicePixelRatio);
    const { game, level, terrain } = this.world;
    const { width, height } = terrain.map;
    const usual = Math.max(1, smallest, Math.round(fitting / TILE_SIZE));
    // A puzzle is as large as can be seen whole, with a row to spare for a note above it.
    const whole =
      Math.min(canvas.width / width, canvas.height / (height + 1), 2.2 * fitting) / TILE_SIZE;
    const isWhole = countsMoves(game.content, level) && !level.fog && whole >= smallest - 1;
    const scale = TILE_SIZE * (isWhole ? Math.max(1, Math.floor(whole)) : usual);
    const focus = this.motion.focusAt(now);
    const x = width * scale <= canvas.width ? width / 2 : focus.x + 0.5;
    const y = height * scale <= canvas.height ? height / 2 : focus.y + 0.5;
    return centeredOn(canvas, scale, x, y);
  }

  draw(context: Context, { now, classic, cursor, aim, marked }: Frame): void {
    const { world, motion } = this;
    const { hero } = world.state;
    const camera = this.cameraFor(context.canvas, now);
    const torch = motion.placeOf(world.state.hero.id, now);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = BEDROCK;
    context.fillRect(0, 0, camera.width, camera.height);
    if (classic) drawGlyphGround(context, camera, world);
    else {
      this.ground.draw(context, camera, now, this.isReduced());
      if (world.level.fog) drawGlow(context, camera, torch, world.sightRange);
    }

    /** A glyph takes the place of whatever is under it. */
    const boxAt = ({ x, y }: Point) => {
      const box = cellBox(camera, x, y);
      context.fillStyle = BEDROCK;
      if (classic) context.fillRect(box.x, box.y, box.width, box.height);
      return box;
    };
    for (const item of world.knownItems()) {
      const look = world.lookOfItem(item.ref);
      this.sprites.draw(context, look, 'items', boxAt(item), { classic });
    }
    for (const lurker of world.knownLurkers())
      this.sprites.draw(context, world.statsOf(lurker).definition, 'items', boxAt(lurker), {
        classic,
      });
    if (world.level.fog) this.darkness.draw(context, camera, world, torch);

    for (const fallen of motion.fallen) {
      context.globalAlpha = 1 - progress(fallen.start, fallen.length, now);
      const box = cellBox(camera, fallen.x, fallen.y);
      const style = { classic, color: '#fff' };
      this.sprites.draw(context, fallen.look, fallen.kind, box, style);
    }
    context.globalAlpha = 1;
    for (const creature of [...world.creaturesInSight(), hero]) {
      boxAt(creature);
      this.drawCreature(context, camera, creature, now, classic);
      if (creature.id === marked)
        drawCursor(context, cellBox(camera, creature.x, creature.y), '#8ec9f0');
    }
    const lamp = cellBox(camera, torch.x + 0.5, torch.y + 0.5);
    drawNight(context, darknessIn(world), { ...lamp, radius: 5 * camera.scale });
    if (aim) drawAim(context, camera, aim);
    else if (cursor) drawCursor(context, cellBox(camera, cursor.x, cursor.y));
    this.drawEffects(context, camera, now, classic);
    if (!aim) this.drawSpeeches(context, camera, now);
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
    const { x, y, isFlashing, ...stance } = this.motion.poseOf(creature.id, now);
    const box = { ...cellBox(camera, x, y), width: camera.scale };
    const flash = creature.kind === 'hero' ? '#ff6b6b' : '#fff';
    const style = { ...stance, classic, color: isFlashing ? flash : undefined };
    if (world.sideOf(creature) === 'ally') drawAllyRing(context, box);
    this.sprites.draw(context, world.statsOf(creature).definition, creature.kind, box, style);
    const { statuses } = world.game.content;
    for (const [index, { ref }] of creature.statuses.slice(0, MOST_BADGES).entries()) {
      const badge = cellBox(camera, x - 0.12, y - 0.08 + index * 0.36, 0.42, 0.42);
      this.sprites.draw(context, statuses[ref]!, 'statuses', badge, { classic });
    }
    if (creature.wounds > 0) {
      drawHealthBar(context, box, world.hpOf(creature) / world.statsOf(creature).hp);
    }
    if (world.isAsleep(creature)) {
      drawLabel(context, 'z', cellBox(camera, x + 0.88, y + 0.1, 1, 0.36), '#b7c4ff');
    }
  }

  private drawEffects(context: Context, camera: Camera, now: number, classic: boolean): void {
    const { motion } = this;
    for (const { cells, start, length } of motion.sweeps) {
      const age = progress(start, length, now);
      context.globalAlpha = this.isReduced() ? 0.6 * Number(age < 1) : 1 - age;
      tint(context, camera, cells, '#ffb054b0');
    }
    context.globalAlpha = 1;
    for (const missile of motion.missiles)
      drawMissile(context, camera, this.sprites, missile, now, classic);
  }

  private drawSpeeches(context: Context, camera: Camera, now: number): void {
    const { motion } = this;
    for (const speech of motion.speeches) {
      if (progress(speech.start, speech.length, now) === 1) continue;
      const speaker = this.world.floor.creatures.find(({ id }) => id === speech.speaker.id);
      if (speaker && !this.world.isVisible(speaker)) continue;
      drawSpeech(
        context,
        camera,
        speech,
        speaker ? motion.placeOf(speaker.id, now) : speech.speaker,
      );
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
