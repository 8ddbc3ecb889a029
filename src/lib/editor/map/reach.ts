// Where the hero can and cannot go on a checked map.
import type { Checked } from '../../content/checker';
import type { MapUnit } from '../../content/maps/map-unit';
import { cellsReached, MapWalker, walkingIn } from '../../content/maps/map-walker';
import { footprintOf, type Content } from '../../engine';
import type { Region } from '../../grid/region';
import { objectsOfClass, OPEN } from '../../model/level-map';
import { createSurface } from '../../render/surface';
import type { Point, Size } from '../../tiled';
import { reachInSideView } from './side-reach';

type Playable = NonNullable<MapUnit['play']>;

/** So that a monster that is placed for the designer does not strike in the first turn. */
const ELBOW_ROOM = { cells: 48, onGround: 8 };

/** From the start and from each exit that can be arrived at, or else from anything that has a name. */
function regionsOf(
  { level }: Playable,
  content: Content,
  arrivals: readonly Point[] = [],
): Region[] {
  const named = level.objects.filter(({ name }) => name);
  const entrances = [
    ...objectsOfClass(level, 'start'),
    ...named.filter((one) => one.class === 'exit'),
    ...arrivals.filter(({ x, y }) => level.rows[y]?.[x] === OPEN),
  ];
  const walker = new MapWalker(walkingIn(content));
  const passages = walker.passagesOf(level, () => true);
  const regions: Region[] = [];
  for (const entrance of entrances.length > 0 ? entrances : named.slice(0, 1)) {
    const cell = passages.barriers.cellAt(entrance);
    if (!regions.some((one) => one.has(cell))) regions.push(walker.regionFrom(passages, cell));
  }
  return regions;
}

/**
 * A cell that can be reached and has nothing on it, a few steps from the start if there is room.
 * In a side view it has solid ground under it.
 */
export function freeCell(play: Playable, content: Content): Point | undefined {
  const isSideView = content.movement === 'side';
  const { grid, area } = play.solid;
  const taken = new Set(
    play.objects.map(({ cell }) => grid.cellAt({ x: cell.x - area.x, y: cell.y - area.y })),
  );
  const isOnGround = (cell: number): boolean => {
    const { x, y } = grid.pointOf(cell);
    return grid.contains(x, y + 1) && grid.blocked[grid.cellAt({ x, y: y + 1 })] === 1;
  };
  const free = (regionsOf(play, content)[0]?.cells ?? []).filter(
    (cell) => !taken.has(cell) && (!isSideView || isOnGround(cell)),
  );
  if (free.length === 0) return undefined;
  const room = isSideView ? ELBOW_ROOM.onGround : ELBOW_ROOM.cells;
  const { x, y } = grid.pointOf(free[Math.min(room, free.length - 1)]!);
  return { x: x + area.x, y: y + area.y };
}

/** The cells of a map that other levels lead to, by an exit's cell or across an edge. */
export function arrivalsOn({ bundle, content }: Checked, path: string): Point[] {
  const ids = content.levels.flatMap(({ id, map }) => (map === path ? id : []));
  return Object.values(bundle.maps)
    .flatMap(({ objects }) => objects.filter((one) => 'to' in one && ids.includes(one.to)))
    .flatMap((one) => footprintOf(one).adds)
    .flatMap(({ at }) => (typeof at === 'object' ? at : []));
}

/** Doors count as open. Given the content of a side view, it goes by the hero's jumps. */
export function unreachableMask(
  play: Playable,
  content: Content,
  arrivals?: readonly Point[],
): Uint8Array {
  if (content.movement === 'side')
    return reachInSideView(content, play.level).map((isReached, cell) =>
      Number(!isReached && !play.solid.grid.blocked[cell]),
    );
  const mask = play.solid.grid.blocked.map((isSolid) => 1 - isSolid);
  for (const region of regionsOf(play, content, arrivals))
    for (const cell of cellsReached(region)) mask[cell] = 0;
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
