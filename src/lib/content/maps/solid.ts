// Which cells of a map are solid.
import { FORMAT } from '../../engine';
import { Grid } from '../../grid/grid';
import { classIn } from '../../model/format';
import { effectiveObjects, findTile, mapBounds, placeLayers } from '../../tiled';
import type { EffectiveObject, FoundTile, Layer, PlacedLayer, Point } from '../../tiled';
import type { Properties, Property, Rectangle, Tile } from '../../tiled';
import type { ProjectMap } from './conventions';
import { isObjectClass, wideCells } from './game-objects';
import { cellOfObject, forEachCovered, forEachOnLine, forEachTile, shareOfBox } from './geometry';
import { cellsUnderShapes, hasShapes, shapesOf } from './tile-shapes';

export interface SolidCells extends Cells {
  /** The ids of the secret doors that stand on a wall. Their cells count as open. */
  secrets: number[];
}

interface Cells {
  /** In the map's own cells. Everything outside it is solid. */
  readonly area: Rectangle;
  /** Counted from the area's top left corner. */
  readonly grid: Grid;
}

/** The map that something is on. Without one, only the built-in marks count. */
export type On = Pick<ProjectMap, 'conventions'>;

type Marked = Pick<Tile, 'class' | 'properties'>;

const SOLID_NAME = /^\s*(collisions?|walls)\s*$/i;
const SWITCHED_OFF = /^\s*(false|no|off|0)\s*$/i;

/** Other games' words for `solid`. They may hold other things too, so only a plain yes counts. */
const SOLID_PROPERTY = /^(collides?|collision|blocked|wall)$/i;
const SWITCHED_ON = /^\s*(true|yes|on|1)\s*$/i;

export function isSwitchedOn(properties: Properties, name: string): boolean {
  const property = properties.get(name);
  return property !== undefined && !SWITCHED_OFF.test(String(property.value));
}

/** Whether a property makes a tile solid in every project. */
export const isBuiltInMark = (name: string, { value }: Property): boolean =>
  name === 'solid'
    ? !SWITCHED_OFF.test(String(value))
    : SOLID_PROPERTY.test(name) && SWITCHED_ON.test(String(value));

/** With the defaults of its class. */
export const propertiesOf = (thing: Marked, on?: On): Properties =>
  on?.conventions?.types.complete(thing.class, thing.properties) ?? thing.properties;

/** By a mark that game.yaml names. */
function isChosen({ class: name, properties }: Marked, on?: On): boolean {
  const walls = on?.conventions?.walls;
  return (
    !!walls &&
    (walls.classes.includes(name) || walls.properties.some((key) => isSwitchedOn(properties, key)))
  );
}

/** `solid: false` overrules what other games' marks say, which then need not be touched. */
const isOpened = ({ properties }: Marked): boolean =>
  properties.has('solid') && !isSwitchedOn(properties, 'solid');

function isMarked(thing: Marked, on?: On): boolean {
  const { properties } = thing;
  if (thing.class === 'wall' || isSwitchedOn(properties, 'solid')) return true;
  const isTheirs = [...properties].some(([name, property]) => isBuiltInMark(name, property));
  return !isOpened(thing) && (isTheirs || isChosen(thing, on));
}

export const isSolidTile = (tile: Tile | undefined, on?: On): boolean =>
  tile !== undefined && isMarked({ class: tile.class, properties: propertiesOf(tile, on) }, on);

/** Whether all that is on a layer is solid, by its own word or that of a group around it. */
export const isSolidLayer = ({ layer, groups }: PlacedLayer, on?: On): boolean =>
  [layer, ...groups].some((one: Layer) => {
    const marked = { class: one.class, properties: propertiesOf(one, on) };
    if (SOLID_NAME.test(one.name) || isSwitchedOn(marked.properties, 'solid')) return true;
    return (
      !isOpened(marked) &&
      (!!on?.conventions?.walls.layers.includes(one.name) || isChosen(marked, on))
    );
  });

const isSolidInPart = (found: FoundTile | undefined, on: On): found is FoundTile =>
  !!on.conventions?.walls.shapes && hasShapes(found) && !isOpened(found.tile!);

function isSolidObject(object: EffectiveObject, on: On): boolean {
  const { layer, tile, properties } = object;
  if (isSolidLayer(layer, on) || (isChosen(object, on) && !isOpened(object))) return true;
  // Its tile's marks are among its properties, but a class of its own hides its tile's.
  return (
    !!tile &&
    [object, { class: tile.tile?.class ?? '', properties }].some((one) => isMarked(one, on))
  );
}

/** The objects that make walls. A door or a start is what its class says, whichever layer it is on. */
export const solidShapes = (
  resolved: ProjectMap,
  objects = effectiveObjects(resolved),
): EffectiveObject[] =>
  objects.filter(
    (one) =>
      !isObjectClass(one.class) &&
      (isSolidObject(one, resolved) || (isSolidInPart(one.tile, resolved) && !isOpened(one))),
  );

const ITS_CELL: readonly Point[] = [{ x: 0, y: 0 }];

/** The cells that a tile on a layer makes solid, counted from its own. */
export function cellsBlockedBy(
  resolved: ProjectMap,
  placed: PlacedLayer,
  gid: number,
): readonly Point[] {
  const found = findTile(resolved.tilesets, gid);
  if (isSolidLayer(placed, resolved) || isSolidTile(found?.tile, resolved)) return ITS_CELL;
  return isSolidInPart(found, resolved) ? cellsUnderShapes(resolved, found, gid) : [];
}

/**
 * Other games draw a door on a solid house front, and let the hero in on touching it. So a mapped
 * door or exit that is wholly in a wall opens the cells that it covers, unless it leads nowhere.
 */
function openWalledWays(
  resolved: ProjectMap,
  objects: EffectiveObject[],
  { area, grid }: Cells,
): void {
  const { levels = [] } = resolved.conventions ?? {};
  for (const one of objects) {
    const isTheirs = one.mappedFrom !== undefined && isObjectClass(one.class);
    if (!isTheirs || !classIn(FORMAT, one.class).opensWall) continue;
    const to = one.properties.get('to')?.value;
    const isLinked = one.properties.get('at')?.type === 'object';
    if (one.class === 'exit' && !isLinked && !levels.some(({ id }) => id === to)) continue;
    const cells = (wideCells(resolved, one, area) ?? [cellOfObject(resolved.map, one)])
      .map(({ x, y }) => ({ x: x - area.x, y: y - area.y }))
      .filter(({ x, y }) => grid.contains(x, y));
    if (cells.every(({ x, y }) => grid.isBlocked(x, y)))
      for (const cell of cells) grid.blocked[grid.cellAt(cell)] = 0;
  }
}

/** What passes for a wall takes the place of the one that it stands on. Returns the ids of those that do. */
function openSecrets(
  { map }: ProjectMap,
  objects: EffectiveObject[],
  { area, grid }: Cells,
): number[] {
  return objects.flatMap((one) => {
    if (!isObjectClass(one.class) || !classIn(FORMAT, one.class).passesForWall) return [];
    const { x, y } = cellOfObject(map, one);
    const at = { x: x - area.x, y: y - area.y };
    if (!grid.contains(at.x, at.y) || !grid.isBlocked(at.x, at.y)) return [];
    grid.blocked[grid.cellAt(at)] = 0;
    return one.object.id;
  });
}

export function solidCells(resolved: ProjectMap, area = mapBounds(resolved.map)): SolidCells {
  const { map } = resolved;
  const grid = new Grid(area.width, area.height);
  const block = (x: number, y: number): void => {
    if (grid.contains(x - area.x, y - area.y))
      grid.blocked[(y - area.y) * area.width + x - area.x] = 1;
  };

  for (const placed of placeLayers(map.layers)) {
    const { layer } = placed;
    if (layer.kind !== 'tiles') continue;
    const blocking = new Map(
      [...layer.cells.distinct()]
        .map((gid) => [gid, cellsBlockedBy(resolved, placed, gid)] as const)
        .filter(([, cells]) => cells.length > 0),
    );
    if (blocking.size === 0) continue;
    forEachTile(map, placed, layer, (gid, x, y) => {
      const cells = blocking.get(gid);
      if (cells) for (const cell of cells) block(x + cell.x, y + cell.y);
    });
  }
  const objects = effectiveObjects(resolved);
  for (const object of solidShapes(resolved, objects)) {
    const { tile, shape } = object;
    if (shape.kind === 'polyline') forEachOnLine(map, object, area, block);
    else if (!tile || isSolidObject(object, resolved)) forEachCovered(map, object, area, block);
    else {
      const holds = shapesOf(resolved, tile, tile.gid);
      forEachCovered(map, object, area, (x, y) => {
        const center = { x: (x + 0.5) * map.tileWidth, y: (y + 0.5) * map.tileHeight };
        if (holds(shareOfBox(object, center))) block(x, y);
      });
    }
  }
  openWalledWays(resolved, objects, { area, grid });
  return { area, grid, secrets: openSecrets(resolved, objects, { area, grid }) };
}
