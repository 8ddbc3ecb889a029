// What the painting tools put on the cells that they cover.
import { scatter } from '../../model/hash';
import { findTile } from '../../tiled';
import type { Cells, Point, Rectangle, ResolvedMap, ResolvedTileset, TiledMap } from '../../tiled';
import { editCells } from '../../tiled/edit/layers';
import { contains, intersection, rectangle } from '../../tiled/edit/shapes';
import { paint, patternOf, pickWeighted, type Stamp } from '../../tiled/edit/stamp';
import type { TerrainBrush } from '../../tiled/edit/terrain';
import { adoptGids } from '../../tiled/edit/tilesets';

/** A stamp with the tilesets that its gids count from, which may be another map's. */
export interface Tiles {
  stamp: Stamp;
  tilesets: readonly ResolvedTileset[];
  /** The layer that it was copied from. */
  layerName?: string;
}

export interface Ink {
  /** For the history: "Paint Walls", "Erase tiles". */
  action: string;
  /** The map to paint on, which has any tileset that the ink needs. */
  base: TiledMap;
  /** Whether it goes on the corners of cells, and not on cells. */
  isOnCorners?: boolean;
  /** Whether a path must keep to the sides of cells, to join up. */
  joins?: boolean;
  /** The cells that a dab covers. */
  footprint(at: Point): Rectangle;
  /** Presses the whole brush down at each point. */
  dab(map: TiledMap, points: readonly Point[]): TiledMap;
  /** Covers exactly these points, with any pattern starting at `origin`. */
  cover(map: TiledMap, points: readonly Point[], origin: Point): TiledMap;
}

export interface Canvas {
  resolved: ResolvedMap;
  layerId: number;
  limits: Rectangle;
  selection?: Rectangle;
  /** Changes with each stroke, so that the ghost of a random pick is what a click paints. */
  salt: number;
}

const cellAt = (at: Point): Rectangle => ({ ...at, width: 1, height: 1 });

const clipOf = ({ limits, selection }: Canvas): Rectangle =>
  intersection(limits, selection ?? limits) ?? { ...limits, width: 0 };

export function stampInk(canvas: Canvas, tiles: Tiles, isRandom: boolean): Ink {
  const { map: base, gids } = adoptGids(canvas.resolved, tiles.tilesets, tiles.stamp.gids);
  const stamp = { ...tiles.stamp, gids };
  const { width, height } = isRandom ? { width: 1, height: 1 } : stamp;
  const choices = [...gids.keys()].filter((i) => gids[i]);
  const weightOf = (i: number): number =>
    findTile(tiles.tilesets, tiles.stamp.gids[i]!)?.tile?.probability ?? 1;
  const anyTile = ({ x, y }: Point) =>
    gids[pickWeighted(choices, weightOf, scatter(x, y, canvas.salt)) ?? -1];
  const footprint = ({ x, y }: Point): Rectangle => ({
    x: x - (width >> 1),
    y: y - (height >> 1),
    width,
    height,
  });
  const cover: Ink['cover'] = (map, points, origin) =>
    editCells(map, canvas.layerId, (cells) =>
      paint(cells, points, isRandom ? anyTile : patternOf(stamp, origin), clipOf(canvas)),
    );
  const dab: Ink['dab'] = (map, points) =>
    points.map(footprint).reduce((done, area) => cover(done, rectangle(area), area), map);
  return { action: 'Paint tiles', base, footprint, cover, dab };
}

function strokeOf({ resolved, limits, salt }: Canvas, points: readonly Point[]) {
  const bounds = resolved.map.infinite ? undefined : limits;
  return { points, bounds, luck: ({ x, y }: Point) => scatter(x, y, salt) };
}

export const cornersOf = (cells: readonly Point[]): Point[] =>
  cells.flatMap((cell) => rectangle({ ...cell, width: 2, height: 2 }));

export function terrainInk(canvas: Canvas, brush: TerrainBrush): Ink {
  const isOnCorners = brush.paints === 'corners';
  const clip = canvas.selection ?? canvas.limits;
  const reach = isOnCorners ? { ...clip, width: clip.width + 1, height: clip.height + 1 } : clip;
  const dab: Ink['dab'] = (map, points) => {
    const within = points.filter((point) => contains(reach, point));
    return editCells(map, canvas.layerId, (cells) => brush.paint(cells, strokeOf(canvas, within)));
  };
  return {
    action: `Paint ${brush.set.colors[brush.color - 1]?.name || brush.set.name}`,
    base: canvas.resolved.map,
    isOnCorners,
    joins: true,
    footprint: ({ x, y }) => cellAt(isOnCorners ? { x: x - 0.5, y: y - 0.5 } : { x, y }),
    dab,
    cover: dab,
  };
}

/** With a terrain in hand, what is left of that terrain is joined up again. */
export function eraserInk(canvas: Canvas, brush: TerrainBrush | undefined): Ink {
  const erase = (cells: Cells, points: readonly Point[]): Cells => {
    const owned = points.filter(({ x, y }) => brush?.owns(cells.get(x, y)));
    const stroke = strokeOf(canvas, brush?.paints === 'corners' ? cornersOf(owned) : owned);
    return paint(brush?.paint(cells, { ...stroke, erase: true }) ?? cells, points, () => 0);
  };
  const dab: Ink['dab'] = (map, points) => {
    const within = points.filter((point) => contains(clipOf(canvas), point));
    return editCells(map, canvas.layerId, (cells) => erase(cells, within));
  };
  return {
    action: 'Erase tiles',
    base: canvas.resolved.map,
    joins: !!brush,
    footprint: cellAt,
    dab,
    cover: dab,
  };
}
