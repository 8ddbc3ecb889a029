import type { WorldView } from '../../engine';
import { own } from '../../model/data';
import { cellBox, type Camera, type Context, type Size } from '../../render/camera';
import type { Sprites } from '../../render/sprites';
import { pictureAt } from '../../render/surface';
import { darknessIn } from '../art';
import { drawLabel, GOLD, healthColor, INK } from '../board/marks';
import { progress } from '../board/motion';
import { chestOf, type Cast, type Player } from './cast';
import { drawBackdrop, STAGES, type Stage } from './stage';

const STAGE_HEIGHT = 6.4;

export interface Scenery {
  backdrop: string | undefined;
  darkness: number;
  stage: Stage;
}

/** Taken as the battle opens, since a knockout moves the hero elsewhere before the screen closes. */
export const sceneryOf = (world: WorldView): Scenery => ({
  backdrop: own(world.game.bundle.assets ?? {}, world.level.backdrop ?? ''),
  darkness: darknessIn(world),
  stage: STAGES[world.level.stage ?? world.game.content.battle.stage],
});

export interface Frame extends Scenery {
  now: number;
  /** The id of the fighter whose turn it is, or that is being picked. */
  pointed: number | undefined;
  showsTiming: boolean;
  /** Pixels at the bottom that the menu covers. */
  apron: number;
}

/** On a tall screen, the stage stands in the middle of what the menu leaves. */
function cameraFor({ width, height }: Size, reach: number, apron: number): Camera {
  // The margin keeps the outermost fighter clear of the curtain.
  const across = 2 * Math.max(3.5, reach * (width > height ? 1.25 : 1.17));
  const scale = Math.max(1, Math.min(width / across, (height - apron) / STAGE_HEIGHT));
  const spare = (height - apron) / scale - STAGE_HEIGHT;
  return { x: -width / scale / 2, y: 1.2 - STAGE_HEIGHT - spare * 0.75, scale, width, height };
}

function drawPlate(context: Context, camera: Camera, sprites: Sprites, player: Player): void {
  const { home, hp, maxHp, statuses, isDefending } = player;
  const bar = cellBox(camera, home.x - 0.48, 0.2, 0.96, 0.13);
  const edge = camera.scale / 32;
  context.fillStyle = INK;
  context.fillRect(bar.x - edge, bar.y - edge, bar.width + 2 * edge, bar.height + 2 * edge);
  context.fillStyle = healthColor(hp / maxHp);
  context.fillRect(bar.x, bar.y, (bar.width * hp) / maxHp, bar.height);
  drawLabel(
    context,
    `${isDefending ? '◆ ' : ''}${hp}`,
    cellBox(camera, home.x, 0.58, 1, 0.28),
    '#fff',
  );
  statuses.forEach((status, index) => {
    const box = cellBox(
      camera,
      home.x + player.halfWidth,
      home.y - player.height + index * 0.4,
      0.45,
      0.45,
    );
    sprites.draw(context, status, 'statuses', box);
  });
}

/** The outer ring closes on the inner one just as the move lands. */
function drawTiming(context: Context, camera: Camera, target: Player, left: number): void {
  const { x, y } = cellBox(camera, chestOf(target).x, chestOf(target).y);
  for (const [radius, color] of [
    [0.55, '#fff'],
    [0.55 + 1.7 * left, GOLD],
  ] as const) {
    context.beginPath();
    context.arc(x, y, radius * camera.scale, 0, 2 * Math.PI);
    for (const [strokeStyle, share] of [
      [INK, 9],
      [color, 18],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth: camera.scale / share });
      context.stroke();
    }
  }
}

export function drawBattle(context: Context, sprites: Sprites, cast: Cast, frame: Frame): void {
  const { now, pointed } = frame;
  const camera = cameraFor(context.canvas, cast.reach, frame.apron);
  const at = (x: number, y: number) => ({ ...cellBox(camera, x, y), width: camera.scale });
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  drawBackdrop(
    context,
    camera,
    frame.backdrop ? pictureAt(frame.backdrop).image : undefined,
    frame,
  );
  frame.stage.drawGround(context, camera);
  const isActing = ({ id }: Player): number => Number(id === cast.act?.actor);
  for (const player of [...cast.players.values()].sort((a, b) => isActing(a) - isActing(b))) {
    const pose = cast.poseOf(player, now);
    if (pose.opacity === 0) continue;
    context.globalAlpha = pose.opacity;
    context.fillStyle = '#2b1f3d40';
    context.beginPath();
    context.ellipse(
      at(pose.x, 0).x,
      at(0, 0).y,
      camera.scale * player.halfWidth * 1.2,
      camera.scale * 0.1,
      0,
      0,
      2 * Math.PI,
    );
    context.fill();
    drawPlate(context, camera, sprites, player);
    sprites.stand(context, player.look, player.kind, at(pose.x, pose.y), pose);
    context.globalAlpha = 1;
    if (player.id === pointed)
      drawLabel(context, '▼', cellBox(camera, pose.x, pose.y - player.height - 0.5, 1, 0.42), GOLD);
  }
  const { act } = cast;
  const missile = cast.missileAt(now);
  if (act && missile)
    sprites.stand(
      context,
      act.move,
      'moves',
      { ...at(missile.x, missile.y + 0.3), width: camera.scale * 0.8 },
      { time: now },
    );
  const target = cast.players.get(act?.targets[0] ?? -1);
  if (act && target && frame.showsTiming)
    drawTiming(context, camera, target, 1 - progress(act.start, act.length, now));
  frame.stage.drawFront?.(context, camera);
  cast.flourishes.draw(context, camera, now);
}
