// LDtk's entities as own classes. Its types say more than Tiled's can: lists, points, and what may be empty.
import { own } from '../model/data';
import type { OwnField, OwnFields } from '../model/own-types';
import { enumOf, itemTypeOf } from './fields';
import type { FieldDefinition, Project } from './format';

const TYPES: Readonly<Record<string, OwnField>> = {
  Int: { type: 'int' },
  Float: { type: 'number' },
  Bool: { type: 'bool' },
  Color: { type: 'color' },
  Point: { type: 'list', of: { type: 'int' }, help: 'A cell: its column and its row.' },
};

const BLANKS: Readonly<Record<string, number | boolean>> = { Int: 0, Float: 0, Bool: false };

function fieldOf({ defs }: Project, { __type: whole, canBeNull }: FieldDefinition): OwnField {
  const type = itemTypeOf(whole);
  const listed = [...defs.enums, ...defs.externalEnums].find(
    (one) => one.identifier === enumOf(type),
  );
  const values = listed?.values.map(({ id }) => id) ?? [];
  const one: OwnField =
    values.length > 0 ? { type: 'enum', values } : (own(TYPES, type) ?? { type: 'text' });
  // Each reference of a list is a property of its own.
  if (type !== whole && type !== 'EntityRef') return { type: 'list', of: one };
  return canBeNull ? one : { ...one, default: own(BLANKS, type) };
}

export const ownClassesOf = (project: Project): Record<string, OwnFields> =>
  Object.fromEntries(
    project.defs.entities.map(({ identifier, fieldDefs }) => [
      identifier,
      Object.fromEntries(fieldDefs.map((field) => [field.identifier, fieldOf(project, field)])),
    ]),
  );
