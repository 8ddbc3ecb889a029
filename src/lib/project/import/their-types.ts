// The custom types of a .tiled-project file, as declarations of types.yaml.
import { dataAt, isMap, type Data } from '../../model/data';
import { LIMITS } from '../../model/limits';
import type { OwnField, OwnFields } from '../../model/own-types';
import { distinctWords } from '../own-types/guess';

const listAt = (data: Data | undefined, key: string): Data[] => {
  const list = dataAt(data, [key]);
  return Array.isArray(list) ? list : [];
};

const nameOf = (type: Data): string => String(dataAt(type, ['name']));

const typeNameOf = (member: Data): Data | undefined =>
  dataAt(member, ['propertyType']) ?? dataAt(member, ['propertytype']);

export class TheirTypes {
  private readonly types: Data[];

  /** `projects` are parsed .tiled-project files. */
  constructor(projects: readonly Data[]) {
    this.types = projects.flatMap((project) => listAt(project, 'propertyTypes')).filter(isMap);
  }

  /** Those that an object can have. */
  get classes(): Map<string, OwnFields> {
    const isForObjects = (type: Data): boolean =>
      dataAt(type, ['type']) === 'class' &&
      (dataAt(type, ['useAs']) === undefined || listAt(type, 'useAs').includes('object'));
    return new Map(
      this.types.filter(isForObjects).map((type) => [nameOf(type), this.fieldsOf(type, 0)]),
    );
  }

  /** The values of each enum that none of these classes has a member of. */
  enumsApartFrom(classes: readonly string[]): Map<string, string[]> {
    const used = new Set<Data | undefined>(classes);
    for (const name of used)
      for (const member of listAt(this.named(name), 'members')) used.add(typeNameOf(member));
    const enums = this.types.filter(
      (type) => dataAt(type, ['type']) === 'enum' && !used.has(nameOf(type)),
    );
    return new Map(enums.map((type) => [nameOf(type), distinctWords(listAt(type, 'values'))]));
  }

  private named(name: Data | undefined): Data | undefined {
    return this.types.find((type) => nameOf(type) === name);
  }

  private fieldsOf(type: Data | undefined, depth: number): OwnFields {
    return Object.fromEntries(
      listAt(type, 'members').map((member) => [nameOf(member), this.fieldOf(member, depth)]),
    );
  }

  /** A class's other defaults are given to its objects as the maps are read. A 0 is not, so it is declared. */
  private fieldOf(member: Data, depth: number): OwnField {
    const custom = this.named(typeNameOf(member));
    const values = distinctWords(listAt(custom, 'values'));
    if (values.length > 0) {
      const one: OwnField = { type: 'enum', values };
      return dataAt(custom, ['valuesAsFlags']) ? { type: 'list', of: one } : one;
    }
    const mayNest = depth < LIMITS.ownTypeNesting - 1;
    switch (dataAt(member, ['type'])) {
      case 'int':
        return { type: 'int', default: 0 };
      case 'float':
        return { type: 'number', default: 0 };
      case 'bool':
        return { type: 'bool', default: false };
      case 'color':
        return { type: 'color' };
      case 'class':
        return { type: 'map', fields: mayNest ? this.fieldsOf(custom, depth + 1) : {} };
      case 'list':
        return {
          type: 'list',
          of: mayNest
            ? this.fieldOf(listAt(member, 'value')[0] ?? null, depth + 1)
            : { type: 'text' },
        };
      default:
        return { type: 'text' };
    }
  }
}
