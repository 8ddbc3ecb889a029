// One map as content: its problems, its references, and the floor that the engine plays.
import { FORMAT } from '../../engine';
import type { KeyPath } from '../../model/data';
import { classIn } from '../../model/format';
import { OPEN, SOLID, type LevelMap } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import { effectiveObjects, mapBounds, type Rectangle, type ResolvedMap } from '../../tiled';
import { isError, type Finding, type Problem } from '../problem';
import type { Unit } from '../unit';
import { checkObjects, ignoredIn, OBJECTS } from './check-objects';
import type { ProjectMap } from './conventions';
import { gameObjects, isObjectClass, type GameObject } from './game-objects';
import { cellOfObject, costOfCovering } from './geometry';
import { ignoredOnLayers } from './ignored';
import { checkOwnObjects } from './own-objects';
import { platformsOf } from './platforms';
import { sceneryOf } from './scenery';
import { solidCells, solidShapes, type SolidCells } from './solid';
import { strayTiles } from './stray-tiles';
import { terrainOf } from './terrain';
import type { FileAt } from './tile-art';
import type { TiledFile } from './tiled-file';

export interface MapUnit extends Unit {
  /** Absent if the map cannot be read. */
  resolved?: ProjectMap;
  /** The paths of the tilesets, templates and pictures that it names, found or not. */
  needs: readonly string[];
  /** Why no level can be made of it, which matters only if a level names it. */
  unfit?: Problem;
  /** Absent if the map is unfit, or if it or a file that it needs is broken. */
  play?: { level: LevelMap; solid: SolidCells; objects: readonly GameObject[] };
}

export function brokenUnit(file: TiledFile, problems: Problem[]): MapUnit {
  const place = ({ message, severity }: Finding): Problem => file.problemAt({}, message, severity);
  return { owner: file.path, file: file.path, problems, references: [], needs: [], place };
}

function placer(file: TiledFile, resolved: ResolvedMap): Unit['place'] {
  const byId = new Map(effectiveObjects(resolved).map((one) => [one.object.id, one]));
  return ({ path, message, severity }) => {
    const found = path[0] === OBJECTS ? byId.get(Number(path[1])) : undefined;
    if (!found) return { ...file.problemAt(resolved.map, message, severity), path };
    const property = found.object.properties.get(String(path[2]));
    const problem = file.problemAt(property?.origin ? property : found.object, message, severity);
    return { ...problem, path, cell: cellOfObject(resolved.map, found) };
  };
}

/** The first shape with which those of its sort come to cover too many cells. */
function excessShape(file: TiledFile, resolved: ResolvedMap, area: Rectangle): Problem | undefined {
  const areas = effectiveObjects(resolved).filter(
    (one) =>
      isObjectClass(one.class) &&
      ['region', 'wide'].includes(classIn(FORMAT, one.class).shape ?? ''),
  );
  for (const [noun, shapes, most] of [
    ['solid shapes', solidShapes(resolved), LIMITS.solidShapeCells],
    ['areas, doors and ways out', areas, LIMITS.areaCells],
  ] as const) {
    let cells = 0;
    const last = shapes.find((one) => (cells += costOfCovering(resolved.map, one, area)) > most);
    if (last)
      return file.problemAt(last.object, `A level's ${noun} may cover ${most} cells together.`);
  }
  return undefined;
}

function unfitness(file: TiledFile, resolved: ResolvedMap): Problem | undefined {
  const { map } = resolved;
  if (map.orientation !== 'orthogonal') {
    const message = `A level must be orthogonal, and this map is ${map.orientation}.`;
    return file.problemAt(map, message, 'error', 'orientation');
  }
  const area = mapBounds(map);
  const { width, height } = area;
  if (width * height > 0 && width * height <= LIMITS.levelCells)
    return excessShape(file, resolved, area);
  const message = `A level has from 1 to ${LIMITS.levelCells} cells, and this map is ${width} by ${height}.`;
  return file.problemAt(map, message, 'error', 'width');
}

/** With a tileset or a template lost, walls and classes are unknown, so nothing is held against them. */
export function mapUnit(
  file: TiledFile,
  resolved: ProjectMap,
  needs: readonly string[],
  fileAt: FileAt,
): MapUnit {
  const unit = {
    ...brokenUnit(file, file.problems),
    resolved,
    needs,
    place: placer(file, resolved),
  };
  if (file.problems.some(isError)) return unit;
  const unfit = unfitness(file, resolved);
  if (unfit || resolved.missing.some(({ kind }) => kind !== 'picture')) return { ...unit, unfit };
  const solid = solidCells(resolved);
  const checked = checkObjects(resolved, gameObjects(resolved), solid);
  const theirs = checkOwnObjects(resolved, solid.area);
  const ofObject = <T extends { path: KeyPath }>(one: T): T => ({
    ...one,
    path: [OBJECTS, ...one.path],
  });
  const terrain = terrainOf(resolved, solid.area);
  const platforms = platformsOf(resolved, solid.area);
  const { width, height } = solid.area;
  const rows = solid.grid.toRows(SOLID, OPEN);
  const scenery = sceneryOf(resolved, fileAt);
  const level = {
    width,
    height,
    rows,
    objects: checked.objects,
    ...(theirs.objects.length > 0 && { ownObjects: theirs.objects }),
    ...(Object.keys(terrain).length > 0 && { terrain }),
    ...(platforms.length > 0 && { platforms }),
    ...(scenery && { scenery }),
  };
  return {
    ...unit,
    problems: [
      ...[...checked.findings, ...theirs.findings.map(ofObject), ...ignoredIn(resolved)].map(
        unit.place,
      ),
      ...ignoredOnLayers(file, resolved.map),
      ...strayTiles(file, resolved, fileAt),
    ],
    references: [
      ...checked.references,
      ...theirs.references.map(ofObject),
      ...Object.keys(terrain).map((id) => ({ to: 'terrain' as const, id, path: [] })),
    ],
    play: { level, solid, objects: checked.meant },
  };
}
