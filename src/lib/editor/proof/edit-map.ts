// A change that the solver made to a played map, made to the Tiled map that it came from.
import type { MapEdit } from '../../analysis/solver/proof';
import { shiftOf } from '../../content/maps/geometry';
import type { MapUnit } from '../../content/maps/map-unit';
import { cellsBlockedBy, solidCells } from '../../content/maps/solid';
import { platformsOf } from '../../content/maps/platforms';
import { terrainOf } from '../../content/maps/terrain';
import { placeLayers, propertyOf } from '../../tiled';
import type { PlacedLayer, Point, ResolvedMap, TiledMap } from '../../tiled';
import { editCells } from '../../tiled/edit/layers';
import { changeObjects, moveObjects, removeObjects, withProperty } from '../../tiled/edit/objects';
import { paint } from '../../tiled/edit/stamp';
import { eraserInk } from '../map/ink';
import { terrainsOf } from '../map/terrains';

type Play = NonNullable<MapUnit['play']>;

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** The tiles that count for a cell, lowest first, each with its cell in its own layer. */
function tilesAt(resolved: ResolvedMap, at: Point) {
  const { map } = resolved;
  const tiles: { placed: PlacedLayer; gid: number; cell: Point; isWall: boolean }[] = [];
  for (const placed of placeLayers(map.layers)) {
    const { layer } = placed;
    if (layer.kind !== 'tiles') continue;
    const shift = shiftOf(map, placed, layer);
    const cell = { x: at.x - shift.x, y: at.y - shift.y };
    const gid = layer.cells.get(cell.x, cell.y);
    const isWall = cellsBlockedBy(resolved, placed, gid).some(({ x, y }) => x === 0 && y === 0);
    if (gid) tiles.push({ placed, gid, cell, isWall });
  }
  return tiles;
}

/** The walls around it are joined up again, unless that would open more than the one cell. */
function erased(resolved: ResolvedMap, { solid }: Play, at: Point): TiledMap | undefined {
  const { area, grid } = solid;
  const opened = grid.cellAt({ x: at.x - area.x, y: at.y - area.y });
  const walls = tilesAt(resolved, at).filter(({ isWall }) => isWall);
  return [terrainsOf(resolved.tilesets), []]
    .map((terrains) =>
      walls.reduce((map, { placed, gid, cell }) => {
        const canvas = { resolved, layerId: placed.layer.id, limits: area, salt: 0 };
        const brush = terrains.find((one) => one.brush.owns(gid))?.brush;
        return eraserInk(canvas, brush).dab(map, [cell]);
      }, resolved.map),
    )
    .find((map) =>
      solidCells({ ...resolved, map }, area).grid.blocked.every(
        (isSolid, cell) => isSolid === (cell === opened ? 0 : grid.blocked[cell]),
      ),
    );
}

/** Where the wall stood on nothing, it leaves a neighbor's plain floor behind. */
function floored(resolved: ResolvedMap, { level, solid }: Play, at: Point): TiledMap {
  const { map } = resolved;
  if (tilesAt(resolved, at).length > 0) return map;
  for (const [dx, dy] of SIDES) {
    const [floor] = tilesAt(resolved, { x: at.x + dx, y: at.y + dy });
    if (!floor || floor.isWall) continue;
    const cell = { x: floor.cell.x - dx, y: floor.cell.y - dy };
    const filled = editCells(map, floor.placed.layer.id, (cells) =>
      paint(cells, [cell], () => floor.gid),
    );
    const after = { ...resolved, map: filled };
    const ground = [terrainOf(after, solid.area), platformsOf(after, solid.area)];
    if (JSON.stringify(ground) === JSON.stringify([level.terrain ?? {}, level.platforms ?? []]))
      return filled;
  }
  return map;
}

/** Nothing if it cannot be made, as when the wall is a shape and not a tile. */
export function editMap(resolved: ResolvedMap, play: Play, edit: MapEdit): TiledMap | undefined {
  const { map } = resolved;
  const { area } = play.solid;
  switch (edit.type) {
    case 'remove':
      return removeObjects(map, [edit.object]);
    case 'property':
      return changeObjects(map, [edit.object], (object) => ({
        ...object,
        properties: withProperty(object.properties, edit.name, propertyOf(edit.value)),
      }));
    case 'move': {
      const from = play.level.objects.find(({ id }) => id === edit.object);
      if (!from) return undefined;
      const x = (edit.to.x - from.x) * map.tileWidth;
      return moveObjects(map, [edit.object], { x, y: (edit.to.y - from.y) * map.tileHeight });
    }
    case 'openWall': {
      const at = { x: edit.at.x + area.x, y: edit.at.y + area.y };
      const open = erased(resolved, play, at);
      return open && floored({ ...resolved, map: open }, play, at);
    }
  }
}
