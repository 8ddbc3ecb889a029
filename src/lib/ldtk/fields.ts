// LDtk's fields as Tiled's properties, and its enums and entities as Tiled's custom types.
import { propertyOf, type Point, type Property } from '../tiled';
import type { Field, FieldDefinition, Project } from './format';

/** An entity that a field refers to. */
export interface Target {
  readonly level: string;
  readonly id: number;
  readonly name: string;
}

export interface FieldContext {
  readonly project: Project;
  readonly level: string;
  /** The size of the cells that points count in, over that of the map's. */
  readonly pointScale: number;
  targetOf(iid: string, field: string): Target | undefined;
}

export const itemTypeOf = (type: string): string => /^Array<(.*)>$/.exec(type)?.[1] ?? type;

export const enumOf = (type: string): string | undefined =>
  /^(?:Local|Extern)?Enum[.(]([^)]*)/.exec(type)?.[1];

/** LDtk lets an enum and an entity share a name, and Tiled does not. */
const enumTypeName = ({ defs }: Project, name: string): string =>
  defs.entities.some(({ identifier }) => identifier === name) ? `${name} enum` : name;

const valuesOf = ({ __value }: Field): unknown[] => [__value ?? []].flat();

const iidOf = (value: unknown): string | undefined => Object(value).entityIid;

export const referredTo = (field: Field): string[] =>
  itemTypeOf(field.__type) === 'EntityRef'
    ? valuesOf(field).flatMap((one) => iidOf(one) ?? [])
    : [];

function scalarOf(project: Project, type: string, value: unknown): Property {
  const name = enumOf(type);
  if (name) return { ...propertyOf(String(value)), propertyType: enumTypeName(project, name) };
  if (type === 'Float' && typeof value === 'number') return { type: 'float', value };
  if (type === 'Color') {
    const digits = typeof value === 'number' ? value.toString(16) : String(value).slice(1);
    return {
      type: 'color',
      value: value === '' ? '' : `#ff${digits.padStart(6, '0').toLowerCase()}`,
    };
  }
  const isPlain =
    typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string';
  return propertyOf(isPlain ? value : JSON.stringify(value));
}

function cellOfPoint(value: unknown, scale: number): Point {
  const { cx = 0, cy = 0 } = Object(value) as { cx?: number; cy?: number };
  return { x: Math.floor((cx + 0.5) * scale), y: Math.floor((cy + 0.5) * scale) };
}

function linksOf(field: Field, context: FieldContext): [string, Property][] {
  return referredTo(field)
    .flatMap((iid) => context.targetOf(iid, field.__identifier) ?? [])
    .flatMap(({ level, id, name }, index): [string, Property][] => {
      const key = index === 0 ? field.__identifier : `${field.__identifier}_${index + 1}`;
      if (level === context.level) return [[key, { type: 'object', value: id }]];
      return [
        [key, propertyOf(name)],
        [`${key}Level`, propertyOf(level)],
      ];
    });
}

/** A list is text, since Tiled has had lists only since 1.12. An empty field is no property. */
function propertiesOfField(field: Field, context: FieldContext): [string, Property][] {
  const type = itemTypeOf(field.__type);
  if (type === 'EntityRef') return linksOf(field, context);
  const values = valuesOf(field).map((value) =>
    type === 'Point' && value ? Object.values(cellOfPoint(value, context.pointScale)) : value,
  );
  if (values.length === 0) return [];
  const isPlain = enumOf(type) || ['Int', 'Float', 'Bool', 'Color'].includes(type);
  const property =
    type === field.__type
      ? scalarOf(context.project, type, type === 'Point' ? String(values[0]) : values[0])
      : propertyOf(isPlain ? values.join(', ') : JSON.stringify(values));
  return [[field.__identifier, property]];
}

export const propertiesOf = (
  fields: readonly Field[],
  context: FieldContext,
): Map<string, Property> => new Map(fields.flatMap((field) => propertiesOfField(field, context)));

const BLANKS: Readonly<Record<string, unknown>> = { Int: 0, Float: 0, Bool: false };

function memberOf(project: Project, field: FieldDefinition): object {
  const { identifier: name, __type: type, canBeNull, defaultOverride } = field;
  if (itemTypeOf(type) === 'EntityRef') return { name, type: 'object', value: 0 };
  // An entity whose field is empty has no property, and so would take the class's default.
  const given = canBeNull || type !== itemTypeOf(type) ? undefined : defaultOverride?.params[0];
  return { name, ...scalarOf(project, type, given ?? BLANKS[type] ?? '') };
}

/** The text of a .tiled-project file. */
export function tiledProjectOf(project: Project): string {
  const { enums, externalEnums, entities } = project.defs;
  const types = [
    ...[...enums, ...externalEnums].map(({ identifier, values }) => ({
      name: enumTypeName(project, identifier),
      type: 'enum',
      storageType: 'string',
      values: ['', ...values.map(({ id }) => id)],
      valuesAsFlags: false,
    })),
    ...entities.map(({ identifier, color, fieldDefs }) => ({
      name: identifier,
      type: 'class',
      color: `#ff${color.slice(1).toLowerCase()}`,
      useAs: ['object', 'tile'],
      members: fieldDefs.map((field) => memberOf(project, field)),
    })),
  ];
  const propertyTypes = types.map((type, index) => ({ id: index + 1, ...type }));
  return `${JSON.stringify({ folders: ['.'], propertyTypes }, null, 4)}\n`;
}
