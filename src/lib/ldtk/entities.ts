// LDtk's entities as Tiled's objects.
import type { Properties, Shape, TiledObject } from '../tiled';
import type { Conversion, NamedLevel } from './conversion';
import { propertiesOf, referredTo, type Target } from './fields';
import type { Entity, Field, Level } from './format';

export const entitiesIn = ({ layerInstances }: Level): Entity[] =>
  (layerInstances ?? []).flatMap((layer) => layer.entityInstances);

/** Numbers the entities, and names those that a field refers to by their iids, which LDtk keeps. */
export function identify(levels: readonly NamedLevel[]): Pick<Conversion, 'objects' | 'byIid'> {
  const owners = levels.flatMap(({ level }) => [level, ...entitiesIn(level)]);
  const referred = new Set(owners.flatMap((owner) => owner.fieldInstances.flatMap(referredTo)));
  const objects = new Map<Entity, Target>();
  const byIid = new Map<string, Target>();
  for (const { id: levelId, level } of levels) {
    const taken = new Set<string>();
    for (const [index, entity] of entitiesIn(level).entries()) {
      const iid = entity.iid ?? '';
      const names = [iid.slice(0, 8), iid].map((part) => `${entity.__identifier}_${part}`);
      const name = (referred.has(iid) && names.find((one) => !taken.has(one))) || '';
      taken.add(name);
      const target = { level: levelId, id: index + 1, name };
      objects.set(entity, target);
      if (name) byIid.set(iid, target);
    }
  }
  return { objects, byIid };
}

/** The fields of a level, or of an entity on a layer with cells of `gridSize`. */
export const fieldProperties = (
  { project, cellSize, byIid, output }: Conversion,
  level: string,
  fields: readonly Field[],
  gridSize = cellSize,
): Properties =>
  propertiesOf(fields, {
    project,
    level,
    pointScale: gridSize / cellSize,
    targetOf(iid, field) {
      if (!byIid.has(iid))
        output.notes.add(`In ${level}, the field "${field}" refers to an entity that is gone.`);
      return byIid.get(iid);
    },
  });

export function objectOf(conversion: Conversion, entity: Entity, gridSize: number): TiledObject {
  const { project, tilesets, objects } = conversion;
  const { id, name, level } = objects.get(entity)!;
  const definition = project.defs.entities.find(({ uid }) => uid === entity.defUid);
  const width = entity.width ?? definition?.width ?? gridSize;
  const height = entity.height ?? definition?.height ?? gridSize;
  const pivot = entity.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
  const x = entity.px[0] - pivot[0] * width;
  const y = entity.px[1] - pivot[1] * height;
  const properties = fieldProperties(conversion, level, entity.fieldInstances, gridSize);
  const object = { id, name, class: entity.__identifier, x, y, width, height, properties };

  const sheet = entity.__tile && tilesets.sheet(entity.__tile.tilesetUid);
  if (entity.__tile && sheet && width * height > 0) {
    const { tilesetUid: _, ...art } = entity.__tile;
    const { tileRenderMode: mode = 'Stretch', nineSliceBorders: borders = [] } = definition ?? {};
    const gid = tilesets.gidOf(sheet, art, { width, height, mode, pivot, borders });
    // A tile object is placed by its bottom left corner.
    return { ...object, y: y + height, gid };
  }
  const shape: Shape = { kind: definition?.renderMode === 'Ellipse' ? 'ellipse' : 'rectangle' };
  return { ...object, shape };
}
