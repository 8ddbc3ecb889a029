// Copies of objects get names of their own, and the links among them follow.
import { isObjectClass, isWrittenAsYaml } from '../../content/maps/game-objects';
import { SHARE_NAMES } from '../../content/maps/shared-names';
import { FORMAT } from '../../engine';
import type { Field } from '../../model/fields';
import { classIn } from '../../model/format';
import { childField } from '../../model/walk';
import { unusedName } from '../../project/names';
import { searchValue } from '../../project/rename/in-yaml';
import type { EffectiveObject, Property, TiledObject } from '../../tiled';
import { changeEach } from '../../tiled/rewrite';
import { textProperty } from './game-objects';

/** Told of each name in a link. A name that it returns is written there. */
type Visit = (name: string) => string | undefined;

const ARRIVAL: Field = { type: 'text', names: 'object', help: '' };

function visited(field: Field | undefined, property: Property, visit: Visit): Property {
  if (!field) return property;
  const within = (one: Property, key: string | number): Property =>
    visited(childField(field, key, FORMAT.vocabulary), one, visit);
  if (property.type === 'class') return { ...property, value: changeEach(property.value, within) };
  if (property.type === 'list') return { ...property, value: property.value.map(within) };
  if (property.type !== 'string') return property;
  const value = isWrittenAsYaml(field)
    ? searchValue(property.value, field, {
        format: FORMAT,
        mayBeIn: () => true,
        visit: ({ to, id }) => (to === 'objects' ? visit(id) : undefined),
        doubt: () => {},
      })
    : field.type === 'text' && field.names && visit(property.value.trim());
  return value ? { ...property, value } : property;
}

/** The object as it is stored, with the links that `visit` changes, its template's too. */
function relinked(copy: EffectiveObject, levels: readonly string[], visit: Visit): TiledObject {
  if (!isObjectClass(copy.class)) return copy.object;
  const staysHere = copy.class === 'exit' && levels.includes(textProperty(copy, 'to'));
  const fields: Record<string, Field | undefined> = {
    ...classIn(FORMAT, copy.class).fields,
    at: staysHere ? ARRIVAL : undefined,
  };
  const properties = new Map(copy.object.properties);
  for (const [key, field] of Object.entries(fields)) {
    const property = copy.properties.get(key);
    let isChanged = false;
    const noting: Visit = (name) => {
      const fresh = visit(name);
      isChanged ||= fresh !== undefined;
      return fresh;
    };
    const result = property && visited(field, property, noting);
    if (result && isChanged) properties.set(key, result);
  }
  return { ...copy.object, properties };
}

/** `taken` are the names on the map that they go to, and `levels` those that the map is. */
export function withFreshNames(
  copies: readonly EffectiveObject[],
  taken: readonly string[],
  levels: readonly string[],
): TiledObject[] {
  const linked = new Set<string>();
  for (const copy of copies) relinked(copy, levels, (name) => void linked.add(name));
  const inUse = [...taken, ...copies.map(({ name }) => name)];
  const fresh = new Map<string, string>();
  for (const { name, class: kind } of copies) {
    const isShared = SHARE_NAMES.includes(kind) && !linked.has(name);
    if (name === '' || isShared || !taken.includes(name) || fresh.has(name)) continue;
    fresh.set(name, unusedName(name, [...inUse, ...fresh.values()]));
  }
  return copies.map((copy) => ({
    ...relinked(copy, levels, (name) => fresh.get(name)),
    ...(fresh.has(copy.name) && { name: fresh.get(copy.name) }),
  }));
}
