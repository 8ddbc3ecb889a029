// The objects of a map whose classes the project declares. They are checked and compiled, and never played.
import { isMap, own, type DataMap } from '../../model/data';
import type { RecordField } from '../../model/fields';
import { complete } from '../../model/inherit';
import type { OwnObject } from '../../model/level-map';
import { effectiveObjects, type Rectangle } from '../../tiled';
import { isError, type Finding } from '../problem';
import { validate, type Reference } from '../validate';
import { formatOfMap, type ProjectMap } from './conventions';
import { writtenOn } from './game-objects';
import { cellOfObject } from './geometry';
import { namesOf } from './links';

export const ownClassOf = (map: ProjectMap, name: string): RecordField | undefined =>
  own(formatOfMap(map).own?.objects ?? {}, name);

export interface CheckedOwnObjects {
  objects: OwnObject[];
  /** Their paths start at an object's id. */
  findings: Finding[];
  references: Reference[];
}

/** `area` is the map's, so that cells are counted as those of the game's objects are. */
export function checkOwnObjects(resolved: ProjectMap, area: Rectangle): CheckedOwnObjects {
  const result: CheckedOwnObjects = { objects: [], findings: [], references: [] };
  const format = formatOfMap(resolved);
  if (!format.own) return result;
  const { map } = resolved;
  const all = effectiveObjects(resolved);
  const names = namesOf(all);
  for (const source of all) {
    const field = ownClassOf(resolved, source.class);
    if (!field) continue;
    const { id } = source.object;
    const checked = validate(field, writtenOn(source, field, names), source.class, format);
    const placed = <T extends Finding | Reference>(one: T): T => ({
      ...one,
      path: [id, ...one.path],
    });
    result.findings.push(...checked.findings.map(placed));
    result.references.push(...checked.references.map(placed));
    if (checked.findings.some(isError) || !isMap(checked.value)) continue;
    const { x, y } = cellOfObject(map, source);
    result.objects.push({
      class: source.class,
      id,
      x: x - area.x,
      y: y - area.y,
      width: source.width / map.tileWidth,
      height: source.height / map.tileHeight,
      ...(source.name && { name: source.name }),
      ...(complete(field, checked.value, format.vocabulary) as DataMap),
    });
  }
  return result;
}
