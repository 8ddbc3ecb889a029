// The files in schemas/, by name.
import { FORMAT } from '../engine';
import { TYPES_FIELD } from '../model/definitions/types-file';
import type { Field } from '../model/fields';
import { classesOf, kindsOf, type Format } from '../model/format';
import { fieldSchema, ID_PATTERN, sharedDefinitions, type Schema } from './field-schema';
import { TILED_SCHEMAS } from './tiled';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

function document(format: Format, title: string, field: Field, extra: Schema = {}): Schema {
  const definitions = sharedDefinitions(format.vocabulary);
  return { $schema: DRAFT, title, ...fieldSchema(field), ...extra, definitions };
}

const objectsOf = (format: Format): Field => ({
  type: 'record',
  noun: 'map object',
  help: 'The properties of a map object, under the name of its class. In Tiled, a list is comma-separated.',
  fields: classesOf(format),
});

export function schemaDocuments(format: Format = FORMAT): Record<string, Schema> {
  const documents: Record<string, Schema> = {
    'game.schema.json': document(format, 'Delvewright game', format.game),
    'types.schema.json': document(format, 'Delvewright types', TYPES_FIELD),
    'objects.schema.json': document(format, 'Delvewright map objects', objectsOf(format)),
  };
  for (const [kind, schema] of Object.entries(TILED_SCHEMAS)) {
    documents[`${kind}.schema.json`] = { $schema: DRAFT, title: `Tiled ${kind}`, ...schema };
  }
  for (const kind of kindsOf(format)) {
    const file: Field = {
      type: 'dictionary',
      help: `Maps ids to ${kind}.`,
      of: format.kinds[kind],
    };
    const ids = { propertyNames: { pattern: ID_PATTERN } };
    documents[`${kind}.schema.json`] = document(format, `Delvewright ${kind}`, file, ids);
  }
  return documents;
}
