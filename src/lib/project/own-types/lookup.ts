// Finding the own fields of a project by their names, such as `kinds.recipes.time`.
import { own, type KeyPath } from '../../model/data';
import type { Format } from '../../model/format';
import type { Name } from '../../model/names';
import { FIELD_SECTIONS, type OwnField, type OwnFields } from '../../model/own-types';

export interface Declared {
  name: string;
  field: OwnField;
  /** Where types.yaml declares it. */
  path: KeyPath;
}

/** What the entries of a list are, however many lists deep. Anything else is its own. */
export const innermost = ({ name, field, path }: Declared): Declared =>
  field.of ? innermost({ name, field: field.of, path: [...path, 'of'] }) : { name, field, path };

export const declaredIn = (fields: OwnFields, owner: string, path: KeyPath): Declared[] =>
  Object.entries(fields).map(([key, field]) => ({
    name: `${owner}.${key}`,
    field,
    path: [...path, key],
  }));

/** The fields of a map, or of the maps in a list. */
export function membersOf(declared: Declared): Declared[] {
  const { name, field, path } = innermost(declared);
  return declaredIn(field.fields ?? {}, name, [...path, 'fields']);
}

export function ownFieldAt(format: Format, name: string): Declared | undefined {
  const [first, owner = '', ...keys] = name.split('.');
  const section = FIELD_SECTIONS.find((one) => one === first);
  const fields = section && format.own && own(format.own.types[section], owner);
  let candidates = fields ? declaredIn(fields, `${section}.${owner}`, [section, owner]) : [];
  let found: Declared | undefined;
  for (const key of keys) {
    found = candidates.find(({ path }) => path.at(-1) === key);
    candidates = found ? membersOf(found) : [];
  }
  return found;
}

/** The enum that a value's name belongs to. A value may have dots in it, and a field's name has none. */
export function enumOf(
  format: Format,
  id: string,
): { declared: Declared; value: string } | undefined {
  const steps = id.split('.');
  for (let length = 3; length < steps.length; length++) {
    const found = ownFieldAt(format, steps.slice(0, length).join('.'));
    const declared = found && innermost(found);
    const value = steps.slice(length).join('.');
    if (declared?.field.values?.includes(value)) return { declared, value };
  }
  return undefined;
}

export function ownNameIn(format: Format, id: string): Name | undefined {
  if (ownFieldAt(format, id)) return { to: 'ownFields', id };
  return enumOf(format, id) && { to: 'ownValues', id };
}
