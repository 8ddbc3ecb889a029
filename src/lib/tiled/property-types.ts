// The custom types of a .tiled-project file. Maps leave out what these say: a class's defaults, and
// the names of an enum that is stored as a number.
import { dataAt, isMap, type Data } from '../model/data';
import { getOrInsert } from '../model/memoize';
import { propertyOf } from './create';
import type { Properties, Property } from './model';

/** How deep a class's defaults are followed into the classes that it holds. */
const MOST_NESTED = 4;

const listAt = (data: Data | undefined, key: string): Data[] => {
  const list = dataAt(data, [key]);
  return Array.isArray(list) ? list : [];
};

function propertyFrom(value: Data | undefined, member?: Data): Property {
  const named = dataAt(member, ['propertyType']) ?? dataAt(member, ['propertytype']);
  const typed = typeof named === 'string' && { propertyType: named };
  if (Array.isArray(value))
    return { type: 'list', value: value.map((one) => propertyFrom(dataAt(one, ['value']), one)) };
  if (isMap(value)) {
    const members = Object.entries(value).map(([key, one]) => [key, propertyFrom(one)] as const);
    return { type: 'class', value: new Map(members), ...typed };
  }
  if (typeof value === 'number' && dataAt(member, ['type']) === 'object')
    return { type: 'object', value };
  return { ...propertyOf(value ?? ''), ...typed };
}

/** Tiled gives every member a default, so an empty one or a 0 says only that none was chosen. */
const isBlank = ({ value }: Property): boolean =>
  value === '' || value === 0 || (typeof value === 'object' && [...value].length === 0);

export class PropertyTypes {
  private readonly types = new Map<string, Data>();
  private readonly members = new Map<string, Properties>();

  /** `projects` are parsed .tiled-project files. Of two types with one name, the first counts. */
  constructor(projects: readonly Data[]) {
    for (const type of projects.flatMap((project) => listAt(project, 'propertyTypes')).reverse())
      this.types.set(String(dataAt(type, ['name'])), type);
  }

  /** The properties of something of that class, as Tiled shows them. */
  complete(className: string | undefined, properties: Properties, depth = 0): Properties {
    if (this.types.size === 0) return properties;
    const members = this.membersOf(className ?? '');
    const all = new Map<string, Property>();
    for (const [name, member] of depth < MOST_NESTED ? members : []) {
      const whole = properties.has(name) ? undefined : this.whole(member, undefined, depth);
      if (whole && !isBlank(whole)) all.set(name, whole);
    }
    for (const [name, own] of properties) all.set(name, this.whole(own, members.get(name), depth));
    return all;
  }

  private membersOf(name: string): Properties {
    return getOrInsert(this.members, name, () => {
      const entryOf = (member: Data) =>
        [
          String(dataAt(member, ['name'])),
          propertyFrom(dataAt(member, ['value']), member),
        ] as const;
      return new Map(listAt(this.types.get(name), 'members').map(entryOf));
    });
  }

  /** Within a class, JSON gives a value no type, so it has that of the `member` that it sets. */
  private whole(property: Property, member: Property | undefined, depth: number): Property {
    const propertyType = property.propertyType ?? member?.propertyType;
    if (property.type === 'list')
      return { ...property, value: property.value.map((one) => this.whole(one, undefined, depth)) };
    if (property.type === 'class') {
      const set = new Map([...(member?.type === 'class' ? member.value : []), ...property.value]);
      return { ...property, value: this.complete(propertyType, set, depth + 1) };
    }
    if (property.type !== 'int') return property;
    if (member?.type === 'object') return { ...property, type: 'object' };
    const type = this.types.get(propertyType ?? '');
    const names = listAt(type, 'values');
    const { value } = property;
    const isChosen = dataAt(type, ['valuesAsFlags'])
      ? (_: Data, index: number) => index < 32 && (value >>> index) & 1
      : (_: Data, index: number) => index === value;
    if (names.length === 0) return property;
    return { ...property, type: 'string', value: names.filter(isChosen).join(',') };
  }
}
