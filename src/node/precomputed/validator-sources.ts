import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { FORMAT } from '../../lib/engine';
import { TYPES_FIELD } from '../../lib/model/definitions/types-file';
import type { Field } from '../../lib/model/fields';
import { classesOf } from '../../lib/model/format';
import { AJV_OPTIONS } from '../../lib/schema/ajv-options';
import { shallowSchemaOf } from '../../lib/schema/shallow';
import { TILED_SCHEMAS } from '../../lib/schema/tiled';

const groups = [FORMAT.kinds, classesOf(FORMAT), ...Object.values(FORMAT.vocabulary)];
const fields = new Set<Field>([FORMAT.game, TYPES_FIELD, ...groups.flatMap(Object.values<Field>)]);
for (const field of fields) {
  if (field.type === 'record') Object.values(field.fields).forEach((member) => fields.add(member));
  if ('of' in field) fields.add(field.of);
}

const schemas = new Set([
  ...[...fields].map(shallowSchemaOf),
  ...Object.values(TILED_SCHEMAS).map((schema) => JSON.stringify(schema)),
]);

const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true } });

/** The CommonJS that Ajv makes of each of Delvewright's own schemas, by the schema's JSON. */
export const VALIDATOR_SOURCES: Record<string, string> = Object.fromEntries(
  [...schemas].map((json) => [json, standalone(ajv, ajv.compile(JSON.parse(json) as object))]),
);
