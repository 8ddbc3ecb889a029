// A .tiled-project file, whose custom types give Tiled drop-downs of the project's own things.
import { FORMAT } from '../engine';
import type { DataMap } from '../model/data';
import type { Field, RecordField, RefTarget } from '../model/fields';

/** Tiled keeps an enum's flags in the bits of a signed 32-bit number. */
const MOST_FLAGS = 31;

const COLOR = '#fff0b24b';

export function tiledProject(
  idsOf: (target: RefTarget) => readonly string[],
  classes: Readonly<Record<string, RecordField>> = FORMAT.objects,
): string {
  const enums = new Map<string, DataMap>();

  function choice(name: string, values: readonly string[], value = '', isFlags = false): DataMap {
    // Tiled does not save a member that has its default, so "none" must be a value of its own.
    const listed = isFlags || value ? [...values] : ['', ...values];
    enums.set(name, {
      name,
      type: 'enum',
      storageType: 'string',
      values: listed,
      valuesAsFlags: isFlags,
    });
    return { type: 'string', propertyType: name, value };
  }

  function member(field: Field, name: string): DataMap {
    // A flag comes to be by being named, so no list could hold the next one.
    if (field.type === 'ref' && field.to !== 'flags')
      return choice(field.to, idsOf(field.to).toSorted());
    if (field.type === 'choice') return choice(name, field.options, field.default);
    if (
      field.type === 'list' &&
      field.of.type === 'choice' &&
      field.of.options.length <= MOST_FLAGS
    )
      return choice(name, field.of.options, '', true);
    if (field.type === 'switch') return { type: 'bool', value: field.default ?? false };
    if (field.type === 'list' && field.of.type === 'ref') {
      const ids = idsOf(field.of.to).toSorted();
      if (ids.length <= MOST_FLAGS) return choice(`several ${field.of.to}`, ids, '', true);
    }
    if ((field.type === 'integer' || field.type === 'number') && !field.words)
      return { type: field.type === 'integer' ? 'int' : 'float', value: field.default ?? 0 };
    const value = 'default' in field ? field.default : undefined;
    return { type: 'string', value: typeof value === 'object' ? '' : String(value ?? '') };
  }

  const objectTypes = Object.entries(classes).map(([name, { fields }]) => ({
    name,
    type: 'class',
    color: COLOR,
    useAs: ['object', 'tile'],
    members: Object.entries(fields).map(([key, field]) => ({
      name: key,
      ...member(field, `${name} ${key}`),
    })),
  }));
  const wall = { name: 'wall', type: 'class', color: COLOR, useAs: ['tile'], members: [] };
  const propertyTypes = [...enums.values(), ...objectTypes, wall].map((type, index) => ({
    id: index + 1,
    ...type,
  }));
  return `${JSON.stringify({ folders: ['.'], propertyTypes }, null, 4)}\n`;
}
