import type { Game, WorldView } from '../engine';
import { STEPS_PER_SECOND } from '../physics/body';
import { Sheets } from '../render/sheets';
import { Sprites, type Icons } from '../render/sprites';

const drawers = new WeakMap<Game, Sprites>();

/** What draws a game's creatures and items. */
export function spritesOf(game: Game, icons: Icons): Sprites {
  if (!drawers.has(game))
    drawers.set(game, new Sprites(icons, new Sheets(game.content.sprites, game.bundle)));
  return drawers.get(game)!;
}

/** Dusk and dawn take this many turns, just before the change. */
const TWILIGHT = 5;

/** From 0 by day to 1 at night. */
export function darknessIn(world: WorldView): number {
  if (world.level.indoors) return 0;
  const { isNight, left } = world.timeOfDay();
  const [base] = world.state.modes;
  const turning = Math.max(
    0,
    1 - (left - (base?.type === 'side' ? base.steps / STEPS_PER_SECOND : 0)) / TWILIGHT,
  );
  return isNight ? 1 - turning : turning;
}

/**
 * Calls `frame` before each repaint, until the function that it returns is called. It rests while
 * `canvas` is off the page, as it is in a hidden tab of the editor.
 */
export function everyFrame(frame: (now: number) => void, canvas?: Element): () => void {
  let request = requestAnimationFrame(function loop() {
    request = requestAnimationFrame(loop);
    if (canvas?.isConnected !== false) frame(performance.now());
  });
  return () => cancelAnimationFrame(request);
}

/** The canvas's context, with a pixel for each of the screen's. */
export function fittedContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  const across = Math.max(1, Math.round(width * devicePixelRatio));
  const down = Math.max(1, Math.round(height * devicePixelRatio));
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  return canvas.getContext('2d')!;
}
