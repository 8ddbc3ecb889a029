// JSON leaves out the types of a class's members, which TMX needs. A .tiled-project file has them.
import { dataAt, type Data } from '../model/data';
import type { Property, TiledMap } from './model';
import { changeEach, rewriteMap } from './rewrite';

/** The types that a member may really have, by the type that its JSON value suggests. */
const LOOK_ALIKES: Partial<Record<Property['type'], Property['type'][]>> = {
  string: ['color', 'file'],
  int: ['float', 'object'],
};

const named = (list: Data | undefined, name: string | undefined): Data | undefined =>
  Array.isArray(list) ? list.find((entry) => dataAt(entry, ['name']) === name) : undefined;

/** A member of a class as `project`, the parsed .tiled-project file, declares it. */
export const declaredMember = (
  project: Data | undefined,
  type: string | undefined,
  name: string,
): Data | undefined =>
  named(dataAt(named(dataAt(project, ['propertyTypes']), type), ['members']), name);

function asDeclared(member: Property, declared: Data | undefined): Property {
  if (member.origin) return member;
  const type = LOOK_ALIKES[member.type]?.find((one) => one === dataAt(declared, ['type']));
  const propertyType = dataAt(declared, ['propertyType']) ?? dataAt(declared, ['propertytype']);
  return {
    ...member,
    ...(type && { type }),
    ...(typeof propertyType === 'string' && { propertyType }),
  } as Property;
}

/** `project` is the parsed .tiled-project file. */
export function withMemberTypes(map: TiledMap, project: Data): TiledMap {
  const property = (old: Property): Property => {
    if (old.type === 'list') return { ...old, value: old.value.map(property) };
    if (old.type !== 'class') return old;
    const value = changeEach(old.value, (member, name) =>
      property(asDeclared(member, declaredMember(project, old.propertyType, name))),
    );
    return { ...old, value };
  };
  return rewriteMap(map, { path: (path) => path, property });
}
