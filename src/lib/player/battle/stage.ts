// The stages that battles are fought on.
import { cellBox, screenY, type Camera, type Context } from '../../render/camera';
import { drawNight } from '../../render/night';

const OUTLINE = '#2b1f3d';

/** How far the boards reach behind and before the fighters' feet, in cells. */
const BOARDS = { back: -0.55, front: 0.95 };

export interface Stage {
  /** From the top down to the horizon. */
  sky: [string, string];
  drawGround(context: Context, camera: Camera): void;
  /** What hangs before the fighters. */
  drawFront?(context: Context, camera: Camera): void;
}

export function drawBackdrop(
  context: Context,
  camera: Camera,
  picture: HTMLImageElement | undefined,
  { stage, darkness }: { stage: Stage; darkness: number },
): void {
  const horizon = screenY(camera, BOARDS.back);
  const sky = context.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, stage.sky[0]);
  sky.addColorStop(1, stage.sky[1]);
  context.fillStyle = sky;
  context.fillRect(0, 0, camera.width, horizon);
  if (picture) {
    const zoom = Math.max(camera.width / picture.width, horizon / picture.height);
    const width = picture.width * zoom;
    const height = picture.height * zoom;
    context.drawImage(picture, (camera.width - width) / 2, horizon - height, width, height);
  }
  drawNight(context, darkness * 0.85);
}

function drawBoards(context: Context, camera: Camera): void {
  const { width, height, scale } = camera;
  const back = screenY(camera, BOARDS.back);
  const front = screenY(camera, BOARDS.front);
  const wood = context.createLinearGradient(0, back, 0, front);
  wood.addColorStop(0, '#b9824e');
  wood.addColorStop(1, '#e8bb7f');
  context.fillStyle = wood;
  context.fillRect(0, back, width, front - back);
  context.beginPath();
  for (let board = -16; board <= 16; board++) {
    context.moveTo(cellBox(camera, board * 0.8, 0).x, back);
    context.lineTo(cellBox(camera, board * 1.05, 0).x, front);
  }
  Object.assign(context, { strokeStyle: '#8a5a3366', lineWidth: scale / 40 });
  context.stroke();
  context.fillStyle = '#3a2750';
  context.fillRect(0, front, width, height - front);
  context.fillStyle = '#7a4a2b';
  context.fillRect(0, front, width, scale * 0.22);
  context.fillStyle = OUTLINE;
  for (const line of [back, front, front + scale * 0.22])
    context.fillRect(0, line - scale / 50, width, scale / 25);
}

function drawCurtains(context: Context, camera: Camera): void {
  const { width, scale } = camera;
  const floor = screenY(camera, BOARDS.front - 0.25);
  const span = Math.min(width * 0.11, scale * 1.7);
  Object.assign(context, { strokeStyle: OUTLINE, lineWidth: scale / 25, lineJoin: 'round' });
  for (const [edge, inward] of [
    [0, 1],
    [width, -1],
  ] as const) {
    for (const fold of [3, 2, 1]) {
      const at = (share: number): number => edge + (inward * span * share * fold) / 3;
      context.beginPath();
      context.moveTo(edge - inward * scale, 0);
      context.lineTo(at(1), 0);
      context.quadraticCurveTo(at(1), floor * 0.45, at(0.35), floor * 0.66);
      context.quadraticCurveTo(at(0.6), floor * 0.8, at(0.62), floor);
      context.lineTo(edge - inward * scale, floor);
      context.fillStyle = fold === 2 ? '#b3304a' : '#d64a5f';
      context.fill();
      context.stroke();
    }
  }
  const swags = Math.max(3, Math.round(width / scale / 2));
  for (let swag = 0; swag < swags; swag++) {
    for (const [depth, color] of [
      [0.78, '#ffd166'],
      [0.66, '#c53a54'],
    ] as const) {
      context.beginPath();
      context.ellipse(
        ((swag + 0.5) * width) / swags,
        0,
        (width / swags) * 0.56,
        scale * depth,
        0,
        0,
        Math.PI,
      );
      context.fillStyle = color;
      context.fill();
      context.stroke();
    }
  }
}

/** Ground from the horizon down, strewn with marks that grow as they come nearer. */
const openGround =
  (far: string, near: string, mark: string): Stage['drawGround'] =>
  (context, camera) => {
    const { width, height, scale } = camera;
    const back = screenY(camera, BOARDS.back);
    const ground = context.createLinearGradient(0, back, 0, height);
    ground.addColorStop(0, far);
    ground.addColorStop(1, near);
    context.fillStyle = ground;
    context.fillRect(0, back, width, height - back);
    context.fillStyle = mark;
    for (let index = 1; index <= 60; index++) {
      // Irrational steps scatter them evenly, and alike in every frame.
      const [across, down] = [(index * 0.7549) % 1, (index * 0.5698) % 1];
      const size = scale * (0.1 + down * 0.3);
      context.beginPath();
      context.ellipse(
        across * width,
        back + size + down * (height - back),
        size,
        size / 5,
        0,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
    context.fillStyle = OUTLINE;
    context.fillRect(0, back - scale / 50, width, scale / 25);
  };

export const STAGES = {
  theater: { sky: ['#1c1830', '#4a3f6b'], drawGround: drawBoards, drawFront: drawCurtains },
  grass: { sky: ['#5aa9e6', '#cfeaf7'], drawGround: openGround('#7cb85c', '#4f9447', '#2f6b3a44') },
  stone: { sky: ['#12111a', '#383548'], drawGround: openGround('#5c5a6b', '#8a8796', '#2b1f3d33') },
} satisfies Record<string, Stage>;
