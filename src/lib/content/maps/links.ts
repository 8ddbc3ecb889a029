// A property of type `object` links to an object of the same map, and stands for that object's name.
import type { EffectiveObject, Property } from '../../tiled';

const within = (property: Property): Property[] =>
  typeof property.value === 'object' ? [...property.value.values()].flatMap(within) : [property];

/**
 * By id, the name that each object goes by in the game. One that is linked to needs a name of its
 * own: it gets one if it has none, or shares one that no property mentions.
 */
export function namesOf(objects: readonly EffectiveObject[]): Map<number, string> {
  const names = new Map(objects.map(({ object, name }) => [object.id, name.normalize('NFC')]));
  const values = objects.flatMap(({ properties }) => [...properties.values()].flatMap(within));
  const linked = values.flatMap(({ type, value }) => (type === 'object' ? value : []));
  if (linked.length === 0) return names;
  const texts = values.flatMap(({ type, value }) => (type === 'string' ? value : [])).join('\n');
  const all = [...names.values()];
  for (const id of new Set(linked)) {
    const name = names.get(id);
    if (name === undefined) continue;
    const isShared = all.indexOf(name) !== all.lastIndexOf(name) && !texts.includes(name);
    if (name === '' || isShared) names.set(id, `${name} #${id}`.trim());
  }
  return names;
}
