// Where the hero can and cannot go on a checked map.
import { reachInSideView } from '../../analysis/navigation/side-reach';
import type { MapUnit } from '../../content/maps/map-unit';
import type { Content } from '../../engine';
import { DistanceField } from '../../grid/distance-field';
import { createSurface } from '../../render/surface';
import type { Point, Size } from '../../tiled';

type Playable = NonNullable<MapUnit['play']>;

/** So that a monster that is placed for the designer does not strike in the first turn. */
const ELBOW_ROOM = { cells: 48, onGround: 8 };

/** Nearest first: from the start, or on a map without one, from what an exit could lead to. */
function reachableCells({ level, solid: { grid } }: Playable): Int32Array {
  const entrance =
    level.objects.find((one) => one.class === 'start') ?? level.objects.find(({ name }) => name);
  return entrance
    ? new DistanceField(grid).aimAt(grid.cellAt(entrance)).reachable()
    : new Int32Array();
}

/**
 * A cell that can be reached and has nothing on it, a few steps from the start if there is room.
 * In a side view it has solid ground under it.
 */
export function freeCell(play: Playable, isSideView = false): Point | undefined {
  const { grid, area } = play.solid;
  const taken = new Set(
    play.objects.map(({ cell }) => grid.cellAt({ x: cell.x - area.x, y: cell.y - area.y })),
  );
  const isOnGround = (cell: number): boolean => {
    const { x, y } = grid.pointOf(cell);
    return grid.contains(x, y + 1) && grid.blocked[grid.cellAt({ x, y: y + 1 })] === 1;
  };
  const free = reachableCells(play).filter(
    (cell) => !taken.has(cell) && (!isSideView || isOnGround(cell)),
  );
  if (free.length === 0) return undefined;
  const room = isSideView ? ELBOW_ROOM.onGround : ELBOW_ROOM.cells;
  const { x, y } = grid.pointOf(free[Math.min(room, free.length - 1)]!);
  return { x: x + area.x, y: y + area.y };
}

/** Doors count as open. Given the content of a side view, it goes by the hero's jumps. */
export function unreachableMask(play: Playable, content?: Content): Uint8Array {
  if (content?.movement === 'side')
    return reachInSideView(content, play.level).map((isReached, cell) =>
      Number(!isReached && !play.solid.grid.blocked[cell]),
    );
  const mask = play.solid.grid.blocked.map((isSolid) => 1 - isSolid);
  for (const cell of reachableCells(play)) mask[cell] = 0;
  return mask;
}

/** A pixel a cell, to be stretched over the map. `color` is red, green, blue and alpha. */
export function maskPicture(
  { width, height }: Required<Size>,
  mask: Uint8Array,
  color: number[],
): HTMLCanvasElement {
  const surface = createSurface(width, height);
  const pixels = surface.createImageData(width, height);
  const [packed] = new Uint32Array(Uint8Array.from(color).buffer);
  const words = new Uint32Array(pixels.data.buffer);
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell]) words[cell] = packed!;
  surface.putImageData(pixels, 0, 0);
  return surface.canvas;
}
