// What makes one cell solid, and how each such thing is cut or continued.
import { cellOfObject, shiftOf } from '../../content/maps/geometry';
import { solidCells } from '../../content/maps/solid';
import { Cells, effectiveObject, mapBounds, placeLayers, union } from '../../tiled';
import type { EffectiveObject, Layer, PlacedLayer, Point, Rectangle } from '../../tiled';
import type { ResolvedMap, TiledMap, TiledObject, TileLayer } from '../../tiled';
import { editCells, findLayer } from '../../tiled/edit/layers';
import { addToLayers, changeObjects, removeObjects } from '../../tiled/edit/objects';
import { intersection, rectangle } from '../../tiled/edit/shapes';
import { paint } from '../../tiled/edit/stamp';
import { cutShape } from './cut-shape';
import { boundsOf } from './game-objects';
import type { Terrain } from './terrains';

export interface Wall {
  /** Why it cannot be cut or continued, and then it has neither way. */
  fault?: string;
  /** Takes it off the cell. */
  cut?(map: TiledMap): TiledMap;
  /** Continues it over a gap that begins next to the cell. */
  extend?(map: TiledMap, gap: Rectangle): TiledMap;
}

const SIDES = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

const oneCell = ({ x, y }: Point): Rectangle => ({ x, y, width: 1, height: 1 });

/** Asks the game's own rule about a map that has nothing but this, in place of one layer. */
function blocks(resolved: ResolvedMap, { groups }: PlacedLayer, only: Layer, cell: Point): boolean {
  const layers = [groups.reduceRight((inner, group) => ({ ...group, layers: [inner] }), only)];
  const alone = { ...resolved, map: { ...resolved.map, layers } };
  return solidCells(alone, oneCell(cell)).grid.isBlocked(0, 0);
}

function tileWall(
  resolved: ResolvedMap,
  placed: PlacedLayer,
  layer: TileLayer,
  cell: Point,
  terrains: readonly Terrain[],
): Wall | [] {
  const { map } = resolved;
  const shift = shiftOf(map, placed, layer);
  const onLayer = ({ x, y }: Point): Point => ({ x: x - shift.x, y: y - shift.y });
  const at = onLayer(cell);
  const isSolid = (gid: number): boolean => {
    const cells = Cells.from(oneCell(at), Uint32Array.of(gid));
    return gid !== 0 && blocks(resolved, placed, { ...layer, cells }, cell);
  };
  const gid = layer.cells.get(at.x, at.y);
  if (!isSolid(gid)) return [];
  const brush = terrains.find(({ brush }) => brush.paints === 'cells' && brush.owns(gid))?.brush;
  const stroke = { bounds: map.infinite ? undefined : mapBounds(map), luck: () => 0 };

  /** Where walls and floor share a layer, the doorway gets the floor that is beside it. */
  const floorOf = (cells: Cells): number => {
    const layers = placeLayers(map.layers);
    const hasGround = layers
      .slice(0, layers.map((one) => one.layer).indexOf(layer))
      .some((one) => one.layer.kind === 'tiles' && one.layer.cells.get(cell.x, cell.y));
    const beside = hasGround ? [] : SIDES.map(({ x, y }) => cells.get(at.x + x, at.y + y));
    return beside.find((other) => other && !isSolid(other)) ?? 0;
  };
  return {
    cut: (now) =>
      editCells(now, layer.id, (cells) => {
        const joined = brush?.paint(cells, { ...stroke, points: [at], erase: true }) ?? cells;
        return paint(joined, [at], () => floorOf(cells));
      }),
    extend: (now, gap) =>
      editCells(now, layer.id, (cells) => {
        const points = rectangle(gap).map(onLayer);
        return brush?.paint(cells, { ...stroke, points }) ?? paint(cells, points, () => gid);
      }),
  };
}

const boxOf = ({ x, y, width = 0, height = 0 }: TiledObject): Rectangle => ({
  x,
  y,
  width,
  height,
});

const inPixels = ({ tileWidth, tileHeight }: TiledMap, cells: Rectangle): Rectangle => ({
  x: cells.x * tileWidth,
  y: cells.y * tileHeight,
  width: cells.width * tileWidth,
  height: cells.height * tileHeight,
});

const withPieces = (map: TiledMap, { layer }: PlacedLayer, pieces: TiledObject[]): TiledMap =>
  addToLayers(
    map,
    pieces.map((piece) => ({ layerId: layer.id, object: { ...piece, origin: undefined } })),
  );

/** Boxes that make one box with the gap are one again, or each move of a door would leave more. */
function withGapFilled(map: TiledMap, wall: EffectiveObject, gap: Rectangle): TiledMap {
  const { object, layer: placed } = wall;
  const { x, y, ...size } = inPixels(map, gap);
  let whole = { x: x - placed.offsetX, y: y - placed.offsetY, ...size };
  const joins = (other: TiledObject): boolean => {
    if (other.shape || other.gid || other.template || other.rotation) return false;
    const box = boxOf(other);
    const { width, height } = union(whole, box);
    const isExact = width * height === whole.width * whole.height + box.width * box.height;
    return isExact && !intersection(whole, box);
  };
  if (!joins(object))
    return withPieces(map, placed, [{ ...object, ...whole, rotation: 0, shape: undefined }]);
  whole = union(whole, boxOf(object));
  const layer = findLayer(map, placed.layer.id);
  const beyond = (layer?.kind === 'objects' ? layer.objects : []).find(
    (one) => one.name === object.name && one.class === object.class && joins(one),
  );
  if (beyond) whole = union(whole, boxOf(beyond));
  const rest = removeObjects(map, beyond ? [beyond.id] : []);
  return changeObjects(rest, [object.id], (one) => ({ ...one, ...whole }));
}

function objectWall(resolved: ResolvedMap, one: EffectiveObject, cell: Point): Wall | [] {
  const { layer } = one.layer;
  const near = { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 };
  if (layer.kind !== 'objects' || !intersection(boundsOf(resolved.map, one), near)) return [];
  if (!blocks(resolved, one.layer, { ...layer, objects: [one.object] }, cell)) return [];
  const pieces = cutShape(one, inPixels(resolved.map, oneCell(cell)));
  if (!pieces) {
    const { x, y } = cellOfObject(resolved.map, one);
    const what = one.tile ? 'tile object' : 'round shape';
    return { fault: `No doorway can be cut in the ${what} at ${x}, ${y}. Move it or resize it.` };
  }
  return {
    cut: (map) =>
      withPieces(
        changeObjects(map, [one.object.id], () => pieces.slice(0, 1)),
        one.layer,
        pieces.slice(1),
      ),
    extend: (map, gap) => withGapFilled(map, one, gap),
  };
}

/** Nothing for an open cell. */
export function wallsAt(resolved: ResolvedMap, cell: Point, terrains: readonly Terrain[]): Wall[] {
  return placeLayers(resolved.map.layers).flatMap((placed) => {
    const { layer } = placed;
    const objects = layer.kind === 'objects' ? layer.objects : [];
    const walls =
      layer.kind === 'tiles'
        ? [tileWall(resolved, placed, layer, cell, terrains)].flat()
        : objects.flatMap((one) =>
            objectWall(resolved, effectiveObject(resolved, placed, one), cell),
          );
    const fault = `The layer "${layer.name}" is locked, so no doorway was cut in it.`;
    return placed.locked ? walls.map(() => ({ fault })) : walls;
  });
}
