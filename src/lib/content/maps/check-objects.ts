// What can be wrong with the objects of one map, without looking at anything else.
import { FORMAT } from '../../engine';
import { isMap } from '../../model/data';
import { classIn } from '../../model/format';
import { completeObject, type MapObject } from '../../model/level-map';
import { closest } from '../../model/suggest';
import { effectiveObjects, type Point, type ResolvedMap, type TiledMap } from '../../tiled';
import { isError, type Finding } from '../problem';
import { validate, type Reference } from '../validate';
import type { GameObject } from './game-objects';
import { cornerCells, forEachCovered } from './geometry';
import { ignoredOn } from './ignored';
import type { SolidCells } from './solid';

/** The first step of a path within a map; the second is an object's id, the third a property. */
export const OBJECTS = 'objects';

export interface CheckedObjects {
  /** The sound ones, counted from the top left corner. */
  objects: MapObject[];
  findings: Finding[];
  references: Reference[];
}

const at = ({ x, y }: Point): string => `at ${x}, ${y}`;

function labelOf({ class: name, written }: GameObject): string {
  const noun = name === 'npc' ? 'character' : name;
  return typeof written.ref === 'string' ? `${noun} "${written.ref}"` : noun;
}

/** Why nothing can stand on a cell, to follow "is". */
export function cellFault({ area, grid }: SolidCells, cell: Point): string | undefined {
  const x = cell.x - area.x;
  const y = cell.y - area.y;
  if (!grid.contains(x, y)) return `outside the map, ${at(cell)}`;
  return grid.isBlocked(x, y) ? `inside a wall, ${at(cell)}` : undefined;
}

/** Other properties are the designer's own, unless one looks like a slip for a missing one. */
function withSlips({ class: name, written, source }: GameObject, findings: Finding[]): Finding[] {
  const { fields, noun } = classIn(FORMAT, name);
  const absent = Object.keys(fields).filter((key) => !Object.hasOwn(written, key));
  let result = findings;
  for (const key of source.properties.keys()) {
    const meant = Object.hasOwn(fields, key) ? undefined : closest(key.trim(), absent);
    if (meant === undefined) continue;
    const others = result.filter(({ path }) => path[0] !== meant);
    const severity = others.length < result.length ? 'error' : 'warning';
    const message = `"${key}" is not a property of this ${noun}. Did you mean "${meant}"?`;
    result = [...others, { path: [key], severity, message }];
  }
  return result;
}

function crowding(object: GameObject, taken: Map<string, GameObject>): Finding | undefined {
  if (!['start', 'monster', 'npc'].includes(object.class) || 'when' in object.written)
    return undefined;
  const other = taken.get(at(object.cell));
  if (!other) return void taken.set(at(object.cell), object);
  if (other.class === 'start' && object.class === 'start') return undefined;
  const message = `The ${labelOf(object)} and the ${labelOf(other)} are both ${at(object.cell)}. A cell holds one creature: move one.`;
  return { path: [], message };
}

export const ignoredIn = (resolved: ResolvedMap): Finding[] =>
  effectiveObjects(resolved).flatMap((one) =>
    ignoredOn(one).map((finding) => ({
      ...finding,
      path: [OBJECTS, one.object.id, ...finding.path],
    })),
  );

/** The cells that an area covers or a path turns at, from the top left corner, as far as they are on the map. */
function cellsOf(
  map: TiledMap,
  { class: name, source, cell }: GameObject,
  { area, grid }: SolidCells,
): Point[] | undefined {
  const { shape } = classIn(FORMAT, name);
  if (!shape) return undefined;
  const cells = shape === 'line' ? cornerCells(map, source) : [];
  if (shape === 'region') forEachCovered(map, source, area, (x, y) => cells.push({ x, y }));
  return (cells.length > 0 ? cells : [cell])
    .map(({ x, y }) => ({ x: x - area.x, y: y - area.y }))
    .filter(({ x, y }) => grid.contains(x, y));
}

function misplacement(
  object: GameObject,
  solid: SolidCells,
  cells: Point[] | undefined,
): Finding | undefined {
  const { class: name } = object;
  const corner = name === 'path' && cells?.find(({ x, y }) => solid.grid.isBlocked(x, y));
  if (corner) {
    const where = at({ x: corner.x + solid.area.x, y: corner.y + solid.area.y });
    return {
      path: [],
      severity: 'warning',
      message: `This path turns inside a wall, ${where}, so nobody can patrol it.`,
    };
  }
  const fault = cellFault(solid, object.cell);
  if (!fault || cells?.length || (classIn(FORMAT, name).worksInWall && fault.startsWith('inside')))
    return undefined;
  return {
    path: [],
    message: `The ${labelOf(object)} ${name === 'stairs' ? 'are' : 'is'} ${fault}.`,
  };
}

export function checkObjects(
  map: TiledMap,
  all: readonly GameObject[],
  solid: SolidCells,
): CheckedObjects {
  const result: CheckedObjects = { objects: [], findings: [], references: [] };
  const taken = new Map<string, GameObject>();
  for (const object of all) {
    const { class: name, cell, source } = object;
    const checked = validate(classIn(FORMAT, name), object.written, name);
    const cells = cellsOf(map, object, solid);
    const misplaced = misplacement(object, solid, cells) ?? crowding(object, taken);
    const placed = <T extends Finding | Reference>(one: T): T => ({
      ...one,
      path: [OBJECTS, source.object.id, ...one.path],
    });
    result.findings.push(
      ...withSlips(object, checked.findings)
        .concat(misplaced ?? [])
        .map(placed),
    );
    result.references.push(...checked.references.map(placed));
    if (
      (misplaced && isError(misplaced)) ||
      checked.findings.some(isError) ||
      !isMap(checked.value)
    )
      continue;
    const position = cells?.[0] ?? { x: cell.x - solid.area.x, y: cell.y - solid.area.y };
    const named = source.name && { name: source.name.normalize('NFC') };
    const placement = { id: source.object.id, ...position, ...named, ...(cells && { cells }) };
    result.objects.push(completeObject(FORMAT, name, placement, checked.value));
  }
  return result;
}
