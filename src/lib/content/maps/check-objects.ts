// What can be wrong with the objects of one map, without looking at anything else.
import { FORMAT } from '../../engine';
import { isMap } from '../../model/data';
import { classIn } from '../../model/format';
import { completeObject, type MapObject } from '../../model/level-map';
import { closest } from '../../model/suggest';
import { effectiveObjects, type Point } from '../../tiled';
import { isError, type Finding } from '../problem';
import { validate, type Reference } from '../validate';
import { formatOfMap, type ProjectMap } from './conventions';
import { wideCells, type GameObject } from './game-objects';
import { cornerCells, forEachCovered } from './geometry';
import { ignoredOn } from './ignored';
import { ownClassOf } from './own-objects';
import type { SolidCells } from './solid';

/** The first step of a path within a map; the second is an object's id, the third a property. */
export const OBJECTS = 'objects';

export interface CheckedObjects {
  /** The sound ones, counted from the top left corner. */
  objects: MapObject[];
  /** All but those of other games that are left out. */
  meant: GameObject[];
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

export const ignoredIn = (resolved: ProjectMap): Finding[] =>
  effectiveObjects(resolved)
    .filter((one) => one.mappedFrom === undefined && !ownClassOf(resolved, one.class))
    .flatMap((one) =>
      ignoredOn(one).map((finding) => ({
        ...finding,
        path: [OBJECTS, one.object.id, ...finding.path],
      })),
    );

/** The cells that an object covers or a path turns at, from the top left corner, as far as they are on the map. */
function cellsOf(
  resolved: ProjectMap,
  { class: name, source, cell }: GameObject,
  { area, grid }: SolidCells,
): Point[] | undefined {
  const { shape } = classIn(FORMAT, name);
  const onMap = (cells: Point[]): Point[] =>
    cells
      .map(({ x, y }) => ({ x: x - area.x, y: y - area.y }))
      .filter(({ x, y }) => grid.contains(x, y));
  if (shape === undefined || shape === 'wide') {
    const cells = onMap(wideCells(resolved, source, area) ?? []);
    // The first is where the hero arrives, so it must be open.
    const first = cells.find(({ x, y }) => !grid.isBlocked(x, y));
    return first && [first, ...cells.filter((one) => one !== first)];
  }
  const cells = shape === 'line' ? cornerCells(resolved.map, source) : [];
  if (shape === 'region')
    forEachCovered(resolved.map, source, area, (x, y) => cells.push({ x, y }));
  return onMap(cells.length > 0 ? cells : [cell]);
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
  const { passesForWall } = classIn(FORMAT, name);
  if (!fault && passesForWall && !solid.secrets.includes(object.source.object.id)) {
    const message =
      'This secret door stands on open ground, where nothing shows what stops the hero. Paint a wall under it.';
    return { path: [], severity: 'warning', message };
  }
  if (!fault || cells?.length || (classIn(FORMAT, name).worksInWall && fault.startsWith('inside')))
    return undefined;
  return {
    path: [],
    message: `The ${labelOf(object)} ${name.endsWith('stairs') ? 'are' : 'is'} ${fault}.`,
  };
}

/** A game whose maps were made for another must still load, so their faults only cost the object. */
function forgiven(
  { source, written }: GameObject,
  findings: Finding[],
  map: ProjectMap,
): Finding[] {
  const { to } = written;
  const leadsNowhere = to !== undefined && !map.conventions?.levels.some(({ id }) => id === to);
  const lost = leadsNowhere ? [{ path: ['to'], message: `There is no level "${to}".` }] : [];
  const it = `this ${source.mappedFrom || 'object'}`;
  return [...lost, ...findings.filter(isError)].slice(0, 1).map(({ path, message }) => ({
    path,
    severity: 'warning',
    message: `The game leaves out ${it}. ${message}`,
  }));
}

export function checkObjects(
  map: ProjectMap,
  all: readonly GameObject[],
  solid: SolidCells,
): CheckedObjects {
  const result: CheckedObjects = { objects: [], meant: [], findings: [], references: [] };
  const taken = new Map<string, GameObject>();
  const format = formatOfMap(map);
  for (const object of all) {
    const { class: name, cell, source } = object;
    const checked = validate(classIn(format, name), object.written, name, format);
    const cells = cellsOf(map, object, solid);
    const misplaced = misplacement(object, solid, cells) ?? crowding(object, taken);
    const placed = <T extends Finding | Reference>(one: T): T => ({
      ...one,
      path: [OBJECTS, source.object.id, ...one.path],
    });
    const findings = checked.findings.concat(misplaced ?? []);
    const isMapped = source.mappedFrom !== undefined;
    const faults = isMapped ? forgiven(object, findings, map) : findings.filter(isError);
    const isLeftOut = isMapped && faults.length > 0;
    const told = isMapped ? findings : withSlips(object, checked.findings).concat(misplaced ?? []);
    result.findings.push(...(isLeftOut ? faults : told).map(placed));
    if (isLeftOut) continue;
    result.meant.push(object);
    result.references.push(...checked.references.map(placed));
    if (faults.length > 0 || !isMap(checked.value)) continue;
    const position = cells?.[0] ?? { x: cell.x - solid.area.x, y: cell.y - solid.area.y };
    const named = object.name && { name: object.name };
    const placement = { id: source.object.id, ...position, ...named, ...(cells && { cells }) };
    result.objects.push(completeObject(FORMAT, name, placement, checked.value));
  }
  return result;
}
