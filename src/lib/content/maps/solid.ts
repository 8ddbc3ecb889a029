// Which cells of a map are solid.
import { Grid } from '../../grid/grid';
import { effectiveObject, findTile, mapBounds, placeLayers } from '../../tiled';
import type { EffectiveObject, Layer, PlacedLayer, Properties } from '../../tiled';
import type { Rectangle, ResolvedMap, Tile } from '../../tiled';
import { isObjectClass } from './game-objects';
import { forEachCovered, forEachTile } from './geometry';

export interface SolidCells {
  /** In the map's own cells. Everything outside it is solid. */
  readonly area: Rectangle;
  /** Counted from the area's top left corner. */
  readonly grid: Grid;
}

const SOLID_NAME = /^\s*(collisions?|walls)\s*$/i;
const SWITCHED_OFF = /^\s*(false|no|off|0)\s*$/i;

export function isSwitchedOn(properties: Properties, name: string): boolean {
  const property = properties.get(name);
  return property !== undefined && !SWITCHED_OFF.test(String(property.value));
}

export const isSolidTile = (tile: Tile | undefined): boolean =>
  tile !== undefined && (tile.class === 'wall' || isSwitchedOn(tile.properties, 'solid'));

/** Whether all that is on a layer is solid, by its own word or that of a group around it. */
export const isSolidLayer = ({ layer, groups }: PlacedLayer): boolean =>
  [layer, ...groups].some(
    ({ name, properties }: Layer) => SOLID_NAME.test(name) || isSwitchedOn(properties, 'solid'),
  );

/** The shapes that make walls. A door or a start is what its class says, whichever layer it is on. */
export const solidShapes = (resolved: ResolvedMap): EffectiveObject[] =>
  placeLayers(resolved.map.layers)
    .flatMap((placed) =>
      placed.layer.kind === 'objects' && isSolidLayer(placed)
        ? placed.layer.objects.map((stored) => effectiveObject(resolved, placed, stored))
        : [],
    )
    .filter((object) => !isObjectClass(object.class));

export function solidCells(resolved: ResolvedMap, area = mapBounds(resolved.map)): SolidCells {
  const { map, tilesets } = resolved;
  const grid = new Grid(area.width, area.height);
  const block = (x: number, y: number): void => {
    if (grid.contains(x - area.x, y - area.y))
      grid.blocked[(y - area.y) * area.width + x - area.x] = 1;
  };
  const isSolidGid = (gid: number): boolean => isSolidTile(findTile(tilesets, gid)?.tile);

  for (const placed of placeLayers(map.layers)) {
    const { layer } = placed;
    if (layer.kind !== 'tiles') continue;
    const isAllSolid = isSolidLayer(placed);
    const solid = new Set(
      [...layer.cells.distinct()].filter((gid) => isAllSolid || isSolidGid(gid)),
    );
    if (solid.size === 0) continue;
    forEachTile(map, placed, layer, (gid, x, y) => {
      if (isAllSolid || solid.has(gid)) block(x, y);
    });
  }
  for (const shape of solidShapes(resolved)) forEachCovered(map, shape, area, block);
  return { area, grid };
}
