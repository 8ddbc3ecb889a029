// Everything on the board that is neither a tile nor a sprite.
import type { World } from '../../engine/grid/world';
import { cellBox, visibleCells, type Box, type Camera, type Context } from '../../render/camera';

const FIXTURE_GLYPHS = {
  stairs: '>',
  exit: '>',
  door: '+',
  goal: '_',
  checkpoint: '&',
  sign: '?',
  chest: '=',
  lever: '/',
  plate: '_',
  trap: '^',
  block: '0',
  area: '·',
};
const INK = '#0b0a12';
const GOLD = '#ffd166';

export const healthColor = (share: number): string =>
  share > 0.6 ? '#6fcf8a' : share > 0.3 ? '#f2b84b' : '#f0605d';

export function drawGlyphTerrain(context: Context, camera: Camera, { terrain }: World): void {
  const { walls } = terrain;
  const view = visibleCells(camera, walls);
  context.font = `${camera.scale * 0.8}px ui-monospace, Menlo, Consolas, monospace`;
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++) {
      const [fixture] = terrain.fixturesAt(walls.cellAt({ x, y }));
      const [glyph, color] = fixture
        ? [FIXTURE_GLYPHS[fixture.class], GOLD]
        : walls.isBlocked(x, y)
          ? ['#', '#b4accb']
          : ['·', '#8a84a0'];
      const middle = cellBox(camera, x + 0.5, y + 0.54);
      context.fillStyle = color;
      context.fillText(glyph, middle.x, middle.y);
    }
  }
}

export function drawHealthBar(context: Context, cell: Box, share: number): void {
  const unit = Math.max(1, Math.round(cell.width / 32));
  const [x, y, width] = [cell.x + 4 * unit, cell.y + cell.height - 3 * unit, cell.width - 8 * unit];
  context.fillStyle = INK;
  context.fillRect(x - unit, y - unit, width + 2 * unit, 4 * unit);
  context.fillStyle = healthColor(share);
  context.fillRect(x, y, Math.ceil(width * share), 2 * unit);
}

/** `at` is where the middle of the text goes. */
export function drawLabel(context: Context, text: string, at: Box, color: string): void {
  context.font = `800 ${at.height}px system-ui, sans-serif`;
  context.lineWidth = at.height / 4;
  context.lineJoin = 'round';
  context.strokeStyle = INK;
  context.fillStyle = color;
  context.strokeText(text, at.x, at.y);
  context.fillText(text, at.x, at.y);
}

export function drawCursor(context: Context, { x, y, width, height }: Box): void {
  context.lineWidth = Math.max(1, width / 24);
  context.strokeStyle = GOLD;
  context.beginPath();
  context.roundRect(x + 1, y + 1, width - 2, height - 2, width / 8);
  context.stroke();
}

/** Draws the known floor at one pixel a cell, on a canvas of the floor's size. */
export function drawMinimap(context: Context, world: World): void {
  const { terrain, floor, state } = world;
  const { walls } = terrain;
  const dot = ({ x, y }: { x: number; y: number }, color: string): void => {
    context.fillStyle = color;
    if (floor.seen[walls.cellAt({ x, y })]) context.fillRect(x, y, 1, 1);
  };
  const image = new ImageData(walls.width, walls.height);
  floor.seen.forEach((isSeen, cell) => {
    if (isSeen && !walls.blocked[cell]) image.data.set([104, 100, 138, 255], cell * 4);
  });
  context.putImageData(image, 0, 0);
  for (const item of floor.items) dot(item, '#8ec9f0');
  for (const object of terrain.map.objects) if (object.class in FIXTURE_GLYPHS) dot(object, GOLD);
  for (const creature of floor.creatures) {
    if (world.isVisible(creature)) dot(creature, creature.kind === 'npcs' ? '#6fcf8a' : '#f0605d');
  }
  dot(state.hero, '#fff');
}
